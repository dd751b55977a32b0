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

    /// The picture that has this name before its ending, such as `Black.JPG` for `black`.
    pub(crate) fn picture_called(&self, stem: &str) -> Option<String> {
        let paths: Vec<PathBuf> = match self {
            Self::Embedded(dir) => dir.files().map(|file| file.path().to_owned()).collect(),
            Self::Disk(root) => fs::read_dir(root).ok()?.flatten().map(|entry| entry.path()).collect(),
        };
        let names = paths.iter().filter_map(|path| path.file_name()?.to_str());
        names.filter(|name| is_picture_called(name, stem)).min().map(str::to_owned)
    }
}

pub(crate) fn is_picture_called(name: &str, stem: &str) -> bool {
    ["png", "jpg", "jpeg", "webp", "svg"].iter().any(|ending| name.eq_ignore_ascii_case(&format!("{stem}.{ending}")))
}

/// A name as a path that stays inside a folder on every system. Either slash separates.
pub(crate) fn inner_path(name: &str) -> Result<PathBuf, Fault> {
    let parts: Vec<_> = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    // Windows drops the dots and spaces that end a name, and reads a colon as a drive or a stream.
    let escapes = |part: &&str| part.trim_end_matches(['.', ' ']).is_empty() || part.contains(':');
    if name.starts_with(['/', '\\']) || parts.iter().any(escapes) {
        return Err(Fault::OutsideFolder);
    }
    match parts.len() {
        0 => Err(Fault::Missing),
        1..=limits::PATH_DEPTH => Ok(parts.into_iter().collect()),
        _ => Err(Fault::TooDeep { limit: limits::PATH_DEPTH }),
    }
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
