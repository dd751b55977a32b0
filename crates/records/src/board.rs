//! A board as a string of `X`, `O` and `-`.

use rules::{Board, BoardSize, Side};

use crate::Problem;
use crate::error::excerpt;

/// The squares in reading order: `X` black, `O` white, `-` empty.
pub fn board_string(board: &Board) -> String {
    board.size().squares().map(|square| board.get(square).map_or('-', letter)).collect()
}

/// The reverse of [`board_string`], for any size. Also takes `*` and `.`, either case, and white space anywhere.
pub fn read_board(text: &str) -> Option<Board> {
    let marks = || text.chars().filter(|c| !c.is_whitespace());
    let size = size_of(marks().count())?;
    let mut board = Board::empty(size);
    for (square, mark) in size.squares().zip(marks()) {
        board.set(square, disc(mark)?);
    }
    Some(board)
}

pub(crate) fn size_of(squares: usize) -> Option<BoardSize> {
    BoardSize::ALL.into_iter().find(|size| usize::from(size.area()) == squares)
}

pub(crate) fn size(text: &str) -> Result<BoardSize, Problem> {
    text.parse().map_err(|_| Problem::BadSize { text: excerpt(text) })
}

pub(crate) fn letter(side: Side) -> char {
    match side {
        Side::Black => 'X',
        Side::White => 'O',
    }
}

/// What a mark puts on its square, or `None` if it is no mark.
pub(crate) fn disc(mark: char) -> Option<Option<Side>> {
    match mark {
        'X' | 'x' | '*' | '●' | '⚫' => Some(Some(Side::Black)),
        'O' | 'o' | '○' | '◯' | '⚪' => Some(Some(Side::White)),
        '-' | '.' | '_' | '·' | '・' | '□' => Some(None),
        _ => None,
    }
}

/// As [`disc`], for the boards that are spelled with the colours' initials.
pub(crate) fn initial_disc(mark: char) -> Option<Option<Side>> {
    match mark {
        'B' | 'b' => Some(Some(Side::Black)),
        'W' | 'w' => Some(Some(Side::White)),
        _ => disc(mark).filter(Option::is_none),
    }
}

/// A board from its squares in reading order.
pub(crate) fn from_discs(discs: &[Option<Side>]) -> Option<Board> {
    let mut board = Board::empty(size_of(discs.len())?);
    board.size().squares().zip(discs).for_each(|(square, &disc)| board.set(square, disc));
    Some(board)
}

/// Without passes, Black moves whenever the count of empty squares is even.
pub(crate) fn side_by_parity(board: &Board) -> Side {
    Side::BOTH[usize::from(board.empties().len() % 2)]
}

/// The side that a mark, a word or its initial names.
pub(crate) fn side(word: &str) -> Option<Side> {
    match word.to_lowercase().as_str() {
        "x" | "*" | "●" | "b" | "black" => Some(Side::Black),
        "o" | "○" | "w" | "white" => Some(Side::White),
        _ => None,
    }
}
