//! How large a board is.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::square::SPAN;
use crate::{Square, SquareSet};

/// The length of a board's side: even, from 4 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct BoardSize(u8);

/// A number or text that is no board's size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board's size is an even number from 4 to 16, not {0}")]
pub struct BadSize(String);

impl BoardSize {
    /// 8×8.
    pub const STANDARD: Self = Self(8);
    /// 16×16.
    pub const LARGEST: Self = Self(SPAN);
    /// Every size, smallest first.
    pub const ALL: [Self; 7] = [Self(4), Self(6), Self(8), Self(10), Self(12), Self(14), Self(16)];

    /// The board with this many squares along a side.
    ///
    /// # Errors
    ///
    /// Unless `side` is even and from 4 to 16.
    pub fn new(side: u8) -> Result<Self, BadSize> {
        Self::ALL.into_iter().find(|size| size.0 == side).ok_or_else(|| BadSize(side.to_string()))
    }

    /// The squares along one side.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The squares on the whole board.
    pub const fn area(self) -> u16 {
        self.0 as u16 * self.0 as u16
    }

    /// Whether a square lies within this board's edge.
    pub const fn contains(self, square: Square) -> bool {
        square.column() < self.0 && square.row() < self.0
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        self.all().iter()
    }

    /// Every square, as a set.
    pub fn all(self) -> SquareSet {
        let full_row = u16::MAX >> (SPAN - self.0);
        SquareSet::from_rows(std::array::from_fn(|row| if row < usize::from(self.0) { full_row } else { 0 }))
    }

    /// The four corners, in reading order.
    pub const fn corners(self) -> [Square; 4] {
        rectangle(0, self.0 - 1)
    }

    /// The four centre squares, in reading order.
    pub const fn centre(self) -> [Square; 4] {
        rectangle(self.0 / 2 - 1, self.0 / 2)
    }
}

const fn rectangle(near: u8, far: u8) -> [Square; 4] {
    [Square::at(near, near), Square::at(far, near), Square::at(near, far), Square::at(far, far)]
}

impl TryFrom<u8> for BoardSize {
    type Error = BadSize;

    fn try_from(side: u8) -> Result<Self, BadSize> {
        Self::new(side)
    }
}

impl From<BoardSize> for u8 {
    fn from(size: BoardSize) -> Self {
        size.0
    }
}

impl FromStr for BoardSize {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, BadSize> {
        text.parse().map_err(|_| BadSize(text.chars().take(20).collect())).and_then(Self::new)
    }
}

/// Written as `8×8`.
impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}", self.0)
    }
}
