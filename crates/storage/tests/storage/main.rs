//! The store, through its public interface alone, on real folders.

mod bad_disks;
mod bad_lines;
mod documents;
mod games;
mod games_by_link;
mod games_in_play;
#[cfg(unix)]
mod links;
mod model;
mod players;
mod processes;
mod samples;
mod side_lines;
mod terms;
mod top_ten;
mod window;

use std::fs;
use std::path::Path;

use engine::Level;
use rules::{BySide, Game, Rules};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;
use turncoat_storage::{Date, Document, Entry, Player, SavedGame, Store, Table};

/// A data folder. Each `run` is one run of the game, which ends when the store is dropped.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> &Path {
        self.0.path()
    }

    fn run(&self) -> Store {
        Store::open(Some(self.path()))
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path().join(name)).unwrap()
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path().join(folder)).into_iter().flatten();
        entries.map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display())).collect()
    }
}

/// A document of the tests' own.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Tally {
    count: u32,
    marks: String,
}

impl Document for Tally {
    const FILE: &'static str = "tally.toml";
    const VERSION: u32 = 1;
}

fn saved(transcript: &str) -> SavedGame {
    let players = BySide { black: Player::Human, white: Player::Computer(Level::Greedy) };
    SavedGame::new(Game::from_transcript(Rules::default(), transcript).unwrap(), players, "classic")
}

fn played_on(mut saved: SavedGame, transcript: &str) -> SavedGame {
    saved.game.play_transcript(transcript).unwrap();
    saved
}

fn table() -> Table {
    Table { rules: Rules::default(), level: Level::Greedy }
}

fn entry(name: &str, score: u16) -> Entry {
    Entry { name: name.to_owned(), score, date: Date::constant(2024, 5, 3) }
}

fn all_games(store: &Store) -> Vec<SavedGame> {
    store.library().page(0..usize::MAX)
}
