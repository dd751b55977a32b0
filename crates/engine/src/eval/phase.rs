//! How a weight changes as the board fills.
//!
//! Each weight is a smooth curve over the game, so an arrangement that is rare in one phase learns from the others.

use rules::BoardSize;

/// The numbers that describe one weight's curve.
pub(crate) const TERMS: usize = 8;

pub(crate) type Curve = [f32; TERMS];

/// The positions that share one table of weights: of four counts of empty squares, the two even or the two odd.
#[derive(Clone, Copy)]
pub(crate) struct Phase(pub(crate) usize);

impl Phase {
    #[inline(always)]
    pub(crate) fn of(empties: u32) -> Self {
        Self((empties / 4 * 2 + empties % 2) as usize)
    }

    pub(crate) fn all(size: BoardSize) -> impl Iterator<Item = Self> {
        (0..=Self::of(u32::from(size.area()) | 1).0).map(Self)
    }

    /// What each term of a curve counts for here: six Chebyshev polynomials of the time, and two terms for who gets the
    /// last move. The wavier a term, the smaller it is, and so the more evidence the fit needs to use it.
    pub(crate) fn basis(self, size: BoardSize) -> Curve {
        let empties = self.0 / 2 * 4 + self.0 % 2 + 1;
        let x = (2.0 * empties as f32 / f32::from(size.area() - 4) - 1.0).min(1.0);
        let mut t = [1.0, x, 0.0, 0.0, 0.0, 0.0];
        for degree in 2..t.len() {
            t[degree] = 2.0 * x * t[degree - 1] - t[degree - 2];
        }
        let parity = if self.0.is_multiple_of(2) { -1.0 } else { 1.0 };
        [t[0], 0.9 * t[1], 0.6 * t[2], 0.4 * t[3], 0.25 * t[4], 0.15 * t[5], 0.3 * parity, 0.3 * parity * x]
    }
}

/// Summed in pairs, which a vector unit can do, and in the same order on every processor.
#[inline(always)]
pub(crate) fn dot(a: &[f32; 8], b: &[f32; 8]) -> f32 {
    let sums: [f32; 4] = std::array::from_fn(|lane| a[lane] * b[lane] + a[lane + 4] * b[lane + 4]);
    (sums[0] + sums[2]) + (sums[1] + sums[3])
}
