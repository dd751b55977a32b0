//! A game with its identity.

use jiff::Timestamp;
use jiff::civil::Date;
use records::{KeyedLink, Link, LinkKey, Record, RecordedResult};
use referee::{Referee, Terms};
use rules::{BySide, Game};

use crate::{GameId, clock};

/// A game as [`Games`](crate::Games) keeps it, in play or finished.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoredGame {
    /// Stays the same from one save to the next.
    pub id: GameId,
    /// When the game began, not when it was saved.
    pub started: Timestamp,
    /// The terms, the moves, the clocks and the help taken.
    pub referee: Referee,
    /// The id of the skin that it is played in.
    pub skin: String,
    /// Names that replace the skin's.
    pub names: BySide<Option<String>>,
    /// The island of the voyage that it is played for.
    pub island: Option<String>,
    /// The key of the links that have come for it. Until one has, its own links take a key from its id.
    pub(crate) link_key: Option<LinkKey>,
}

impl StoredGame {
    /// A game that starts now, with an id of its own.
    pub fn new(terms: Terms, skin: impl Into<String>) -> Self {
        Self {
            id: GameId::fresh(),
            started: clock::now(),
            referee: Referee::new(terms),
            skin: skin.into(),
            names: BySide::default(),
            island: None,
            link_key: None,
        }
    }

    /// The start and the moves, with those undone.
    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    /// Whether it has ended, on the board or on the clock.
    pub fn is_finished(&self) -> bool {
        self.referee.outcome().is_some()
    }

    /// The day that it started, in the player's time zone.
    pub fn date(&self) -> Date {
        clock::local_date(self.started)
    }

    /// The game for export, with its names and date.
    pub fn to_record(&self) -> Record {
        let mut record = Record::new(self.game().clone());
        record.names = self.names.clone();
        record.date = Some(self.date().to_string());
        record.result = self.referee.state().lost_on_time().map(RecordedResult::LostOnTime);
        record
    }

    /// What to send to a friend, so that their answer finds this game.
    pub fn to_link(&self) -> KeyedLink {
        KeyedLink::new(Link { game: self.game().clone(), skin: self.skin.clone() }, self.key())
    }

    pub(crate) fn key(&self) -> LinkKey {
        self.link_key.unwrap_or(self.id.link_key())
    }

    /// Whether it holds nothing that starting it again would not give.
    pub(crate) fn is_blank(&self) -> bool {
        let game = self.game();
        game.has_usual_start() && game.moves().is_empty() && game.undone().is_empty()
    }
}
