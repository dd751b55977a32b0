//! A new skin is written in a hidden folder, and takes its place only once it is whole and sound.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::catalog::{self, FALLBACK};
use crate::folder::{Folder, inner_path};
use crate::{Fault, Skin, SkinError};

const LONGEST_ID: usize = 40;

pub(crate) struct Staging {
    user_dir: PathBuf,
    /// Removed, with whatever is left in it, when dropped.
    scratch: TempDir,
}

impl Staging {
    pub(crate) fn new(user_dir: &Path) -> Result<Self, SkinError> {
        let scratch = fs::create_dir_all(user_dir).and_then(|()| TempDir::with_prefix_in(".new-", user_dir));
        let scratch = scratch.map_err(|error| Fault::writing(error).at("", &user_dir.to_string_lossy()))?;
        Ok(Self { user_dir: user_dir.to_owned(), scratch })
    }

    fn folder(&self) -> PathBuf {
        self.scratch.path().join("skin")
    }

    pub(crate) fn write(&self, name: &str, bytes: &[u8]) -> Result<(), SkinError> {
        let path = self.folder().join(inner_path(name).map_err(|fault| fault.at("", name))?);
        let file = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::File::create(&path));
        let written = file.and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
        written.map_err(|error| Fault::writing(error).at("", name))
    }

    /// Checks the skin, and moves it to a folder that no other has, named after it or else after `nameless`.
    pub(crate) fn publish(self, nameless: &str) -> Result<Skin, SkinError> {
        let staged = Skin::open(nameless, Folder::Disk(self.folder()), Some(&FALLBACK))?;
        staged.check()?;
        let stem = slug(staged.name());
        let mut copy = 0;
        loop {
            copy += 1;
            let id = if copy == 1 { stem.clone() } else { format!("{stem}-{copy}") };
            let home = self.user_dir.join(&id);
            if catalog::is_built_in(&id) || home.symlink_metadata().is_ok() {
                continue;
            }
            // No system renames a folder over one that holds files, so a race loses nothing.
            match fs::rename(self.folder(), &home) {
                Ok(()) => return catalog::open_own(home),
                Err(error) if matches!(error.kind(), ErrorKind::DirectoryNotEmpty | ErrorKind::AlreadyExists) => {}
                Err(error) => return Err(Fault::writing(error).at(&id, "")),
            }
        }
    }
}

/// A folder name that every system accepts.
fn slug(name: &str) -> String {
    let name: String = name.to_lowercase().chars().take(LONGEST_ID).collect();
    let slug = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    match slug.trim_end_matches(char::is_numeric) {
        // Windows keeps these names for devices.
        "" | "con" | "prn" | "aux" | "nul" | "com" | "lpt" => format!("{slug}-skin").trim_start_matches('-').to_owned(),
        _ => slug,
    }
}
