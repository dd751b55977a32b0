//! One thread's memory of the evaluation. A node is judged to rank it, again to prune it, and again as a leaf.

use crate::score::Score;

/// More would push the weights out of the core's own cache.
const MOST_BYTES: usize = 64 << 10;

/// A slot is the high bits of a key, and beneath them a score.
const SCORE_BITS: u64 = 0xffff;

/// One slot to a key, always replaced.
pub(super) struct Estimates(Vec<u64>);

impl Estimates {
    pub(super) fn new(bytes: usize) -> Self {
        Self(vec![0; (bytes.min(MOST_BYTES) / size_of::<u64>()).next_power_of_two()])
    }

    #[inline(always)]
    pub(super) fn get_or(&mut self, key: u64, evaluate: impl FnOnce() -> Score) -> Score {
        let index = key as usize & (self.0.len() - 1);
        let slot = &mut self.0[index];
        if (*slot ^ key) & !SCORE_BITS != 0 {
            *slot = key & !SCORE_BITS | u64::from(evaluate() as u16);
        }
        (*slot as i16).into()
    }
}
