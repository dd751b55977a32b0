//! The bitboard.

use std::array::from_fn;
use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::square::{Direction, SPAN, Square};

const ROWS: usize = SPAN as usize;

/// A set of squares, as one 16-bit word a row, so that no shift can wrap round an edge.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet([u16; ROWS]);

impl SquareSet {
    /// The set of no squares, which is also the default.
    pub const EMPTY: Self = Self([0; ROWS]);

    /// From rows, top first, in which bit 0 is column `a`.
    pub const fn from_rows(rows: [u16; ROWS]) -> Self {
        Self(rows)
    }

    /// The rows, top first, in which bit 0 is column `a`.
    pub const fn rows(self) -> [u16; ROWS] {
        self.0
    }

    /// Built from whole rows: a read of the set just after [`insert`](Self::insert) has to wait for its narrow write.
    #[inline]
    pub(crate) fn only(square: Square) -> Self {
        let (row, bit) = (u16::from(square.row()), 1 << square.column());
        Self(from_fn(|at| if at as u16 == row { bit } else { 0 }))
    }

    /// Whether the square is in the set.
    pub fn contains(self, square: Square) -> bool {
        self.0[usize::from(square.row())] & (1 << square.column()) != 0
    }

    /// Adds a square, unless it is there already.
    pub fn insert(&mut self, square: Square) {
        self.0[usize::from(square.row())] |= 1 << square.column();
    }

    /// Takes a square out, if it is there.
    pub fn remove(&mut self, square: Square) {
        self.0[usize::from(square.row())] &= !(1 << square.column());
    }

    /// How many squares it holds: at most 256.
    pub fn len(self) -> u16 {
        self.0.iter().map(|row| row.count_ones() as u16).sum()
    }

    /// Whether it holds no square.
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    /// The squares in reading order.
    pub fn iter(self) -> impl Iterator<Item = Square> {
        (0..SPAN).zip(self.0).flat_map(|(row, mut bits)| {
            std::iter::from_fn(move || {
                let column = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
                bits &= bits - 1;
                Some(Square::at(column, row))
            })
        })
    }

    /// Every square moved one step; those that leave the largest board are lost.
    #[inline]
    pub fn shifted(self, direction: Direction) -> Self {
        let mut rows = [0; ROWS];
        match direction.down {
            -1 => rows[..ROWS - 1].copy_from_slice(&self.0[1..]),
            1 => rows[1..].copy_from_slice(&self.0[..ROWS - 1]),
            _ => rows = self.0,
        }
        Self(match direction.right {
            -1 => rows.map(|row| row >> 1),
            1 => rows.map(|row| row << 1),
            _ => rows,
        })
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(from_fn(|row| self.0[row] & !other.0[row]))
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut set = Self::EMPTY;
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
