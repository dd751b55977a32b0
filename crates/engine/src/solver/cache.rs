//! One thread's memory of small endgames, which are too many and too cheap for the shared table.

use crate::board::Cell;
use crate::score::{INFINITY, Score};

/// About what a core's own cache holds.
const MOST_BYTES: usize = 512 << 10;

/// Bounds on a position's final margin.
#[derive(Clone, Copy)]
pub(super) struct Known {
    lower: i16,
    upper: i16,
    pub(super) best: Option<Cell>,
}

impl Known {
    const NOTHING: Self = Self { lower: -INFINITY as i16, upper: INFINITY as i16, best: None };

    #[inline(always)]
    pub(super) fn answer(self, alpha: Score) -> Option<Score> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        if lower > alpha { Some(lower) } else { (upper <= alpha).then_some(upper) }
    }

    #[inline(always)]
    pub(super) fn updated(self, score: Score, cell: Cell, alpha: Score) -> Self {
        if score > alpha {
            Self { lower: score as i16, best: Some(cell), ..self }
        } else {
            Self { upper: score as i16, ..self }
        }
    }
}

/// One slot to a key, always replaced.
pub(super) struct Cache {
    /// Empty until first written: most searches never get this far.
    slots: Vec<(u64, Known)>,
    mask: usize,
}

impl Cache {
    pub(super) fn new(bytes: usize) -> Self {
        let slots = bytes.min(MOST_BYTES) / size_of::<(u64, Known)>();
        Self { slots: Vec::new(), mask: slots.next_power_of_two() - 1 }
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Known {
        match self.slots.get(key as usize & self.mask) {
            Some(&(stored, known)) if stored == key => known,
            _ => Known::NOTHING,
        }
    }

    #[inline(always)]
    pub(super) fn put(&mut self, key: u64, known: Known) {
        match self.slots.get_mut(key as usize & self.mask) {
            Some(slot) => *slot = (key, known),
            None => self.allocate(),
        }
    }

    #[cold]
    fn allocate(&mut self) {
        self.slots = vec![(0, Known::NOTHING); self.mask + 1];
    }
}
