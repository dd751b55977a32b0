//! A square's place and name, and the eight directions that lead from it.

use std::fmt;
use std::iter::successors;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The side of the largest board.
pub(crate) const SPAN: u8 = 16;

/// A square of the largest board: `a1` is top left, `p16` bottom right. Squares sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Square(u8);

/// Text that names no square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square: write a column letter and a row number, such as f5")]
pub struct BadSquare(String);

impl Square {
    /// The square in this column and row, both counted from 0.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < SPAN && row < SPAN { Some(Self::at(column, row)) } else { None }
    }

    pub(crate) const fn at(column: u8, row: u8) -> Self {
        Self(row * SPAN + column)
    }

    /// From 0, at the left.
    pub const fn column(self) -> u8 {
        self.0 % SPAN
    }

    /// From 0, at the top.
    pub const fn row(self) -> u8 {
        self.0 / SPAN
    }

    /// From `a` to `p`, in lower case.
    pub const fn column_letter(self) -> char {
        (b'a' + self.column()) as char
    }

    /// The neighbour in a direction, if the largest board has one.
    pub fn step(self, direction: Direction) -> Option<Self> {
        Self::new(self.column().wrapping_add_signed(direction.right), self.row().wrapping_add_signed(direction.down))
    }

    /// The squares beyond this one in a direction, nearest first.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Self> {
        successors(self.step(direction), move |square| square.step(direction))
    }

    /// The number of steps between two squares, diagonal ones allowed.
    pub fn distance(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row()))
    }
}

impl FromStr for Square {
    type Err = BadSquare;

    fn from_str(text: &str) -> Result<Self, BadSquare> {
        let place = |letter: u8, number: u8| Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), number - 1);
        match *text.as_bytes() {
            [letter, units @ b'1'..=b'9'] => place(letter, units - b'0'),
            [letter, b'1', units @ b'0'..=b'9'] => place(letter, 10 + units - b'0'),
            _ => None,
        }
        .ok_or_else(|| BadSquare(text.chars().take(20).collect()))
    }
}

impl TryFrom<String> for Square {
    type Error = BadSquare;

    fn try_from(text: String) -> Result<Self, BadSquare> {
        text.parse()
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.column_letter(), self.row() + 1))
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One step along a row, a column or a diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    pub(crate) right: i8,
    pub(crate) down: i8,
}

impl Direction {
    /// Towards column `a`.
    pub const LEFT: Self = Self { right: -1, down: 0 };
    /// Away from column `a`.
    pub const RIGHT: Self = Self { right: 1, down: 0 };
    /// Towards row 1.
    pub const UP: Self = Self { right: 0, down: -1 };
    /// Away from row 1.
    pub const DOWN: Self = Self { right: 0, down: 1 };
    /// The four straight directions, then the four diagonal ones.
    pub const ALL: [Self; 8] = [
        Self::LEFT,
        Self::RIGHT,
        Self::UP,
        Self::DOWN,
        Self { right: -1, down: -1 },
        Self { right: 1, down: -1 },
        Self { right: -1, down: 1 },
        Self { right: 1, down: 1 },
    ];
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BoardSize;

    #[test]
    fn every_square_reads_back_from_its_name_in_either_case() {
        for square in BoardSize::LARGEST.squares() {
            assert_eq!(square.to_string().parse(), Ok(square));
            assert_eq!(square.to_string().to_uppercase().parse(), Ok(square));
        }
    }

    #[test]
    fn other_text_is_no_square() {
        for text in ["", "a", "5", "a0", "a17", "q1", "a01", "a+1", "é1", "f5 ", "11"] {
            assert!(text.parse::<Square>().is_err(), "{text:?}");
        }
    }
}
