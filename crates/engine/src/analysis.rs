//! The questions that a coach asks of the engine, and its answers.

use std::time::Duration;

use rules::Square;
use serde::{Deserialize, Serialize};
use web_time::Instant;

use crate::Stop;
use crate::score::Score;
use crate::search::{Limits, Plan};

/// How hard to look at a position. With one thread, the same questions in the same order get the same answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    pub(crate) depth: u8,
    pub(crate) exact_from: u16,
    pub(crate) nodes: Option<u64>,
    pub(crate) movetime: Option<Duration>,
    pub(crate) threads: usize,
    pub(crate) repeatable: bool,
}

impl Effort {
    /// To the end of the game, however long that takes.
    pub const EXACT: Self = Self::depth(u8::MAX).exact_from(u16::MAX);

    /// Looks this many moves ahead, the move that is valued included, on one thread.
    pub const fn depth(depth: u8) -> Self {
        Self { depth, exact_from: 0, nodes: None, movetime: None, threads: 1, repeatable: false }
    }

    /// Solves exactly, whatever the depth, once no more than this many moves can still be played.
    #[must_use]
    pub const fn exact_from(self, empties: u16) -> Self {
        Self { exact_from: empties, ..self }
    }

    /// Gives the deepest answer that was complete after about this many nodes.
    #[must_use]
    pub const fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Gives the deepest answer that was complete after about this long. Such answers need not repeat.
    #[must_use]
    pub const fn movetime(self, movetime: Duration) -> Self {
        Self { movetime: Some(movetime), ..self }
    }

    /// With more than one thread exact values still repeat, but estimates and the choice among equal moves may not.
    #[must_use]
    pub const fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Makes the answer depend on the position alone: not on earlier searches, nor on the threads, nor on how the
    /// board is turned. A move then has one value, whichever method is asked for it.
    ///
    /// Each search starts from a small empty table and runs on one thread, so this suits short searches. Several moves
    /// are valued side by side, if there are [`threads`](Self::threads). A [`movetime`](Self::movetime) undoes it.
    #[must_use]
    pub const fn repeatable(self) -> Self {
        Self { repeatable: true, ..self }
    }

    /// The orders for a search that starts now.
    pub(crate) fn plan(self, margin: Score, threads: usize, stop: &Stop) -> (Plan, Limits) {
        let deadline = self.movetime.and_then(|movetime| Instant::now().checked_add(movetime));
        let plan = Plan { depth: self.depth, exact_from: self.exact_from, margin, threads };
        (plan, Limits { stop: stop.clone(), deadline, nodes: self.nodes.map(|nodes| nodes / threads as u64) })
    }
}

/// What a move is worth.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MoveValue {
    /// Where the move is played.
    pub square: Square,
    /// The final [margin](rules::Position::margin) in discs that the mover can expect: positive wins, under either goal.
    pub value: f32,
    /// Whether the value is the result of perfect play, and so a whole number.
    pub exact: bool,
    /// How many moves ahead the search looked.
    pub depth: u8,
    /// The play that the search expects, from this move on, without passes. It may stop short of the depth.
    pub line: Vec<Square>,
}

/// How far a search has come. It makes passes over the moves, each deeper or surer, and longer, than the one before.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SearchProgress {
    /// The pass that is beginning, counted from 1.
    pub pass: usize,
    /// How many there will be.
    pub passes: usize,
    /// The best move of the pass before.
    pub square: Square,
    /// An estimate of that move's [value](MoveValue::value).
    pub value: f32,
}
