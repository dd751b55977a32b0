//! What a position is worth, and the range of worths that a search asks about.

/// The final margin that the side to move expects, in sixteenths of a disc.
pub(crate) type Score = i32;

pub(crate) const DISC: Score = 16;

/// Every board has an even number of squares, so finished games differ by two discs or more.
pub(crate) const MARGIN_STEP: Score = 2 * DISC;

/// Beyond any margin.
pub(crate) const INFINITY: Score = 258 * DISC;

pub(crate) fn in_discs(score: Score) -> f32 {
    score as f32 / DISC as f32
}

/// The greatest margin of a finished game that is not above `score`.
#[inline(always)]
pub(crate) fn margin_at_most(score: Score) -> Score {
    score - score.rem_euclid(MARGIN_STEP)
}

/// A search is exact between these bounds. At `alpha` or below it gives an upper bound, at `beta` or above a lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub(crate) alpha: Score,
    pub(crate) beta: Score,
}

impl Window {
    pub(crate) const FULL: Self = Self { alpha: -INFINITY, beta: INFINITY };

    /// The null window that asks only whether the score is above `alpha`.
    pub(crate) const fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub(crate) const fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }

    pub(crate) const fn contains(self, score: Score) -> bool {
        self.alpha < score && score < self.beta
    }

    pub(crate) fn widened(self, below: Score, above: Score) -> Self {
        Self { alpha: (self.alpha - below).max(-INFINITY), beta: (self.beta + above).min(INFINITY) }
    }

    /// What is left to ask once `score` is assured.
    pub(crate) fn raised_to(self, score: Score) -> Self {
        Self { alpha: self.alpha.max(score), ..self }
    }
}

/// The same window, as the opponent sees it.
impl std::ops::Neg for Window {
    type Output = Self;

    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}
