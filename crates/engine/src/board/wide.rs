//! Boards up to 16×16, in four words of four rows each.

use std::ops::{BitAnd, BitOr, BitXor, Not};
use std::sync::LazyLock;

use rules::BoardSize;

use super::fill::Grid;
use super::geometry::{self, Geometry};
use super::{Bits, Cell, Cpu};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Wide(pub(super) [u64; 4]);

impl Wide {
    #[inline(always)]
    fn from_fn(word: impl Fn(usize) -> u64) -> Self {
        Self([word(0), word(1), word(2), word(3)])
    }

    /// A word, or nothing beyond either end.
    #[inline(always)]
    fn word(self, index: i32) -> u64 {
        if (0..4).contains(&index) { self.0[index as usize] } else { 0 }
    }

    #[inline(always)]
    fn shifted_down(self, rows: i32) -> Self {
        let (words, bits) = (rows.div_euclid(4), 16 * rows.rem_euclid(4) as u32);
        Self::from_fn(|index| {
            let source = index as i32 - words;
            self.word(source) << bits | self.word(source - 1).unbounded_shr(64 - bits)
        })
    }
}

impl Grid for Wide {
    const SPAN: u8 = 16;

    #[inline(always)]
    fn shifted(self, right: i32, down: i32) -> Self {
        const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;
        let staying = FIRST_COLUMN * (0xffff >> right.abs());
        let sideways = |word: u64| if right >= 0 { (word & staying) << right } else { word >> -right & staying };
        Self::from_fn(|index| sideways(self.0[index])).shifted_down(down)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline(always)]
    fn if_any(self, condition: Self) -> Self {
        if condition.is_empty() { Self::default() } else { self }
    }
}

impl Bits for Wide {
    #[inline(always)]
    fn single(cell: Cell) -> Self {
        Self::from_fn(|index| 1_u64.unbounded_shl(u32::from(cell.0).wrapping_sub(64 * index as u32)))
    }

    #[inline(always)]
    fn count(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones() + self.0[2].count_ones() + self.0[3].count_ones()
    }

    #[inline(always)]
    fn pop_first(&mut self) -> Option<Cell> {
        let index = self.0.iter().position(|&word| word != 0)?;
        self.0[index].pop_first().map(|cell| Cell(64 * index as u8 + cell.0))
    }

    #[inline(always)]
    fn words(&self) -> &[u64] {
        &self.0
    }

    fn geometry(size: BoardSize) -> &'static Geometry<Self> {
        static ALL: LazyLock<Vec<Geometry<Wide>>> = LazyLock::new(Geometry::of_every_size);
        &ALL[geometry::index(size)]
    }

    #[inline(always)]
    fn outflanks(cpu: impl Cpu, own: Self, other: Self) -> Self {
        cpu.wide_outflanks(own, other)
    }

    #[inline(always)]
    fn flips(cpu: impl Cpu, own: Self, other: Self, cell: Cell) -> Self {
        cpu.wide_flips(own, other, cell)
    }

    #[inline(always)]
    fn neighbours(self, cpu: impl Cpu) -> Self {
        cpu.wide_neighbours(self)
    }

    #[inline(always)]
    fn anchored(self, cpu: impl Cpu, area: Self) -> Self {
        cpu.wide_anchored(self, area)
    }
}

macro_rules! word_by_word {
    ($($trait:ident $method:ident),*) => {$(
        impl $trait for Wide {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|index| self.0[index].$method(other.0[index]))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Wide {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_fn(|index| !self.0[index])
    }
}
