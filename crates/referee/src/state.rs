//! All that changes in the course of a game.

use std::time::Duration;

use rules::{BySide, Game, Outcome, Side};

use crate::{Origin, Terms};

/// The help that has been taken. None of it can be given back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Help {
    /// A move was taken back.
    pub undo: bool,
    /// A hint, an analysis or a review was shown while the game was in play.
    pub advice: bool,
}

impl Help {
    /// Whether any was taken.
    pub fn any(self) -> bool {
        self.undo || self.advice
    }
}

/// With the [`Terms`], all that is needed to go on with a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct State {
    /// The start and the moves, with those undone.
    pub game: Game,
    /// As of the last moment that the referee was told.
    pub time_left: Option<BySide<Duration>>,
    /// The side whose clock ran out, if one did.
    pub lost_on_time: Option<Side>,
    /// The help that has been taken.
    pub help: Help,
    /// Whether its result goes on record: it began on equal terms, and has had no other ending.
    pub counts: bool,
}

impl State {
    /// As the players sit down.
    pub fn new(terms: &Terms) -> Self {
        Self {
            game: terms.opening.clone(),
            time_left: terms.time.map(|time| BySide::from_fn(|_| time)),
            lost_on_time: None,
            help: Help::default(),
            counts: matches!(terms.origin, Origin::Start | Origin::BalancedOpening),
        }
    }

    /// How it ended, on the board or on the clock.
    pub fn outcome(&self) -> Option<Outcome> {
        self.lost_on_time.map(|loser| Outcome::Win(!loser)).or(self.game.position().outcome())
    }

    /// The side to move, unless the game has ended.
    pub fn turn(&self) -> Option<Side> {
        self.game.position().turn().filter(|_| self.lost_on_time.is_none())
    }
}
