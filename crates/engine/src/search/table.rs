//! The transposition table, which all threads share without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::horizon::{Confidence, Horizon};
use crate::board::{Cell, Cpu};
use crate::score::{INFINITY, Score, Window};

/// What is known of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) lower: Score,
    pub(super) upper: Score,
    pub(super) best: Cell,
    pub(super) horizon: Horizon,
}

impl Entry {
    pub(super) fn new(score: Score, window: Window, best: Cell, horizon: Horizon) -> Self {
        let lower = if score > window.alpha { score } else { -INFINITY };
        let upper = if score < window.beta { score } else { INFINITY };
        Self { lower, upper, best, horizon }
    }

    /// The result of a search, if this entry makes it needless.
    #[inline(always)]
    pub(super) fn answer(self, window: Window, horizon: Horizon) -> Option<Score> {
        if !self.horizon.covers(horizon) {
            None
        } else if self.lower >= window.beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= window.alpha).then_some(self.upper)
        }
    }

    /// Adds a later result for the same position. A search in which every move failed names no better move.
    #[inline(always)]
    fn updated(self, new: Self) -> Self {
        let best = if new.lower == -INFINITY { self.best } else { new.best };
        let (lower, upper) = (self.lower.max(new.lower), self.upper.min(new.upper));
        if self.horizon > new.horizon {
            self
        } else if self.horizon == new.horizon && lower <= upper {
            Self { lower, upper, best, ..new }
        } else {
            Self { best, ..new }
        }
    }

    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        let ([a, b], [c, d]) = ((self.lower as i16).to_le_bytes(), (self.upper as i16).to_le_bytes());
        u64::from_le_bytes([a, b, c, d, self.best.0, self.horizon.confidence as u8, self.horizon.depth, age])
    }

    #[inline(always)]
    fn unpack(word: u64) -> Self {
        let [a, b, c, d, best, confidence, depth, _] = word.to_le_bytes();
        Self {
            lower: i16::from_le_bytes([a, b]).into(),
            upper: i16::from_le_bytes([c, d]).into(),
            best: Cell(best),
            horizon: Horizon { depth, confidence: Confidence::ALL[usize::from(confidence).min(4)] },
        }
    }
}

/// A packed entry, and its key mixed with it. If two threads write at once, the halves disagree and match no key.
type Slot = [AtomicU64; 2];

const BUCKET_WORDS: usize = 8;
const BUCKET_BYTES: usize = 64;

/// Buckets of four slots, a cache line each.
pub(crate) struct Table {
    words: Vec<AtomicU64>,
    /// The first word that starts a cache line.
    start: usize,
    buckets: usize,
    age: u8,
}

impl Table {
    pub(crate) fn new(bytes: usize) -> Self {
        let buckets = (bytes / BUCKET_BYTES).next_power_of_two();
        // Made from plain zeros, which the system hands over page by page as they are first used.
        let words: Vec<_> = vec![0; (buckets + 1) * BUCKET_WORDS].into_iter().map(AtomicU64::new).collect();
        Self { start: words.as_ptr().align_offset(BUCKET_BYTES) % BUCKET_WORDS, words, buckets, age: 0 }
    }

    pub(super) fn bytes(&self) -> usize {
        self.buckets * BUCKET_BYTES
    }

    /// Makes what is stored so far the first to be replaced.
    pub(super) fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &[Slot] {
        let first = self.start + (key as usize & (self.buckets - 1)) * BUCKET_WORDS;
        self.words[first..first + BUCKET_WORDS].as_chunks().0
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, cpu: impl Cpu, key: u64) {
        cpu.prefetch(&self.bucket(key)[0]);
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        self.bucket(key).iter().find_map(|slot| read(slot, key))
    }

    #[inline(always)]
    pub(super) fn put(&self, key: u64, entry: Entry) {
        let bucket = self.bucket(key);
        let known = bucket.iter().find_map(|slot| Some((slot, read(slot, key)?.updated(entry))));
        let ([data, check], entry) = known.unwrap_or_else(|| (self.least_useful(bucket), entry));
        let word = entry.pack(self.age);
        data.store(word, Relaxed);
        check.store(word ^ key, Relaxed);
    }

    /// The shallowest of the oldest.
    #[inline(always)]
    fn least_useful<'a>(&self, bucket: &'a [Slot]) -> &'a Slot {
        let use_of = |slot: &&Slot| {
            let [.., depth, age] = slot[0].load(Relaxed).to_le_bytes();
            i32::from(depth) - 8 * i32::from(self.age.wrapping_sub(age))
        };
        bucket.iter().min_by_key(use_of).unwrap_or(&bucket[0])
    }
}

#[inline(always)]
fn read([data, check]: &Slot, key: u64) -> Option<Entry> {
    let word = data.load(Relaxed);
    (word ^ check.load(Relaxed) == key).then(|| Entry::unpack(word))
}
