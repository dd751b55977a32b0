//! The routines that have a vector version, and their portable twins.

use super::wide::Wide;
use super::{Bits, Cell, fill, narrow};

/// A set of instructions. Holding a value proves that this processor has them. The defaults run anywhere.
pub(crate) trait Cpu: Copy + Send + Sync + 'static {
    /// Runs `work` as a function of its own, in which whatever is inlined may use these instructions. The arguments
    /// are passed one by one, and not captured, so that they stay in registers. See [`accelerated`].
    fn accelerate<A, B, C, D, R>(self, a: A, b: B, c: C, d: D, work: impl FnOnce(A, B, C, D) -> R) -> R;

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
    fn accelerate<A, B, C, D, R>(self, a: A, b: B, c: C, d: D, work: impl FnOnce(A, B, C, D) -> R) -> R {
        work(a, b, c, d)
    }
}

/// Calls an `#[inline(always)]` method, whose first argument is a node, with all the instructions of that node's
/// processor. Every recursion of the search goes through this, and all between is inlined. Work that is
/// not on one node names its processor: `accelerated!(cpu => work)`.
macro_rules! accelerated {
    ($cpu:ident => $work:expr) => {
        $crate::board::Cpu::accelerate($cpu, (), (), (), (), #[inline(always)] |(), (), (), ()| $work)
    };
    ($this:ident.$method:ident($node:expr)) => {
        accelerated!($this, $node, (), (), |this, node, (), ()| this.$method(node))
    };
    ($this:ident.$method:ident($node:expr, $a:expr)) => {
        accelerated!($this, $node, $a, (), |this, node, a, ()| this.$method(node, a))
    };
    ($this:ident.$method:ident($node:expr, $a:expr, $b:expr)) => {
        accelerated!($this, $node, $a, $b, |this, node, a, b| this.$method(node, a, b))
    };
    ($this:ident, $node:expr, $a:expr, $b:expr, $($work:tt)+) => {
        $crate::board::Cpu::accelerate($node.variant.cpu(), $this, $node, $a, $b, #[inline(always)] $($work)+)
    };
}

pub(crate) use accelerated;
