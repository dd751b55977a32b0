//! Changes or deletes one of the player's own skins.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use rules::{BySide, Side};
use tempfile::TempDir;
use toml::{Table, Value};

use super::Draft;
use super::draft::{joined, set};
use super::rewrite::rewrite;
use crate::catalog::open_own;
use crate::folder::within;
use crate::{Fault, Skin, SkinError, limits, manifest, toml_text};

impl Draft {
    /// Changes the skin in the folder `id` of `user_dir`. New pictures and tunes get new files, and no file is removed.
    /// The manifest is replaced last and in one step, with its other keys as they were.
    ///
    /// # Errors
    ///
    /// If there is no such skin, it is broken, or its folder cannot be written. It is then as it was.
    pub fn save_over(&self, user_dir: &Path, id: &str) -> Result<Skin, SkinError> {
        let home = home_of(user_dir, id)?;
        let mut added = Vec::new();
        if let Err(error) = self.change(&open_own(home.clone())?, &home, &mut added) {
            // A stray picture could be taken for a piece.
            for file in added {
                _ = fs::remove_file(file);
            }
            return Err(error);
        }
        open_own(home)
    }

    fn change(&self, skin: &Skin, home: &Path, added: &mut Vec<PathBuf>) -> Result<(), SkinError> {
        let in_manifest = |fault: Fault| fault.at(skin.id(), manifest::FILE);
        let text = match skin.read_text(manifest::FILE, limits::MANIFEST_BYTES) {
            Err(SkinError { fault: Fault::Missing, .. }) => String::new(),
            other => other?,
        };
        let before: Table = toml_text::parse(&text).map_err(in_manifest)?;
        let (mut table, names) = (before.clone(), self.names(skin));
        let old_names = BySide::from_fn(|side| skin.side_name(side).to_owned());
        if table.get("name").and_then(Value::as_str) == Some(&joined(&old_names)) {
            table.insert("name".into(), joined(&names).into());
        }
        for side in Side::BOTH {
            if names[side] != old_names[side] {
                set(&mut table, side, "name", names[side].as_str());
            }
            // With more pictures in the folder, a piece that was not named could no longer be told.
            if let Some(piece) = &skin.manifest().character(side).piece {
                set(&mut table, side, "piece", piece.as_str());
            }
        }
        self.add_files(&mut table, |stem, ending, bytes| {
            add_file(home, stem, ending, bytes, added).map_err(|error| Fault::writing(error).at(skin.id(), ""))
        })?;
        let text = rewrite(&text, &before, &table);
        within(text.len() as u64, limits::MANIFEST_BYTES).map_err(in_manifest)?;
        replace_manifest(home, &text).map_err(|error| in_manifest(Fault::writing(error)))
    }
}

/// Deletes the folder `id` of `user_dir`, with all that is in it. A link is removed, and never followed.
///
/// # Errors
///
/// If `id` is not the name of an entry of `user_dir`, or that cannot be removed.
pub fn delete(user_dir: &Path, id: &str) -> Result<(), SkinError> {
    let home = home_of(user_dir, id)?;
    // Hidden in one step, so that half a skin is never listed.
    let deleted = TempDir::with_prefix_in(".deleted-", user_dir).and_then(|bin| {
        fs::rename(home, bin.path().join("skin"))?;
        bin.close()
    });
    deleted.map_err(|error| Fault::writing(error).at(id, ""))
}

fn home_of(user_dir: &Path, id: &str) -> Result<PathBuf, SkinError> {
    if Path::new(id).file_name() != Some(id.as_ref()) {
        return Err(Fault::OutsideFolder.at(id, ""));
    }
    let home = user_dir.join(id);
    home.symlink_metadata().map_err(|error| Fault::reading(error).at(id, ""))?;
    Ok(home)
}

/// Under a name that no file has, such as `black-2.png`.
fn add_file(home: &Path, stem: &str, ending: &str, bytes: &[u8], added: &mut Vec<PathBuf>) -> io::Result<String> {
    let mut number = 1;
    loop {
        number += 1;
        let name = format!("{stem}-{number}.{ending}");
        match fs::File::create_new(home.join(&name)) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            created => {
                let file = created?;
                added.push(home.join(&name));
                return fill(file, bytes).map(|()| name);
            }
        }
    }
}

fn replace_manifest(home: &Path, text: &str) -> io::Result<()> {
    let scratch = TempDir::with_prefix_in(".new-", home)?;
    let new = scratch.path().join(manifest::FILE);
    fill(fs::File::create_new(&new)?, text.as_bytes())?;
    fs::rename(new, home.join(manifest::FILE))
}

fn fill(mut file: fs::File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    file.sync_all()
}
