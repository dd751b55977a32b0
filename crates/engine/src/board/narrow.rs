//! Boards up to 8×8, in one word.

use std::sync::LazyLock;

use rules::BoardSize;

use super::fill::{self, Grid};
use super::geometry::{self, Geometry};
use super::{Bits, Cell, Cpu};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

impl Grid for u64 {
    const SPAN: u8 = 8;

    #[inline(always)]
    fn shifted(self, right: i32, down: i32) -> Self {
        let staying = if right >= 0 { 0xff >> right } else { 0xff << -right & 0xff };
        let (bits, by) = (self & (staying * FIRST_COLUMN), 8 * down + right);
        if by >= 0 { bits << by } else { bits >> -by }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == 0
    }

    #[inline(always)]
    fn if_any(self, condition: Self) -> Self {
        if condition == 0 { 0 } else { self }
    }
}

impl Bits for u64 {
    #[inline(always)]
    fn single(cell: Cell) -> Self {
        1 << (cell.0 % 64)
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.count_ones()
    }

    #[inline(always)]
    fn pop_first(&mut self) -> Option<Cell> {
        let first = (*self != 0).then_some(Cell(self.trailing_zeros() as u8))?;
        *self &= *self - 1;
        Some(first)
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        std::slice::from_ref(self)
    }

    fn geometry(size: BoardSize) -> &'static Geometry<Self> {
        static ALL: LazyLock<Vec<Geometry<u64>>> = LazyLock::new(Geometry::of_every_size);
        &ALL[geometry::index(size)]
    }

    #[inline(always)]
    fn outflanks(cpu: impl Cpu, own: Self, other: Self) -> Self {
        cpu.narrow_outflanks(own, other)
    }

    #[inline(always)]
    fn flips(cpu: impl Cpu, own: Self, other: Self, cell: Cell) -> Self {
        cpu.narrow_flips(own, other, cell)
    }

    #[inline(always)]
    fn neighbours(self, _: impl Cpu) -> Self {
        fill::neighbours(self)
    }

    #[inline(always)]
    fn anchored(self, _: impl Cpu, area: Self) -> Self {
        fill::anchored(self, area)
    }
}

/// The squares beyond a cell along its row, its column and its two diagonals.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Rays {
    /// Towards the higher bits.
    pub(super) forward: [u64; 4],
    pub(super) backward: [u64; 4],
}

#[inline(always)]
pub(super) fn rays(cell: Cell) -> &'static Rays {
    static RAYS: [Rays; 64] = {
        let mut all = [Rays { forward: [0; 4], backward: [0; 4] }; 64];
        let mut cell = 0;
        while cell < 64 {
            all[cell as usize] = Rays {
                forward: [ray(cell, 1, 0), ray(cell, 0, 1), ray(cell, 1, 1), ray(cell, -1, 1)],
                backward: [ray(cell, -1, 0), ray(cell, 0, -1), ray(cell, -1, -1), ray(cell, 1, -1)],
            };
            cell += 1;
        }
        all
    };
    &RAYS[usize::from(cell.0 % 64)]
}

const fn ray(cell: i32, right: i32, down: i32) -> u64 {
    let (column, row) = (cell % 8 + right, cell / 8 + down);
    match (column, row) {
        (0..8, 0..8) => 1 << (8 * row + column) | ray(8 * row + column, right, down),
        _ => 0,
    }
}

/// On each ray, the discs before the first square that is not the opponent's turn if that square is the mover's.
#[inline(always)]
pub(super) fn flips(own: u64, other: u64, cell: Cell) -> u64 {
    let Rays { forward, backward } = rays(cell);
    let mut flips = 0;
    for ray in forward {
        let ends = ray & !other;
        let anchor = ends & ends.wrapping_neg() & own;
        flips |= ray & anchor.saturating_sub(1);
    }
    for ray in backward {
        let anchor = 1 << (ray & !other | 1).ilog2() & ray & own;
        flips |= ray & anchor.wrapping_neg() << 1;
    }
    flips
}

/// How many discs a move on the last empty square turns. Each line is gathered into a byte, and looked up.
#[inline(always)]
pub(crate) fn last_flip_count(own: u64, cell: Cell) -> u32 {
    let (column, row) = (usize::from(cell.0 % 8), usize::from(cell.0 / 8 % 8));
    let Rays { forward, backward } = rays(cell);
    let diagonal = |line: usize| (own & (forward[line] | backward[line])).wrapping_mul(FIRST_COLUMN) >> 56;
    let vertical = (own >> column & FIRST_COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let count = |place: usize, line: u64| u32::from(LINE_FLIPS[place][usize::from(line as u8)]);
    count(column, own >> (8 * row)) + count(row, vertical) + count(column, diagonal(2)) + count(column, diagonal(3))
}

/// The flips in a full line, by the place of the move and the mover's discs.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (place, own) = (entry / 256, entry % 256);
        let (before, after) = (own & ((1 << place) - 1), own >> (place + 1));
        let back = if before == 0 { 0 } else { place - 1 - usize::ilog2(before) as usize };
        let forth = if after == 0 { 0 } else { usize::trailing_zeros(after) as usize };
        table[place][own] = (back + forth) as u8;
        entry += 1;
    }
    table
};

/// Some of the `discs` on an 8×8 board that can never turn: along each of their lines there is no empty square, or
/// next to them a wall or a stable friend.
#[inline(always)]
pub(crate) fn stable_discs(discs: u64, empties: u64) -> u64 {
    const SIDES: u64 = FIRST_COLUMN | FIRST_COLUMN << 7;
    const ENDS: u64 = 0xff | 0xff << 56;
    let across = SIDES | !lines_through(empties, 1, 0);
    let upright = ENDS | !lines_through(empties, 0, 1);
    let falling = SIDES | ENDS | !lines_through(empties, 1, 1);
    let rising = SIDES | ENDS | !lines_through(empties, 1, -1);
    let mut stable = 0;
    loop {
        // A shift that wraps lands on a side, where the wall has decided already.
        let held = |by: u32| stable << by | stable >> by;
        let grown = discs & (across | held(1)) & (upright | held(8)) & (falling | held(9)) & (rising | held(7));
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// The whole of every line in one direction that has any of `bits`.
#[inline(always)]
fn lines_through(bits: u64, right: i32, down: i32) -> u64 {
    let spread =
        |bits: u64, by: i32| bits | bits.shifted(by * right, by * down) | bits.shifted(-by * right, -by * down);
    spread(spread(spread(bits, 1), 2), 4)
}
