//! A skin as one zip file.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use rules::Side;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::catalog::file_name;
use crate::clutter::is_clutter;
use crate::folder::{inner_parts, inner_path, read_file, within};
use crate::member::CREW_FILE;
use crate::pieces::{is_called_after, picture_stem};
use crate::staging::Staging;
use crate::{Fault, Skin, SkinError, Tune, limits, manifest, toml_text};

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

impl Skin {
    /// The manifest, the crew and the files that they and their figures name, in a folder named after the skin.
    /// Nothing else is shared. A mix gives its [`board`](Self::board), and on wasm32 a built-in skin leaves its tunes
    /// out.
    ///
    /// # Errors
    ///
    /// If one of the files cannot be read or packed, or a figure has a fault.
    pub fn export_zip(&self) -> Result<Vec<u8>, SkinError> {
        self.board().pack()
    }

    fn pack(&self) -> Result<Vec<u8>, SkinError> {
        let mut files = vec![manifest::FILE];
        files.extend(self.manifest().files().into_iter().filter(|file| !self.is_left_out(file)));
        for role in self.roles() {
            files.extend(role.member.files().chain(role.figure_files()?));
        }
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut packed = Vec::new();
        for file in files {
            let bytes = match self.read_for_export(file) {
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

    /// A manifest that named a tune which is left out would not install.
    fn read_for_export(&self, file: &str) -> Result<Cow<'static, [u8]>, SkinError> {
        let is_left_out = |tune: &Tune| self.manifest().tune(*tune).is_some_and(|file| self.is_left_out(file));
        if file != manifest::FILE || !Tune::ALL.iter().any(is_left_out) {
            return self.read(file);
        }
        let text = self.read_text(file, limits::MANIFEST_BYTES)?;
        let mut table: toml::Table = toml_text::parse(&text).map_err(|fault| fault.at(self.id(), file))?;
        for tune in Tune::ALL.into_iter().filter(is_left_out) {
            table.remove(tune.key());
        }
        Ok(table.to_string().into_bytes().into())
    }
}

/// Unpacks a skin into a new folder of `user_dir`. Nothing is kept unless the whole skin is sound.
///
/// # Errors
///
/// If the zip is damaged or past a limit, does not hold exactly one sound skin, or cannot be written out.
pub fn install_zip(user_dir: &Path, bytes: &[u8]) -> Result<Skin, SkinError> {
    install(user_dir, bytes, "")
}

/// Like [`install_zip`], from a file. A skin that has neither a name nor a folder is named after that file.
///
/// # Errors
///
/// If the file cannot be read, and as [`install_zip`].
pub fn install_zip_file(user_dir: &Path, zip: &Path) -> Result<Skin, SkinError> {
    let bytes = read_file(zip, limits::ARCHIVE_BYTES).map_err(|fault| fault.at("", &file_name(zip)))?;
    install(user_dir, &bytes, &zip.file_stem().unwrap_or_default().to_string_lossy())
}

fn install(user_dir: &Path, bytes: &[u8], archive_name: &str) -> Result<Skin, SkinError> {
    let whole = |fault: Fault| fault.at("", "");
    within(bytes.len() as u64, limits::ARCHIVE_BYTES).map_err(whole)?;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| whole(damaged(error)))?;
    let entries = list(&mut archive)?;
    let root = skin_root(&entries).map_err(whole)?;
    let wanted: Vec<_> = entries.iter().filter_map(|entry| Some((entry, entry.name_within(root)?))).collect();
    for (entry, name) in &wanted {
        within(entry.size, limits::FILE_BYTES).map_err(|fault| fault.at("", name))?;
    }
    within(wanted.iter().map(|(entry, _)| entry.size).sum(), limits::ARCHIVE_BYTES).map_err(whole)?;
    let staging = Staging::new(user_dir)?;
    for (entry, name) in &wanted {
        staging.write(name, &unpack(&mut archive, entry).map_err(|fault| fault.at("", name))?)?;
    }
    staging.publish(root.last().map_or(archive_name, String::as_str))
}

struct Entry {
    index: usize,
    folders: Vec<String>,
    name: String,
    size: u64,
}

impl Entry {
    /// `None` if it lies elsewhere, or deeper than a skin can name.
    fn name_within(&self, root: &[String]) -> Option<String> {
        let folders = self.folders.strip_prefix(root).filter(|folders| folders.len() < limits::PATH_DEPTH)?;
        Some(folders.iter().map(|folder| format!("{folder}/")).collect::<String>() + &self.name)
    }
}

/// The files, by what the archive says of them, without the clutter.
fn list(archive: &mut Archive) -> Result<Vec<Entry>, SkinError> {
    if archive.len() > limits::ALL_ARCHIVE_ENTRIES {
        return Err(Fault::TooManyParts { limit: limits::ALL_ARCHIVE_ENTRIES }.at("", ""));
    }
    let mut entries = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index_raw(index).map_err(|error| damaged(error).at("", ""))?;
        let path = file.name().map_err(|error| damaged(error).at("", ""))?;
        if file.is_dir() {
            continue;
        }
        let parts = inner_parts(&path).map_err(|fault| fault.at("", &path))?;
        let Some((name, folders)) = parts.split_last().filter(|_| !is_clutter(&parts)) else { continue };
        if file.is_symlink() {
            return Err(Fault::OutsideFolder.at("", &path));
        }
        if entries.len() == limits::ARCHIVE_ENTRIES {
            return Err(Fault::TooManyParts { limit: limits::ARCHIVE_ENTRIES }.at("", ""));
        }
        if folders.len() > limits::ARCHIVE_DEPTH {
            continue;
        }
        let folders = folders.iter().map(ToString::to_string).collect();
        entries.push(Entry { index, folders, name: name.to_string(), size: file.size() });
    }
    Ok(entries)
}

/// The one folder that holds a manifest; or else the one with a black piece; or else the one with pictures, if any
/// other pictures lie beneath it. A crew member's piece does not count.
fn skin_root(entries: &[Entry]) -> Result<&[String], Fault> {
    let holding = |wanted: fn(&str) -> bool| -> Vec<&[String]> {
        let folders = entries.iter().filter(|entry| wanted(&entry.name)).map(|entry| &entry.folders[..]);
        folders.collect::<BTreeSet<_>>().into_iter().collect()
    };
    let manifests = holding(|name| name == manifest::FILE);
    let crew = holding(|name| name == CREW_FILE);
    let mut black_pieces = holding(|name| is_called_after(name, Side::Black));
    black_pieces.retain(|folder| !crew.iter().any(|member| folder.starts_with(member)));
    let pictures = holding(|name| picture_stem(name).is_some());
    match (&manifests[..], &black_pieces[..], &pictures[..]) {
        ([root], _, _) | ([], [root], _) => Ok(root),
        ([], [], [root, others @ ..]) if others.iter().all(|other| other.starts_with(root)) => Ok(root),
        ([], [], []) => Err(Fault::NotTwoPictures { found: 0 }),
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
