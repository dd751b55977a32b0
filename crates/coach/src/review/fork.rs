//! Two lines of play from one position, side by side.

use rules::{BoardSize, Position, Side, Square, Step};

use crate::lines::replay;

/// How many moves ahead a player can be expected to see harm coming.
pub(super) const HORIZON: usize = 6;

/// The two ways that the game could go. Neither line is empty.
pub(super) struct Fork {
    pub(super) position: Position,
    pub(super) mover: Side,
    pub(super) played: Vec<Step>,
    pub(super) best: Vec<Step>,
    /// Whether both lines are perfect play to the end, after their first move.
    pub(super) exact: bool,
}

impl Fork {
    /// `None` unless both lines begin with a legal move.
    pub(super) fn new(position: &Position, played: &[Square], best: &[Square], exact: bool) -> Option<Self> {
        let (played, best) = (replay(position, played), replay(position, best));
        let mover = played.first().and(best.first())?.played.side;
        Some(Self { position: *position, mover, played, best, exact })
    }

    pub(super) fn size(&self) -> BoardSize {
        self.position.board().size()
    }

    /// The moves of both lines in pairs, as far as a player can see.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (&Step, &Step)> {
        self.played.iter().zip(&self.best).take(HORIZON)
    }
}
