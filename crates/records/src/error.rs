//! Why something cannot be read or written.

use std::io;

use rules::{BoardSize, IllegalMove, Side, Square};

use crate::Format;
use crate::limits::{MAX_BYTES, MAX_GAMES, MAX_NESTING};

/// Why no game at all was read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    #[error("{}", in_words(*.0))]
    Io(io::ErrorKind),
    #[error("it holds no game: expected a transcript, a board, PGN, GGF, SGF or WTHOR")]
    NoGame,
    #[error("it is neither text nor a WTHOR file")]
    NotText,
    /// Every game has a fault. The list is never empty.
    #[error("{}", first_of(.0))]
    Faulty(Vec<Fault>),
    #[error("it holds {0} games, where one is expected")]
    SeveralGames(usize),
    #[error("it is larger than {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it holds more than {MAX_GAMES} games")]
    TooManyGames,
    #[error("its variations are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("it is a WTHOR list of names: open the .wtb file beside it")]
    WthorNames,
    #[error("only WTHOR files of 8×8 games are read, and this holds puzzles or 10×10 games")]
    WthorKind,
}

fn in_words(kind: io::ErrorKind) -> String {
    if kind == io::ErrorKind::NotFound { "there is no such file".to_owned() } else { kind.to_string() }
}

fn first_of(faults: &[Fault]) -> String {
    match faults {
        [] => "no game can be read".to_owned(),
        [only] => only.to_string(),
        [first, ..] => format!("none of its {} games can be read; {first}", faults.len()),
    }
}

/// One bad game in a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("game {game}: {problem}")]
pub struct Fault {
    /// From 1, counting good games and bad.
    pub game: usize,
    pub problem: Problem,
}

/// What is wrong with a game. Moves count from 1, without passes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    #[error("move {number}, {square}, is illegal: {why}")]
    IllegalMove { number: usize, square: Square, why: IllegalMove },
    #[error("move {number}, a pass, is illegal: {side} has a move")]
    IllegalPass { number: usize, side: Side },
    #[error("move {number}, {square}, is illegal: it is not {side}'s turn")]
    OutOfTurn { number: usize, square: Square, side: Side },
    #[error("move {number}, {text:?}, is not a square: write a column letter and a row number, such as f5")]
    NotAMove { number: usize, text: String },
    #[error("{text:?} is not a board: write X, O or - for each square, then X or O for the side to move")]
    BadBoard { text: String },
    #[error("{text:?} is not a rule: write, for example, 16x16, white first, stock 30, fewest wins")]
    BadRule { text: String },
    #[error("{text:?} is not a board's size, which is an even number from 4 to 16")]
    BadSize { text: String },
    #[error("it is a game of another kind ({text:?}), not Reversi")]
    OtherGame { text: String },
    #[error("discs are placed or removed by hand after move {number}")]
    SetUpInPlay { number: usize },
    #[error("{text:?} makes no sense here")]
    Malformed { text: String },
    #[error("it is cut off before its end")]
    CutOff,
    /// Both sides are named as the one to move on the same board.
    #[error("both black and white are said to be the side to move: remove one of the two")]
    TwoSidesToMove,
    /// In a board with each move's number on its square.
    #[error("the grid must have move {number} exactly once")]
    GridNumber { number: usize },
}

/// Enough of some text to find it by.
pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().take(24).collect()
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    #[error("there is no game to write")]
    NoGame,
    /// `game` counts from 1.
    #[error("game {game}: {format} cannot hold {what}; a transcript (.txt) holds every game")]
    CannotHold { game: usize, format: Format, what: Unwritable },
}

/// What some formats have no way to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unwritable {
    #[error("a board of {0}")]
    Size(BoardSize),
    #[error("a game in which white moves first")]
    WhiteFirst,
    #[error("a limited stock of discs")]
    Stock,
    #[error("a game in which fewest discs wins")]
    FewestWins,
    #[error("a start other than the usual one")]
    SetUpStart,
}
