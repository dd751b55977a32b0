//! A game, and what a file says about it.

use rules::{BySide, Game, Side, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Only the moves on the board are written, never those that were undone.
    pub game: Game,
    pub names: BySide<Option<String>>,
    /// As the file spells it, which may be a year alone.
    pub date: Option<String>,
    pub event: Option<String>,
    /// Where this is `None`, a finished game is written with the result on its board.
    pub result: Option<RecordedResult>,
    /// What an OBF line says of the moves in the last position, best first.
    pub move_scores: Vec<MoveScore>,
}

/// How a file says that a game ended. Empty squares count for the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordedResult {
    Score(BySide<u16>),
    /// By how much Black won, or lost if negative.
    Margin(i16),
    /// This side resigned.
    Resigned(Side),
    LostOnTime(Side),
}

/// The exact margin that a move leads to, for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveScore {
    pub square: Square,
    pub margin: i16,
}

impl Record {
    pub fn new(game: Game) -> Self {
        Self { game, names: BySide::default(), date: None, event: None, result: None, move_scores: Vec::new() }
    }
}
