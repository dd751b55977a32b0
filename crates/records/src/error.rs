//! Why something cannot be read or written.

use std::io;

use rules::{BoardSize, IllegalMove, Side, Square};

use crate::Format;
use crate::limits::{MAX_BYTES, MAX_GAMES, MAX_NESTING};

/// Why no game at all was read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The system could not open or read the file.
    #[error("{}", in_words(*.0))]
    Io(io::ErrorKind),
    /// It was read to its end, and nothing in it looks like a game.
    #[error("it holds no game: expected a transcript, a board, PGN, GGF, SGF or WTHOR")]
    NoGame,
    /// The bytes are of no format that is known, and do not decode as text.
    #[error("it is neither text nor a WTHOR file")]
    NotText,
    /// Every game has a fault. The list is never empty.
    #[error("{}", first_of(.0))]
    Faulty(Vec<Fault>),
    /// One game was asked for, and there are this many, good and bad together.
    #[error("it holds {0} games, where one is expected")]
    SeveralGames(usize),
    /// It has more than [`MAX_BYTES`] bytes.
    #[error("it is larger than {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// It has more than [`MAX_GAMES`] games.
    #[error("it holds more than {MAX_GAMES} games")]
    TooManyGames,
    /// Its variations lie more than [`MAX_NESTING`] deep.
    #[error("its variations are nested more than {MAX_NESTING} deep")]
    TooDeep,
    /// It is a WTHOR list of players or tournaments, which holds no games.
    #[error("it is a WTHOR list of names: open the .wtb file beside it")]
    WthorNames,
    /// It is a WTHOR file of puzzles or of 10×10 games.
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
    /// What is wrong with it.
    pub problem: Problem,
}

/// What is wrong with a game. Moves count from 1, without passes.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// A move breaks the rules.
    #[error("move {number}, {square}, is illegal: {why}")]
    IllegalMove {
        /// Which move, from 1.
        number: usize,
        /// Where it is played.
        square: Square,
        /// The rule that it breaks.
        why: IllegalMove,
    },
    /// A pass is written where there is a move to make.
    #[error("move {number}, a pass, is illegal: {side} has a move")]
    IllegalPass {
        /// The move that was due, from 1.
        number: usize,
        /// Who has a move.
        side: Side,
    },
    /// A move is given to the side that is not on turn.
    #[error("move {number}, {square}, is illegal: it is not {side}'s turn")]
    OutOfTurn {
        /// Which move, from 1.
        number: usize,
        /// Where it is played.
        square: Square,
        /// Whom the file gives it to.
        side: Side,
    },
    /// What stands where a move should is no square.
    #[error("move {number}, {text:?}, is not a square: write a column letter and a row number, such as f5")]
    NotAMove {
        /// Which move, from 1.
        number: usize,
        /// An excerpt of what stands there.
        text: String,
    },
    /// A position cannot be read.
    #[error("{text:?} is not a board: write X, O or - for each square, then X or O for the side to move")]
    BadBoard {
        /// An excerpt of what stands for it.
        text: String,
    },
    /// A line of rules has a part that is not understood.
    #[error("{text:?} is not a rule: write, for example, 16x16, white first, stock 30, fewest wins")]
    BadRule {
        /// An excerpt of that part.
        text: String,
    },
    /// The stated size is not even and from 4 to 16.
    #[error("{text:?} is not a board's size, which is an even number from 4 to 16")]
    BadSize {
        /// An excerpt of what is stated.
        text: String,
    },
    /// The record is of another game, such as Go.
    #[error("it is a game of another kind ({text:?}), not Reversi")]
    OtherGame {
        /// What the file calls that game.
        text: String,
    },
    /// The board is edited after play has begun.
    #[error("discs are placed or removed by hand after move {number}")]
    SetUpInPlay {
        /// How many moves came before the edit.
        number: usize,
    },
    /// The text breaks its format's syntax.
    #[error("{text:?} makes no sense here")]
    Malformed {
        /// An excerpt from where it does.
        text: String,
    },
    /// The text ends in the middle of a game.
    #[error("it is cut off before its end")]
    CutOff,
    /// Both sides are named as the one to move on the same board.
    #[error("both black and white are said to be the side to move: remove one of the two")]
    TwoSidesToMove,
    /// In a board with each move's number on its square.
    #[error("the grid must have move {number} exactly once")]
    GridNumber {
        /// The move that is missing or repeated, from 1.
        number: usize,
    },
}

/// Enough of some text to find it by.
pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().take(24).collect()
}

/// Why no file was written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The list of records is empty.
    #[error("there is no game to write")]
    NoGame,
    /// `game` counts from 1.
    #[error("game {game}: {format} cannot hold {what}; a transcript (.txt) holds every game")]
    CannotHold {
        /// The first that does not fit, from 1.
        game: usize,
        /// The format that was asked for.
        format: Format,
        /// What it has no way to say.
        what: Unwritable,
    },
}

/// What some formats have no way to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unwritable {
    /// A board of this size: PGN and OBF hold only 8×8.
    #[error("a board of {0}")]
    Size(BoardSize),
    /// White moves first, which PGN cannot say.
    #[error("a game in which white moves first")]
    WhiteFirst,
    /// A limited stock, which only a transcript can say.
    #[error("a limited stock of discs")]
    Stock,
    /// Fewest discs wins, which only a transcript and GGF can say.
    #[error("a game in which fewest discs wins")]
    FewestWins,
    /// A start from a set-up board, which PGN cannot say.
    #[error("a start other than the usual one")]
    SetUpStart,
}
