//! Moves, flips and stability by shifting whole bitboards, for any type that can be shifted.
//!
//! A direction is a step to the right and a step down. Everything is inlined, so that the steps become constants.

use std::ops::{BitAnd, BitOr, BitXor};

/// A square grid of bits.
pub(crate) trait Grid: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {
    const SPAN: u8;

    /// Every bit moved; those that leave the grid are lost. Each distance is 0, or ± a power of two.
    fn shifted(self, right: i32, down: i32) -> Self;

    fn is_empty(self) -> bool;

    /// `self` if `condition` has any bit, or else nothing.
    fn if_any(self, condition: Self) -> Self;
}

/// The union of an expression over all eight directions.
macro_rules! in_any_direction {
    (|$right:ident, $down:ident| $bits:expr) => {
        in_any_direction!($right, $down, $bits, (1, 0) (-1, 0) (0, 1) (0, -1) (1, 1) (-1, -1) (1, -1) (-1, 1))
    };
    ($right:ident, $down:ident, $bits:expr, $($step:tt)*) => {
        $({ let ($right, $down) = $step; $bits })|*
    };
}

/// The runs of `through` that start next to a bit of `from`. The reach doubles at each step (Kogge and Stone's fill).
#[inline(always)]
fn runs<G: Grid>(from: G, through: G, right: i32, down: i32) -> G {
    let pairs = through & through.shifted(right, down);
    let fours = pairs & pairs.shifted(2 * right, 2 * down);
    let mut runs = through & from.shifted(right, down);
    runs = runs | (through & runs.shifted(right, down));
    runs = runs | (pairs & runs.shifted(2 * right, 2 * down));
    runs = runs | (fours & runs.shifted(4 * right, 4 * down));
    if G::SPAN > 8 {
        runs = runs | (fours & fours.shifted(4 * right, 4 * down) & runs.shifted(8 * right, 8 * down));
    }
    runs
}

#[inline(always)]
pub(super) fn outflanks<G: Grid>(own: G, other: G) -> G {
    in_any_direction!(|right, down| runs(own, other, right, down).shifted(right, down))
}

#[inline(always)]
pub(super) fn flips<G: Grid>(own: G, other: G, placed: G) -> G {
    in_any_direction!(|right, down| {
        let run = runs(placed, other, right, down);
        run.if_any(run.shifted(right, down) & own)
    })
}

#[inline(always)]
pub(super) fn neighbours<G: Grid>(bits: G) -> G {
    let beside = bits.shifted(1, 0) | bits.shifted(-1, 0);
    beside | (beside | bits).shifted(0, 1) | (beside | bits).shifted(0, -1)
}

/// Grows from the corners: a disc is safe once each of its four lines has a wall or a safe friend next to it.
#[inline(always)]
pub(super) fn anchored<G: Grid>(discs: G, area: G) -> G {
    let mut loose = area;
    loop {
        let exposed = between(loose, 1, 0) | between(loose, 0, 1) | between(loose, 1, 1) | between(loose, 1, -1);
        let safe = discs ^ (discs & exposed);
        if (safe & loose).is_empty() {
            return safe;
        }
        loose = area ^ safe;
    }
}

/// The squares that have one of `bits` on each side along a line.
#[inline(always)]
fn between<G: Grid>(bits: G, right: i32, down: i32) -> G {
    bits.shifted(right, down) & bits.shifted(-right, -down)
}
