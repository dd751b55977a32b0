//! The part of a game's file that every version has.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use records::{Record, RecordedResult};
use rules::{BySide, Game, Outcome, Side};
use serde::{Deserialize, Serialize};

use crate::{GameId, Player, clock};

/// A game in play or in the library. A [`StoredGame`](crate::StoredGame) also knows the terms that it began on.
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
