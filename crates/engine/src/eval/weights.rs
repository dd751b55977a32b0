//! The fitted numbers for one size and goal, and their file.
//!
//! A file is `TCWT`, a version, the board's side, the goal (0 most, 1 fewest) and a zlib stream. That holds, in
//! little-endian order, the spread, the counts' curves and the early end's curves as `f32`, then the patterns' curves
//! term by term as zigzag `u16`: all the low bytes, then all the high bytes, which are nearly all zero. Version 1 has
//! no curves for the early end.

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use rules::{BoardSize, Goal};

use super::{COUNTS, Curve, EARLY_END_INPUTS, EarlyEnd, Layout, SPREAD_TERMS, Spread, TERMS};
use crate::header::{BadFile, Contents, Header, compress};

const HEADER: Header = Header { magic: *b"TCWT", version: 2, holds: "weights" };

/// An evaluation for one size and goal, with the measured errors by which the search prunes.
#[derive(Clone, PartialEq)]
pub struct Weights {
    pub(crate) size: BoardSize,
    pub(crate) goal: Goal,
    pub(crate) spread: Spread,
    pub(crate) counts: [Curve; COUNTS],
    pub(crate) early_end: EarlyEnd,
    /// In units of [`grain`](Self::grain).
    pub(crate) patterns: Vec<[i16; TERMS]>,
}

impl Weights {
    /// Knows nothing: where training starts.
    pub fn blank(size: BoardSize, goal: Goal) -> Self {
        let patterns = vec![[0; TERMS]; Layout::of(size).slots.count];
        let (spread, early_end) = (Spread::default(), EarlyEnd::default());
        Self { size, goal, spread, counts: [[0.0; TERMS]; COUNTS], early_end, patterns }
    }

    /// Whether they were made for this size and this goal.
    pub fn are_for(&self, size: BoardSize, goal: Goal) -> bool {
        (self.size, self.goal) == (size, goal)
    }

    /// The step, in discs, to which a pattern's curve is rounded.
    pub(crate) fn grain(&self) -> f32 {
        f32::from(self.size.area()) / 2048.0
    }

    /// The compressed file that [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let floats = self.spread.0.iter().chain(self.counts.as_flattened()).chain(self.early_end.0.as_flattened());
        let mut body: Vec<u8> = floats.flat_map(|float| float.to_le_bytes()).collect();
        for byte in 0..2 {
            for term in 0..TERMS {
                body.extend(self.patterns.iter().map(|curve| zigzag(curve[term]).to_le_bytes()[byte]));
            }
        }
        HEADER.write(self.size, self.goal, &compress(&body))
    }

    /// Reads a file that [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    ///
    /// If the bytes are of another kind or version, or are damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadFile> {
        let Contents { version, size, goal, body: packed } = HEADER.read(bytes)?;
        let mut weights = Self::blank(size, goal);
        let slots = weights.patterns.len();
        let curves = if version == 1 { COUNTS } else { COUNTS + EARLY_END_INPUTS };
        let float_bytes = 4 * (SPREAD_TERMS + curves * TERMS);
        let length = float_bytes + 2 * TERMS * slots;
        let body = decompress_to_vec_zlib_with_limit(packed, length).ok().filter(|body| body.len() == length);
        let body = body.ok_or(BadFile::Damaged)?;

        let (floats, patterns) = body.split_at(float_bytes);
        let places = weights.spread.0.iter_mut().chain(weights.counts.as_flattened_mut());
        let places = places.chain(weights.early_end.0.as_flattened_mut());
        places.zip(floats.as_chunks().0).for_each(|(place, &bytes)| *place = f32::from_le_bytes(bytes));
        let (low, high) = patterns.split_at(TERMS * slots);
        for (slot, curve) in weights.patterns.iter_mut().enumerate() {
            let stored = |at: usize| u16::from_le_bytes([low[at], high[at]]);
            *curve = std::array::from_fn(|term| unzigzag(stored(term * slots + slot)));
        }
        Ok(weights)
    }
}

/// Small numbers of either sign become small unsigned ones.
fn zigzag(number: i16) -> u16 {
    (number << 1 ^ number >> 15).cast_unsigned()
}

fn unzigzag(code: u16) -> i16 {
    (code >> 1).cast_signed() ^ -(code & 1).cast_signed()
}
