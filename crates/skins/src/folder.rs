//! A skin's files, and the only way to them: nothing outside the folder can be named.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use include_dir::Dir;

use crate::{Fault, limits};

#[derive(Debug)]
pub(crate) enum Folder {
    Embedded(&'static Dir<'static>),
    Disk(PathBuf),
}

impl Folder {
    pub(crate) fn read(&self, name: &str, limit: u64) -> Result<Cow<'static, [u8]>, Fault> {
        match self {
            Self::Embedded(dir) => {
                let file = dir.get_file(dir.path().join(inner_path(name)?)).ok_or(Fault::Missing)?;
                Ok(file.contents().into())
            }
            Self::Disk(root) => read_file(&locate(root, name)?, limit).map(Cow::Owned),
        }
    }

    /// Fails as `read` would, without reading.
    pub(crate) fn probe(&self, name: &str, limit: u64) -> Result<(), Fault> {
        match self {
            Self::Embedded(_) => self.read(name, limit).map(drop),
            Self::Disk(root) => probe_file(&locate(root, name)?, limit),
        }
    }

    /// The names of the files that lie directly in it.
    pub(crate) fn file_names(&self) -> Vec<String> {
        let paths: Vec<PathBuf> = match self {
            Self::Embedded(dir) => dir.files().map(|file| file.path().to_owned()).collect(),
            Self::Disk(root) => {
                let entries = fs::read_dir(root).into_iter().flatten().flatten();
                entries.map(|entry| entry.path()).filter(|path| !path.is_dir()).collect()
            }
        };
        names(&paths)
    }

    /// The names of the folders in one of its folders, in order and without the hidden ones.
    pub(crate) fn folders_in(&self, name: &str) -> Vec<String> {
        let paths: Vec<PathBuf> = match self {
            Self::Embedded(dir) => {
                let inner = dir.get_dir(dir.path().join(name));
                inner.into_iter().flat_map(Dir::dirs).map(|dir| dir.path().to_owned()).collect()
            }
            Self::Disk(root) => {
                let entries = locate(root, name).into_iter().flat_map(fs::read_dir).flatten().flatten();
                entries.map(|entry| entry.path()).filter(|path| path.is_dir()).collect()
            }
        };
        let mut names = names(&paths);
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        names
    }
}

fn names(paths: &[PathBuf]) -> Vec<String> {
    paths.iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect()
}

/// The parts of a name that leads neither up nor to a root or a drive. Either slash separates.
pub(crate) fn inner_parts(name: &str) -> Result<Vec<&str>, Fault> {
    let parts: Vec<_> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    // Windows drops the dots and spaces that end a name.
    let leads_up = |part: &&str| part.trim_end_matches(['.', ' ']).is_empty();
    let is_drive = |part: &&str| matches!(part.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    if name.starts_with(['/', '\\']) || parts.iter().any(|part| leads_up(part) || is_drive(part)) {
        return Err(Fault::OutsideFolder);
    }
    Ok(parts)
}

/// A name as a path that stays inside a folder.
pub(crate) fn inner_path(name: &str) -> Result<PathBuf, Fault> {
    let parts = inner_parts(name)?;
    // There, a colon names a hidden stream of a file.
    if cfg!(windows) && name.contains(':') {
        return Err(Fault::OutsideFolder);
    }
    match parts.len() {
        0 => Err(Fault::Missing),
        1..=limits::PATH_DEPTH => Ok(parts.into_iter().collect()),
        _ => Err(Fault::TooDeep { limit: limits::PATH_DEPTH }),
    }
}

/// The name in the skin's folder of what `file` calls `name`, which may not leave the folder of `file`.
pub(crate) fn beside(file: &str, name: &str) -> Result<String, Fault> {
    inner_path(name)?;
    let mut parts = inner_parts(file)?;
    parts.pop();
    parts.extend(inner_parts(name)?);
    let joined = parts.join("/");
    inner_path(&joined).map(|_| joined)
}

fn locate(root: &Path, name: &str) -> Result<PathBuf, Fault> {
    let root = root.canonicalize().map_err(Fault::reading)?;
    let path = root.join(inner_path(name)?).canonicalize().map_err(Fault::reading)?;
    if path.starts_with(root) { Ok(path) } else { Err(Fault::OutsideFolder) }
}

fn probe_file(path: &Path, limit: u64) -> Result<(), Fault> {
    let metadata = fs::metadata(path).map_err(Fault::reading)?;
    // Opening a pipe would wait for ever.
    if !metadata.is_file() {
        return Err(Fault::Unreadable("it is not an ordinary file".to_owned()));
    }
    within(metadata.len(), limit)
}

pub(crate) fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Fault> {
    probe_file(path, limit)?;
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes)).map_err(Fault::reading)?;
    within(bytes.len() as u64, limit).map(|()| bytes)
}

pub(crate) fn within(bytes: u64, limit: u64) -> Result<(), Fault> {
    if bytes <= limit { Ok(()) } else { Err(Fault::TooManyBytes { limit }) }
}

/// Text as editors save it: UTF-8, or UTF-16 after a byte-order mark.
pub(crate) fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let (encoding, mark) = encoding_rs::Encoding::for_bom(bytes).unwrap_or((encoding_rs::UTF_8, 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    text.ok_or_else(|| Fault::Unreadable("its text is not UTF-8; save it again as UTF-8".to_owned()))
}
