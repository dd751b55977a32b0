//! A backend that forgets everything on exit.

use std::collections::BTreeMap;
use std::io;
use std::sync::Mutex;

use super::Backend;
use crate::files::{is_in, locked};

#[derive(Default)]
pub(crate) struct Memory(Mutex<BTreeMap<String, Vec<u8>>>);

impl Backend for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(locked(&self.0).get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        locked(&self.0).insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        locked(&self.0).remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(locked(&self.0).keys().filter(|name| is_in(folder, name)).cloned().collect())
    }
}
