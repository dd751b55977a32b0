//! A skin as one zip file.

use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::catalog::file_name;
use crate::folder::{inner_path, is_picture_called, within};
use crate::staging::Staging;
use crate::{Fault, Skin, SkinError, limits, manifest};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

impl Skin {
    /// The manifest and the files that it names, in a folder named after the skin. Nothing else is shared.
    pub fn export_zip(&self) -> Result<Vec<u8>, SkinError> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut packed = Vec::new();
        for file in [manifest::FILE].into_iter().chain(self.manifest().files()) {
            let bytes = match self.read(file) {
                Err(error) if file == manifest::FILE && error.fault == Fault::Missing => continue,
                other => other?,
            };
            let path = slashed(&inner_path(file).map_err(|fault| fault.at(self.id(), file))?);
            if !packed.contains(&path) {
                let started = zip.start_file(format!("{}/{path}", self.id()), SimpleFileOptions::default());
                let written =
                    started.map_err(Fault::writing).and_then(|()| zip.write_all(&bytes).map_err(Fault::writing));
                written.map_err(|fault| fault.at(self.id(), file))?;
                packed.push(path);
            }
        }
        zip.finish().map(Cursor::into_inner).map_err(|error| Fault::writing(error).at(self.id(), ""))
    }
}

/// Unpacks a skin into a new folder of `user_dir`. Nothing is kept unless the whole skin is sound.
pub fn install_zip(user_dir: &Path, bytes: &[u8]) -> Result<Skin, SkinError> {
    let whole = |fault: Fault| fault.at("", "");
    within(bytes.len() as u64, limits::ARCHIVE_BYTES).map_err(whole)?;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| whole(damaged(error)))?;
    let entries = list(&mut archive)?;
    let root = skin_root(&entries).map_err(whole)?;
    let staging = Staging::new(user_dir)?;
    for entry in &entries {
        if let Ok(name) = entry.path.strip_prefix(root).map(slashed) {
            staging.write(&name, &unpack(&mut archive, entry).map_err(|fault| fault.at("", &name))?)?;
        }
    }
    staging.publish(&file_name(root))
}

/// Like [`install_zip`], from a file.
pub fn install_zip_file(user_dir: &Path, zip: &Path) -> Result<Skin, SkinError> {
    let bytes = crate::folder::read_file(zip, limits::ARCHIVE_BYTES).map_err(|fault| fault.at("", &file_name(zip)))?;
    install_zip(user_dir, &bytes)
}

struct Entry {
    index: usize,
    path: PathBuf,
    size: u64,
}

/// The files, by what the archive says of them, without the clutter that file managers add.
fn list(archive: &mut Archive) -> Result<Vec<Entry>, SkinError> {
    if archive.len() > limits::ARCHIVE_ENTRIES {
        return Err(Fault::TooManyParts { limit: limits::ARCHIVE_ENTRIES }.at("", ""));
    }
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).map_err(|error| damaged(error).at("", ""))?;
        let name = file.name().map_err(|error| damaged(error).at("", ""))?;
        if file.is_dir() || name.starts_with("__MACOSX") {
            continue;
        }
        // The skin's own folder may come before the deepest path that a skin can name.
        let (first, rest) = name.split_once(['/', '\\']).filter(|(first, _)| *first != ".").unzip();
        let parts = [first, rest.or(Some(&name))].into_iter().flatten();
        let path = if file.is_symlink() || first == Some("") {
            Err(Fault::OutsideFolder)
        } else {
            within(file.size(), limits::FILE_BYTES).and_then(|()| parts.map(inner_path).collect())
        };
        entries.push(Entry { index, path: path.map_err(|fault| fault.at("", &name))?, size: file.size() });
    }
    within(entries.iter().map(|entry| entry.size).sum(), limits::ARCHIVE_BYTES).map_err(|fault| fault.at("", ""))?;
    Ok(entries)
}

/// The one folder that holds a manifest or, failing that, a black piece.
fn skin_root(entries: &[Entry]) -> Result<&Path, Fault> {
    let holding = |wanted: fn(&str) -> bool| -> Vec<&Path> {
        entries.iter().filter(|entry| wanted(&file_name(&entry.path))).filter_map(|entry| entry.path.parent()).collect()
    };
    match (&holding(|name| name == manifest::FILE)[..], &holding(|name| is_picture_called(name, "black"))[..]) {
        ([root], _) | ([], [root]) => Ok(root),
        _ => Err(Fault::NotOneSkin),
    }
}

fn unpack(archive: &mut Archive, entry: &Entry) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    archive.by_index(entry.index).map_err(damaged)?.take(entry.size + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() as u64 == entry.size { Ok(bytes) } else { Err(damaged("a file's size is not as stated")) }
}

fn slashed(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

fn damaged(error: impl ToString) -> Fault {
    Fault::DamagedZip(error.to_string())
}
