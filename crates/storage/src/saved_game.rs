//! A game with all that is needed to go on with it.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use records::{Record, RecordedResult};
use rules::{BySide, Game, Outcome, Side};
use serde::{Deserialize, Serialize};

use crate::document::Found;
use crate::files::{Bytes, Files};
use crate::{GameId, Player, clock};

/// A game in play or in the library, with all that is needed to go on with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    /// Stays the same from one save to the next.
    pub id: GameId,
    /// When the game began, not when it was saved.
    pub started: Timestamp,
    /// The start and the moves, with those undone.
    #[serde(with = "crate::game_text", rename = "history")]
    pub game: Game,
    /// Who plays each side.
    pub players: BySide<Player>,
    /// Names that replace the theme's.
    #[serde(default)]
    pub names: BySide<Option<String>>,
    /// The id of the skin that it is played in.
    pub theme: String,
    /// Whether a move was ever taken back in play.
    #[serde(default)]
    pub undo_used: bool,
    /// Whether a hint or an analysis was ever asked for.
    #[serde(default)]
    pub hint_used: bool,
    /// Whether its result has been counted, so that a second ending is not.
    #[serde(default)]
    pub scored: bool,
    /// The island of the voyage that it is played for.
    pub island: Option<String>,
    /// The time that each side has left.
    pub clock: Option<BySide<Duration>>,
    /// The side whose clock ran out, if one did.
    pub lost_on_time: Option<Side>,
}

impl SavedGame {
    /// A game that starts now, with an id of its own.
    pub fn new(game: Game, players: BySide<Player>, theme: impl Into<String>) -> Self {
        Self {
            id: GameId::fresh(),
            started: clock::now(),
            game,
            players,
            names: BySide::default(),
            theme: theme.into(),
            undo_used: false,
            hint_used: false,
            scored: false,
            island: None,
            clock: None,
            lost_on_time: None,
        }
    }

    /// How it ended, on the board or on the clock, unless a move has been taken back since.
    pub fn outcome(&self) -> Option<Outcome> {
        let lost_on_time = self.lost_on_time.filter(|_| self.game.undone().is_empty());
        lost_on_time.map(|loser| Outcome::Win(!loser)).or(self.game.position().outcome())
    }

    /// The day that it started, in the player's time zone.
    pub fn date(&self) -> Date {
        clock::local_date(self.started)
    }

    /// The game for export, with its names and date.
    pub fn to_record(&self) -> Record {
        let mut record = Record::new(self.game.clone());
        record.names = self.names.clone();
        record.date = Some(self.date().to_string());
        record.result = self.lost_on_time.map(RecordedResult::LostOnTime);
        record
    }
}

/// A game's file, in play or in the library.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GameFile {
    pub(crate) saved: Timestamp,
    pub(crate) game: SavedGame,
}

impl GameFile {
    const VERSION: u32 = 1;

    pub(crate) fn find(files: &Files, name: &str) -> Found<Self> {
        files.find(name, Self::VERSION)
    }

    /// Whether this is a later save of `earlier` with nothing lost: the same game, at most played further.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let line = [self.game.game.moves(), self.game.game.undone()].concat();
        self.saved >= earlier.saved && self.game.id == earlier.game.id && line.starts_with(earlier.game.game.moves())
    }

    pub(crate) fn encode(files: &Files, name: &str, game: SavedGame) -> Option<Bytes> {
        files.encode(name, Self::VERSION, &Self { saved: clock::now(), game })
    }
}
