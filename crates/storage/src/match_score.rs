//! The running score of a game and its rematches.

use rules::{BySide, Outcome, Side};
use serde::{Deserialize, Serialize};

/// How many games each side has won, and how many were drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore {
    wins: BySide<u16>,
    draws: u16,
}

impl MatchScore {
    /// As somebody else has kept it.
    pub fn new(wins: BySide<u16>, draws: u16) -> Self {
        Self { wins, draws }
    }

    /// The games that this side has won.
    pub fn wins(self, side: Side) -> u16 {
        self.wins[side]
    }

    /// The games that ended level.
    pub fn draws(self) -> u16 {
        self.draws
    }

    /// Whether no game has been counted.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// With one more game.
    #[must_use]
    pub fn with(mut self, outcome: Outcome) -> Self {
        let count = match outcome {
            Outcome::Win(side) => &mut self.wins[side],
            Outcome::Draw => &mut self.draws,
        };
        *count = count.saturating_add(1);
        self
    }
}
