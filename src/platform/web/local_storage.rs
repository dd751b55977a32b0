//! Keeps the player's documents, which are all text, in the browser's `localStorage`.

use std::io;

use storage::Backend;

use super::host;

pub(super) struct LocalStorage;

impl Backend for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(host::read_stored(name).map_err(refusal)?.map(String::into_bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let text = str::from_utf8(bytes).map_err(|_| io::ErrorKind::InvalidData)?;
        host::write_stored(name, Some(text)).map_err(refusal)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        host::write_stored(name, None).map_err(refusal)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let (mut names, folder) = (host::stored_names().map_err(refusal)?, format!("{folder}/"));
        names.retain(|name| name.starts_with(&folder));
        Ok(names)
    }
}

fn refusal(error: js_sys::Error) -> io::Error {
    if error.name() == "QuotaExceededError" { io::ErrorKind::StorageFull } else { io::ErrorKind::PermissionDenied }
        .into()
}
