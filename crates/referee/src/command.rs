//! What the referee is asked, and what it answers.

use rules::{IllegalMove, Move, Outcome, Position, Square};

/// What a side may ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Places a disc.
    Play(Square),
    /// Takes back a move: against the computer, back to the person's own last turn.
    Undo,
    /// Takes back the side's own last move and all that followed, as its opponent has agreed to.
    TakeBack,
    /// Plays the next undone move again, and the computer's answers to it.
    Redo,
    /// Notes that the side has been shown a hint, an analysis or a review.
    TakeAdvice,
    /// Gives the game up.
    Resign,
    /// Accepts the draw that the other side has offered.
    AcceptDraw,
    /// Takes the win, since the other side has gone.
    ClaimAbandoned,
}

/// What came of a command, or of time passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A disc was placed.
    Played {
        /// The move, with its flips.
        played: Move,
        /// The position that it led to.
        after: Position,
    },
    /// Moves were taken back.
    TakenBack {
        /// The earliest of them.
        from: Square,
    },
    /// The game has ended, on the board or early.
    Ended(Outcome),
}

/// Why a command changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The rules forbid the move.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The other side is to move.
    #[error("it is the other side's turn")]
    NotYourTurn,
    /// There is no move to take back, or the game ended early.
    #[error("no move can be taken back")]
    NothingToUndo,
    /// No move has been taken back.
    #[error("no move has been taken back")]
    NothingToRedo,
    /// The players agreed to play without.
    #[error("hints and analysis are off for this game")]
    AdviceIsOff,
}
