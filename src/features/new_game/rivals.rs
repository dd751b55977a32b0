//! The Rival that a new game would get. The coach keeps it up to date with the current player's progress.

use bevy::prelude::*;
use engine::Strength;
use referee::Seat;
use rules::BoardSize;

/// Its strength on each size of board.
#[derive(Resource, Default)]
pub(crate) struct NextRivals(pub(crate) Vec<(BoardSize, Strength)>);

impl NextRivals {
    pub(super) fn seat(&self, size: BoardSize) -> Seat {
        Seat::Rival(self.0.iter().find(|(board, _)| *board == size).map_or(Strength::LEAST, |&(_, strength)| strength))
    }
}
