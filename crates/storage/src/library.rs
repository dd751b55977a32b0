//! Finished games, one file each. The names sort by date, so opening the library reads no file.

use std::collections::HashMap;
use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use jiff::Timestamp;

use crate::document::Found;
use crate::files::{Change, Expect, Files};
use crate::game_file::GameFile;
use crate::{GameId, SavedGame, clock};

pub(crate) const FOLDER: &str = "games";

pub(crate) fn file_name(id: GameId) -> String {
    format!("{FOLDER}/{id}.toml")
}

pub(crate) fn find(files: &Files, id: GameId) -> Option<GameFile> {
    GameFile::find(files, &file_name(id)).value()
}

/// The finished games at one moment, newest first.
#[derive(Clone)]
pub struct Library {
    files: Arc<Files>,
    ids: Vec<GameId>,
}

impl Library {
    pub(crate) fn open(files: Arc<Files>) -> Self {
        let ids = files.list(FOLDER).iter().rev().filter_map(|name| GameId::of_file(name)).collect();
        Self { files, ids }
    }

    /// How many games are listed, with any that turn out to be unreadable.
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    /// Whether no game is listed.
    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    /// Reads these games. Those past the end, deleted meanwhile or unreadable are left out.
    pub fn page(&self, range: Range<usize>) -> Vec<SavedGame> {
        let read = |&id| find(&self.files, id).map(|file| SavedGame { id, ..file.game });
        self.ids.iter().take(range.end).skip(range.start).filter_map(read).collect()
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Library").field("len", &self.len()).finish_non_exhaustive()
    }
}

/// The library's writing side.
pub(crate) struct Archive {
    files: Arc<Files>,
    opened: Timestamp,
    /// The entry under which this copy has filed each game.
    filed: HashMap<GameId, GameId>,
}

impl Archive {
    pub(crate) fn new(files: Arc<Files>) -> Self {
        Self { files, opened: clock::now(), filed: HashMap::new() }
    }

    pub(crate) fn add(&mut self, game: &SavedGame) {
        let lock = self.files.lock().ok();
        let id = self.filed.get(&game.id).copied().unwrap_or_else(|| self.entry_for(game));
        self.filed.insert(game.id, id);
        let name = file_name(id);
        if let Some(bytes) = GameFile::without_terms(SavedGame { id, ..game.clone() }).encode(&self.files, &name) {
            self.files.stage(&name, Change::Write(bytes), Expect::Anything, lock);
        }
    }

    /// Two copies may continue one game to different ends. The second to finish then takes an entry of its own.
    fn entry_for(&self, game: &SavedGame) -> GameId {
        match GameFile::find(&self.files, &file_name(game.id)) {
            Found::Value(file, _) if file.saved > self.opened && file.game.game != game.game => game.id.sibling(),
            Found::Untouchable => game.id.sibling(),
            Found::Value(..) | Found::Nothing => game.id,
        }
    }

    pub(crate) fn delete(&mut self, id: GameId) {
        self.files.stage(&file_name(id), Change::Delete, Expect::Anything, None);
    }
}
