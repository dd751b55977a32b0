//! All that changes in the course of a game.

use std::time::Duration;

use rules::{BySide, Game, Outcome, Side};
use serde::{Deserialize, Serialize};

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

/// How a game ended while there were still moves to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EarlyEnd {
    /// This side's clock ran out.
    OutOfTime(Side),
    /// This side gave up.
    Resigned(Side),
    /// This side went away, and the other claimed the game.
    Abandoned(Side),
    /// Both agreed to a draw.
    DrawAgreed,
}

impl EarlyEnd {
    /// Who won by it.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::OutOfTime(loser) | Self::Resigned(loser) | Self::Abandoned(loser) => Outcome::Win(!loser),
            Self::DrawAgreed => Outcome::Draw,
        }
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
    /// What ended it, unless the board did or nothing has.
    pub early_end: Option<EarlyEnd>,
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
            time_left: terms.clocks.map(|clocks| BySide::from_fn(|side| clocks[side].time)),
            early_end: None,
            help: Help::default(),
            counts: matches!(terms.origin, Origin::Start | Origin::BalancedOpening),
        }
    }

    /// How it ended, on the board or early.
    pub fn outcome(&self) -> Option<Outcome> {
        self.early_end.map(EarlyEnd::outcome).or(self.game.position().outcome())
    }

    /// The side to move, unless the game has ended.
    pub fn turn(&self) -> Option<Side> {
        self.game.position().turn().filter(|_| self.early_end.is_none())
    }

    /// The side whose clock ran out, if one did.
    pub fn lost_on_time(&self) -> Option<Side> {
        match self.early_end {
            Some(EarlyEnd::OutOfTime(side)) => Some(side),
            _ => None,
        }
    }
}
