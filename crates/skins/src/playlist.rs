//! A player's own tunes: one file, or a folder of them in turn.

use std::collections::HashSet;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::catalog::file_name;
use crate::folder::read_file;
use crate::{Fault, SkinError, limits, music};

const ENDINGS: [&str; 5] = ["ogg", "oga", "mp3", "wav", "flac"];
/// Enough for a folder of artists' folders of albums.
const FOLDER_DEPTH: usize = 3;
/// Files and folders of any kind.
const MOST_ENTRIES: usize = 50_000;

/// A tune that has been read, and decoded to its end. Clones are cheap.
#[derive(Clone)]
pub struct TuneFile {
    name: String,
    bytes: Arc<[u8]>,
}

impl TuneFile {
    /// Whether a file's ending is that of an Ogg, MP3, WAV or FLAC file.
    pub fn has_ending(path: &Path) -> bool {
        path.extension().is_some_and(|ending| ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
    }

    /// Reads a file, whatever its ending.
    ///
    /// # Errors
    ///
    /// If it cannot be read, does not decode, or is past a limit.
    pub fn open(path: &Path) -> Result<Self, SkinError> {
        let name = file_name(path);
        let bytes = read_file(path, limits::FILE_BYTES).map(Arc::from).map_err(|fault| fault.at("", &name))?;
        music::prove(&bytes).map_err(|fault| fault.at("", &name))?;
        Ok(Self { name, bytes })
    }

    /// The name of its file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file's contents, ready for the game's decoder.
    pub fn bytes(&self) -> &Arc<[u8]> {
        &self.bytes
    }
}

impl fmt::Debug for TuneFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("TuneFile").field(&self.name).finish()
    }
}

/// The tunes in a folder and up to three levels of folders in it, by name, round and round. Each round lists them anew.
#[derive(Clone, Debug)]
pub struct Playlist {
    folder: PathBuf,
    /// What is left of this round, the next one last.
    to_come: Vec<PathBuf>,
    damaged: HashSet<PathBuf>,
}

impl Playlist {
    /// Reads nothing yet.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, to_come: Vec::new(), damaged: HashSet::new() }
    }

    /// Reads the next file, and only that. One that has a fault is given once, and left out of later rounds. `None`
    /// says that the folder has no tune that plays.
    ///
    /// # Errors
    ///
    /// The outer one, if the folder cannot be listed, or has more than 50,000 files and folders.
    pub fn advance(&mut self) -> Result<Option<Result<TuneFile, SkinError>>, SkinError> {
        if self.to_come.is_empty() {
            let mut found = Vec::new();
            list(&self.folder, FOLDER_DEPTH, &mut { MOST_ENTRIES }, &mut found)
                .map_err(|fault| fault.at("", &self.folder.to_string_lossy()))?;
            found.retain(|path| !self.damaged.contains(path));
            found.sort_by_cached_key(|path| std::cmp::Reverse(path.to_string_lossy().to_lowercase()));
            self.to_come = found;
        }
        Ok(self.to_come.pop().map(|path| TuneFile::open(&path).inspect_err(|_| _ = self.damaged.insert(path))))
    }
}

fn list(folder: &Path, depth: usize, budget: &mut usize, found: &mut Vec<PathBuf>) -> Result<(), Fault> {
    for entry in fs::read_dir(folder).map_err(Fault::reading)?.flatten() {
        *budget = budget.checked_sub(1).ok_or(Fault::TooManyParts { limit: MOST_ENTRIES })?;
        let path = entry.path();
        if file_name(&path).starts_with('.') {
            continue;
        }
        if !path.is_dir() {
            found.extend(TuneFile::has_ending(&path).then_some(path));
        } else if depth > 0
            // An inner folder that is closed, as `lost+found` is, does not spoil the rest.
            && let Err(fault @ Fault::TooManyParts { .. }) = list(&path, depth - 1, budget, found)
        {
            return Err(fault);
        }
    }
    Ok(())
}
