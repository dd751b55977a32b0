//! One game in play for each running copy, in a file of its own: what [`Store::save_current`](crate::Store::save_current)
//! keeps. [`Games`](crate::Games) takes such files over.

use std::sync::Arc;

use crate::document::Found;
use crate::files::{Bytes, Change, Expect, Files};
use crate::game_file::GameFile;
use crate::{GameId, SavedGame, games, library};

pub(crate) const FOLDER: &str = "current";

pub(crate) struct InPlay {
    files: Arc<Files>,
    own_name: String,
    /// The game that this copy saved last.
    own_game: Option<GameId>,
    /// The file of another run whose game was offered. Saving that game takes it over.
    offered: Option<Slot>,
}

#[derive(Clone)]
struct Slot {
    name: String,
    bytes: Bytes,
    file: GameFile,
}

impl InPlay {
    pub(crate) fn new(files: Arc<Files>) -> Self {
        Self { files, own_name: format!("{FOLDER}/{}.toml", GameId::fresh()), own_game: None, offered: None }
    }

    pub(crate) fn save(&mut self, game: &SavedGame) {
        let Some(bytes) = GameFile::without_terms(game.clone()).encode(&self.files, &self.own_name) else { return };
        self.files.stage(&self.own_name, Change::Write(bytes), Expect::Anything, None);
        self.own_game = Some(game.id);
        if let Some(continued) = self.offered.take_if(|slot| slot.file.game.id == game.id) {
            self.retire(&continued);
        }
    }

    pub(crate) fn latest(&mut self) -> Option<SavedGame> {
        let mut slots = self.slots();
        let latest = slots.pop()?;
        // A crash while a game moves from one file to another leaves its earlier state behind.
        let has_moved = |file: &GameFile| {
            latest.file.continues(file)
                || library::find(&self.files, file.game.id).is_some_and(|end| end.continues(file))
        };
        for earlier in slots.iter().filter(|slot| has_moved(&slot.file)) {
            self.retire(earlier);
        }
        if latest.name != self.own_name {
            self.offered = Some(latest.clone());
        }
        Some(latest.file.game)
    }

    pub(crate) fn clear(&mut self, id: GameId) {
        let offered = self.offered.take_if(|slot| slot.file.game.id == id);
        if self.own_game == Some(id) {
            self.files.stage(&self.own_name, Change::Retire, Expect::Anything, None);
        }
        let named = || self.slots().into_iter().rfind(|slot| slot.file.game.id == id);
        if let Some(slot) = offered.or_else(|| (self.own_game != Some(id)).then(named).flatten()) {
            self.retire(&slot);
        }
    }

    /// Removes a file, unless the copy that owns it has played on.
    fn retire(&self, slot: &Slot) {
        self.files.stage(&slot.name, Change::Retire, Expect::Exactly(Some(slot.bytes.clone())), None);
    }

    /// Every copy's game, the latest last.
    fn slots(&self) -> Vec<Slot> {
        let names = [FOLDER, games::FOLDER].into_iter().flat_map(|folder| self.files.list(folder));
        let names = names.filter(|name| GameId::of_file(name).is_some());
        let read = |name: String| match GameFile::find(&self.files, &name) {
            Found::Value(file, bytes) => Some(Slot { name, bytes, file }),
            Found::Nothing | Found::Untouchable => None,
        };
        let mut slots: Vec<_> = names.filter_map(read).collect();
        slots.sort_by_key(|slot| slot.file.saved);
        slots
    }
}
