//! What a player should be told about a game that was read.

use rules::{BySide, Side};

use crate::RecordedResult;

/// A doubt about a game that was read all the same. See [`Record::warnings`](crate::Record::warnings).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    /// The game is over, and its board gives another result than the file states.
    #[error("the stated result ({stated}) contradicts the board, which is scored {}–{}", .on_board.black, .on_board.white)]
    ResultContradictsBoard {
        /// What the file says.
        stated: RecordedResult,
        /// The last position's [score](rules::Position::score).
        on_board: BySide<u16>,
    },
    /// The file states two results with different winners.
    #[error("two results are stated: the first ({kept}) is kept, and the second ({other}) is not")]
    TwoResults {
        /// The result that the record has.
        kept: RecordedResult,
        /// The one that was dropped.
        other: RecordedResult,
    },
    /// What stands where a result should is none that can be read.
    #[error("the result {text:?} is not understood, and is left out")]
    UnknownResult {
        /// What stands there.
        text: String,
    },
    /// A board came without the side to move.
    #[error("the side to move is not stated, so it is taken to be {side}; write X or O after the board to choose")]
    SideAssumed {
        /// Who was given the move.
        side: Side,
    },
    /// The moves under a diagram are its past, from a start that the file does not give.
    #[error("the moves do not lead to the diagram from the usual start, so only the diagram is read")]
    MovesLeftOut,
    /// A side line has a move that cannot be played. Only the first such line is named.
    #[error("a side line is cut short, since {text:?} cannot be its move {number}")]
    SideLineCut {
        /// From 1, counted from the start of the game.
        number: usize,
        /// What stands there.
        text: String,
    },
    /// The side lines are past their [limit](crate::limits::MAX_TREE_MOVES).
    #[error(
        "some side lines are left out, since a game holds at most {} moves with them",
        crate::limits::MAX_TREE_MOVES
    )]
    TooManySideLines,
}
