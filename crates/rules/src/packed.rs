//! Boards up to 8×8 in one word a side, where lines are followed without a branch. Archives are replayed this way.

use std::array::from_fn;
use std::hint::select_unpredictable;

use crate::{Board, Side, Square, SquareSet};

const ROWS: usize = 8;
/// Without columns a and h, so that no run wraps round an edge.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;
/// For each line, how far apart its squares' bits are, and where a disc can be turned along it.
const LINES: [(u32, u64); 4] = [(1, INNER_COLUMNS), (8, u64::MAX), (7, INNER_COLUMNS), (9, INNER_COLUMNS)];

/// A board as one side sees it.
#[derive(Clone, Copy)]
pub(crate) struct Packed {
    own: u64,
    other: u64,
    all: u64,
}

impl Packed {
    /// `None` if the board is too large.
    #[inline(always)]
    pub(crate) fn new(board: &Board, side: Side) -> Option<Self> {
        let spare = ROWS.checked_sub(board.size().get().into())?;
        let all = u64::from_le_bytes([u8::MAX >> spare; ROWS]) >> (spare * ROWS);
        Some(Self { own: pack(board.discs(side)), other: pack(board.discs(!side)), all })
    }

    #[inline]
    pub(crate) fn moves(self) -> SquareSet {
        unpack(LINES.iter().fold(0, |moves, &line| moves | self.moves_along(line)))
    }

    #[inline]
    pub(crate) fn has_move(self) -> bool {
        let [across, down, rising, falling] = LINES;
        self.moves_along(across) | self.moves_along(down) != 0
            || self.moves_along(rising) | self.moves_along(falling) != 0
    }

    #[inline]
    fn moves_along(self, (step, inner): (u32, u64)) -> u64 {
        let onward = run(self.own, self.other & inner, step, u64::wrapping_shl) << step;
        let back = run(self.own, self.other & inner, step, u64::wrapping_shr) >> step;
        (onward | back) & self.all & !(self.own | self.other)
    }

    /// `square` must be on the board.
    #[inline]
    pub(crate) fn flips(self, square: Square) -> SquareSet {
        let disc = 1 << (usize::from(square.row()) * ROWS + usize::from(square.column()));
        let mut flips = 0;
        for (step, inner) in LINES {
            let onward = run(disc, self.other & inner, step, u64::wrapping_shl);
            let back = run(disc, self.other & inner, step, u64::wrapping_shr);
            flips |= select_unpredictable((onward << step) & self.own != 0, onward, 0);
            flips |= select_unpredictable((back >> step) & self.own != 0, back, 0);
        }
        unpack(flips)
    }
}

/// The unbroken runs within `through` that begin next to `from`. Six squares are the most that can turn.
#[inline]
fn run(from: u64, through: u64, step: u32, shift: impl Fn(u64, u32) -> u64) -> u64 {
    let pairs = through & shift(through, step);
    let mut run = through & shift(from, step);
    run |= through & shift(run, step);
    run |= pairs & shift(run, 2 * step);
    run | (pairs & shift(run, 2 * step))
}

/// Squeezes four 16-bit rows at a time to a byte each.
#[inline]
fn pack(squares: SquareSet) -> u64 {
    let rows = squares.rows();
    let half = |top: usize| {
        let wide = (0..4).fold(0, |wide, row| wide | u64::from(rows[top + row]) << (16 * row));
        let pairs = (wide | wide >> 8) & 0x0000_ffff_0000_ffff;
        (pairs | pairs >> 16) & 0xffff_ffff
    };
    half(0) | half(4) << 32
}

#[inline]
fn unpack(bits: u64) -> SquareSet {
    let bytes = bits.to_le_bytes();
    SquareSet::from_rows(from_fn(|row| bytes.get(row).copied().map_or(0, u16::from)))
}
