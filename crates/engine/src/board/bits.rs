//! What the two widths of bitboard have in common.

use std::ops::Not;

use rules::{BoardSize, Square};

use super::Cpu;
use super::fill::Grid;
use super::geometry::Geometry;

/// A square, as the number of its bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cell(pub(crate) u8);

/// A set of squares, row after row from the top left. A smaller board leaves the right and the bottom unused.
pub(crate) trait Bits: Grid + Default + Eq + Not<Output = Self> + Send + Sync + 'static {
    fn single(cell: Cell) -> Self;
    fn count(self) -> u32;
    fn pop_first(&mut self) -> Option<Cell>;
    fn words(&self) -> &[u64];
    fn geometry(size: BoardSize) -> &'static Geometry<Self>;

    /// The squares, taken or not, that lie just beyond a run of `other` discs from an `own` disc.
    fn outflanks(cpu: impl Cpu, own: Self, other: Self) -> Self;

    /// The discs that a move on `cell` turns.
    fn flips(cpu: impl Cpu, own: Self, other: Self, cell: Cell) -> Self;

    /// The squares next to any of these.
    fn neighbours(self, cpu: impl Cpu) -> Self;

    /// Those of one side's discs that its corners keep from ever turning.
    fn anchored(self, cpu: impl Cpu, area: Self) -> Self;

    #[inline(always)]
    fn contains(self, cell: Cell) -> bool {
        self.words()[usize::from(cell.0 / 64) % self.words().len()] >> (cell.0 % 64) & 1 == 1
    }

    #[inline(always)]
    fn cells(self) -> Cells<Self> {
        Cells(self)
    }

    fn cell(square: Square) -> Cell {
        Cell(square.row() * Self::SPAN + square.column())
    }

    fn square(cell: Cell) -> Square {
        Square::new(cell.0 % Self::SPAN, cell.0 / Self::SPAN).expect("no bitboard is larger than the largest board")
    }

    fn from_squares(squares: impl IntoIterator<Item = Square>) -> Self {
        squares.into_iter().fold(Self::default(), |bits, square| bits | Self::single(Self::cell(square)))
    }
}

/// The cells of a bitboard, in reading order.
pub(crate) struct Cells<B>(B);

impl<B: Bits> Iterator for Cells<B> {
    type Item = Cell;

    #[inline(always)]
    fn next(&mut self) -> Option<Cell> {
        self.0.pop_first()
    }
}
