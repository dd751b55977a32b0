//! The routines that have a vector version, and their portable twins.

use super::wide::Wide;
use super::{Bits, Cell, fill, narrow};

/// A set of instructions. Holding a value proves that this processor has them. The defaults run anywhere.
pub(crate) trait Cpu: Copy + Send + Sync + 'static {
    /// Runs `work` as a function of its own, in which whatever is inlined may use these instructions.
    fn accelerate<R>(self, work: impl FnOnce() -> R) -> R;

    /// Starts to bring `place` into the cache.
    #[inline(always)]
    fn prefetch<T>(self, _place: &T) {}

    #[inline(always)]
    fn narrow_outflanks(self, own: u64, other: u64) -> u64 {
        fill::outflanks(own, other)
    }

    #[inline(always)]
    fn narrow_flips(self, own: u64, other: u64, cell: Cell) -> u64 {
        narrow::flips(own, other, cell)
    }

    #[inline]
    fn wide_outflanks(self, own: Wide, other: Wide) -> Wide {
        fill::outflanks(own, other)
    }

    #[inline]
    fn wide_flips(self, own: Wide, other: Wide, cell: Cell) -> Wide {
        fill::flips(own, other, Wide::single(cell))
    }

    #[inline]
    fn wide_neighbours(self, bits: Wide) -> Wide {
        fill::neighbours(bits)
    }

    #[inline]
    fn wide_anchored(self, discs: Wide, area: Wide) -> Wide {
        fill::anchored(discs, area)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Portable;

impl Cpu for Portable {
    #[inline(never)]
    fn accelerate<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}
