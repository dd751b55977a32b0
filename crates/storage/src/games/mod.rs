//! Any number of games in play, and the finished ones. Each has one file, named by its id.

mod links;
mod merge;

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use referee::Referee;

use self::merge::{Merged, merge};
use crate::document::Found;
use crate::files::{Bytes, Change, Expect, Files, locked};
use crate::game_file::GameFile;
use crate::writer::Writer;
use crate::{GameId, Lock, StoredGame, clock, in_play, library};

pub use links::OpenedLink;

/// Of the games in play. The finished ones are in the library's.
pub(crate) const FOLDER: &str = "playing";

/// The games that this copy was the first to store as finished.
pub(crate) type Endings = HashMap<GameId, Referee>;

/// A player's games. Any number of copies of the program may use them at once, and none undoes another's work.
pub struct Games<'store> {
    files: &'store Files,
    writer: &'store Writer,
    endings: &'store Mutex<Endings>,
}

/// Some of the games, in the order of [`Games::page`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Page {
    /// Those asked for, less any that cannot be read.
    pub games: Vec<StoredGame>,
    /// How many there are on all pages.
    pub total: usize,
}

/// A game's file, as it was read.
struct Slot {
    name: String,
    bytes: Bytes,
    saved: Timestamp,
    game: StoredGame,
}

fn name_in_play(id: GameId) -> String {
    format!("{FOLDER}/{id}.toml")
}

/// Reading.
impl<'store> Games<'store> {
    pub(crate) fn new(files: &'store Files, writer: &'store Writer, endings: &'store Mutex<Endings>) -> Self {
        Self { files, writer, endings }
    }

    /// The games in play, the one that was played or opened last first.
    pub fn in_play(&self) -> Vec<StoredGame> {
        let mut slots: Vec<_> = [FOLDER, in_play::FOLDER].into_iter().flat_map(|folder| self.slots(folder)).collect();
        slots.retain(|slot| !self.has_ended(slot));
        slots.sort_by_key(|slot| std::cmp::Reverse(slot.saved));
        let mut seen = HashSet::new();
        slots.into_iter().map(|slot| slot.game).filter(|game| seen.insert(game.id)).collect()
    }

    /// The games in play, and then the others, newest first. Of the others, only those asked for are read.
    pub fn page(&self, range: Range<usize>) -> Page {
        let (in_play, mut others) = (self.in_play(), self.files.list(library::FOLDER));
        for game in &in_play {
            others.remove(&library::file_name(game.id));
        }
        others.retain(|name| GameId::of_file(name).is_some());
        let total = in_play.len() + others.len();
        let of_others = range.start.saturating_sub(in_play.len())..range.end.saturating_sub(in_play.len());
        let others = others.into_iter().rev().take(of_others.end).skip(of_others.start);
        let others = others.filter_map(|name| self.read(name).value()).map(|slot| slot.game);
        Page { games: in_play.into_iter().take(range.end).skip(range.start).chain(others).collect(), total }
    }

    /// A game as it stands now, whichever copy saved it last.
    pub fn load(&self, id: GameId) -> Option<StoredGame> {
        let stray = || self.in_play().into_iter().find(|game| game.id == id);
        self.find(id).value().map(|slot| slot.game).or_else(stray)
    }

    /// The game as it ended, with the help that any copy took, if it was this copy that first stored an ending of it.
    /// So however many copies finish one game, one of them counts its result.
    pub fn first_ending(&self, id: GameId) -> Option<Referee> {
        locked(self.endings).get(&id).cloned()
    }

    fn read(&self, name: String) -> Found<Slot> {
        match GameFile::find(self.files, &name) {
            Found::Value(file, bytes) => {
                let (saved, mut game) = (file.saved, file.into_game());
                // A file that was copied under another name is another game. Only a stray is not named after its game.
                if !name.starts_with(in_play::FOLDER) {
                    game.id = GameId::of_file(&name).unwrap_or(game.id);
                }
                Found::Value(Slot { name, bytes: bytes.clone(), saved, game }, bytes)
            }
            Found::Nothing => Found::Nothing,
            Found::Untouchable => Found::Untouchable,
        }
    }

    fn slots(&self, folder: &str) -> Vec<Slot> {
        let names = self.files.list(folder).into_iter().filter(|name| GameId::of_file(name).is_some());
        names.filter_map(|name| self.read(name).value()).collect()
    }

    /// Version 1 put a game that was left for another into the library, unfinished.
    fn find(&self, id: GameId) -> Found<Slot> {
        match self.read(library::file_name(id)) {
            Found::Value(slot, bytes) if slot.game.is_finished() => Found::Value(slot, bytes),
            in_library => match self.read(name_in_play(id)) {
                Found::Nothing => in_library,
                _ if matches!(in_library, Found::Untouchable) => in_library,
                in_play => in_play,
            },
        }
    }

