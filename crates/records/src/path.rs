//! The crate's only I/O.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::limits::MAX_BYTES;
use crate::{ReadError, ReadOptions, Reading, WthorNames, read, wthor};

/// Reads a file as [`read`] does. Unless `options` has names, a WTHOR file takes them from the `.jou` and `.trn`
/// files beside it.
///
/// # Errors
///
/// If the file cannot be read, and as [`read`]. A missing list of names is no error.
pub fn read_path(path: impl AsRef<Path>, options: &ReadOptions) -> Result<Reading, ReadError> {
    let path = path.as_ref();
    let bytes = bytes_of(path)?;
    if !wthor::recognises(&bytes) || options.wthor_names != WthorNames::default() {
        return read(&bytes, options);
    }
    let list = |extension| beside(path, extension).and_then(|list| bytes_of(&list).ok()).unwrap_or_default();
    read(&bytes, &ReadOptions { rules: options.rules, wthor_names: WthorNames::new(&list("jou"), &list("trn")) })
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, ReadError> {
    let failed = |error: io::Error| ReadError::Io(error.kind());
    let file = File::open(path).map_err(failed)?;
    let size = usize::try_from(file.metadata().map_err(failed)?.len()).unwrap_or(usize::MAX);
    if size > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    // A pipe states no size, so the reading is limited too.
    let mut bytes = Vec::with_capacity(size);
    file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
    Ok(bytes)
}

/// The file with this ending in `path`'s folder: of the same name if there is one, or else `WTHOR`, or else any.
fn beside(path: &Path, extension: &str) -> Option<PathBuf> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let files = fs::read_dir(folder).ok()?.flatten().map(|entry| entry.path());
    let lists =
        files.filter(|file| file.extension().is_some_and(|e| e.eq_ignore_ascii_case(extension)) && file.is_file());
    lists.min_by_key(|list| {
        let stem = list.file_stem().unwrap_or_default();
        (Some(stem) != path.file_stem(), !stem.eq_ignore_ascii_case("wthor"), list.clone())
    })
}