    /// A crash, as a game moves to the library, leaves its last state in play behind.
    fn has_ended(&self, slot: &Slot) -> bool {
        self.read(library::file_name(slot.game.id)).value().is_some_and(|slot| slot.game.is_finished())
    }
}

/// Writing.
impl Games<'_> {
    /// Stores what has changed from `before`, which is the game as the caller last saved it, or `None` if the caller
    /// has only just begun or opened it. Returns the game that the caller should go on with:
    ///
    /// - the same, as a rule, with any help that another copy has taken;
    /// - a later state of it, if another copy has played on;
    /// - the same moves under another id, if they part from a finished game or from another copy's line. Both stay.
    pub fn save(&self, before: Option<&StoredGame>, now: &StoredGame) -> StoredGame {
        let mut endings = locked(self.endings);
        let lock = self.files.lock().ok();
        if before.is_none() {
            let blanks = self.slots(FOLDER).into_iter().filter(|slot| slot.game.is_blank() && slot.game.id != now.id);
            blanks.for_each(|blank| self.retire(&blank));
        }
        let game = self.merge_in(before, now.clone(), clock::now(), &mut endings, lock);
        self.writer.wake();
        game
    }

    /// Changes a game that is not on the board, as it stands now.
    pub fn change(&self, id: GameId, change: impl FnOnce(&mut StoredGame)) {
        if let Some(before) = self.load(id) {
            let mut now = before.clone();
            change(&mut now);
            self.save(Some(&before), &now);
        }
    }

    /// Removes a game, in play or finished. A copy that still has it brings it back only by playing on.
    pub fn delete(&self, id: GameId) {
        self.tidy();
        for name in [name_in_play(id), library::file_name(id), crate::LinesKey::of_game(id).file()] {
            self.files.stage(&name, Change::Delete, Expect::Anything, None);
        }
        self.writer.wake();
    }

    /// Gives each stray game in play the file of its own id. Strays are version 1's games in play, saves that lost a
    /// race with another copy, and what a crash left behind.
    pub fn tidy(&self) {
        let mut strays = self.slots(in_play::FOLDER);
        strays.extend(self.slots(FOLDER).into_iter().filter(|slot| self.has_ended(slot)));
        if strays.is_empty() {
            return;
        }
        let _one_thread_at_a_time = locked(self.endings);
        let lock = self.files.lock().ok();
        strays.sort_by_key(|stray| stray.saved);
        for stray in strays {
            self.merge_in(None, stray.game.clone(), stray.saved, &mut Endings::new(), lock.clone());
            self.retire(&stray);
        }
        self.writer.wake();
    }

    fn merge_in(
        &self,
        before: Option<&StoredGame>,
        mut now: StoredGame,
        time: Timestamp,
        endings: &mut Endings,
        lock: Option<Arc<Lock>>,
    ) -> StoredGame {
        loop {
            let slot = match self.find(now.id) {
                Found::Value(slot, _) => Some(slot),
                Found::Nothing => None,
                Found::Untouchable => return now,
            };
            let (game, saved) = match merge(before, &now, slot.as_ref().map(|slot| &slot.game)) {
                Merged::Nothing(game) => return game,
                Merged::Played(game) => (game, time),
                Merged::Noted(game) => (game, slot.as_ref().map_or(time, |slot| slot.saved)),
                Merged::Parted => {
                    now.id = now.id.branch();
                    now.referee.branch_off();
                    continue;
                }
            };
            if game.is_finished() {
                endings.insert(game.id, game.referee.clone());
            }
            self.write(&game, saved, slot, lock);
            return game;
        }
    }

    fn write(&self, game: &StoredGame, saved: Timestamp, replaced: Option<Slot>, lock: Option<Arc<Lock>>) {
        let name = if game.is_finished() { library::file_name(game.id) } else { name_in_play(game.id) };
        let Some(bytes) = GameFile::new(game, saved).encode(self.files, &name) else { return };
        let expected = match self.files.read(&name) {
            Ok(held) if held.as_ref() == Some(&bytes) => return,
            Ok(held) => Expect::Exactly(held),
            Err(_) => Expect::Exactly(None),
        };
        let spare = format!("{}/{}.toml", in_play::FOLDER, GameId::fresh());
        self.files.stage(&name, Change::WriteOrSpare(bytes, spare), expected, lock);
        if let Some(moved) = replaced.filter(|slot| slot.name != name) {
            self.retire(&moved);
        }
    }

    /// Removes a file once all writes have succeeded, unless another copy has changed it.
    fn retire(&self, slot: &Slot) {
        self.files.stage(&slot.name, Change::Retire, Expect::Exactly(Some(slot.bytes.clone())), None);
    }
}
