//! The net's numbers, and their file.
//!
//! A file is `TCNN`, a version, the board's side (8), the goal (0) and a zlib stream. That holds, in little-endian
//! order, the spread as `f32`; each stage's output as `i16`; a byte for each row, which is the greatest power of
//! two that divides it, or 0 if it is all zeros; and the other rows, so divided, as `i8`.

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use rules::{BoardSize, Goal};

use super::{Inputs, Output, STAGES, UNITS};
use crate::eval::{SPREAD_TERMS, Spread};
use crate::header::{BadFile, Contents, Header, compress};

const HEADER: Header = Header { magic: *b"TCNN", version: 1, holds: "a net's weights" };
const OUTPUT_BYTES: usize = 2 * (2 * UNITS + 1);
const FIXED_BYTES: usize = 4 * SPREAD_TERMS + STAGES * OUTPUT_BYTES;

/// The evaluation of the standard game, with the measured errors by which the search prunes.
#[derive(Clone, PartialEq)]
pub struct Net {
    pub(crate) spread: Spread,
    pub(crate) outputs: [Output; STAGES],
    /// One for each slot.
    pub(crate) rows: Vec<[i8; UNITS]>,
}

impl Net {
    /// The compressed file that [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body: Vec<u8> = self.spread.0.iter().flat_map(|float| float.to_le_bytes()).collect();
        for Output { plain, rectified, bias } in &self.outputs {
            body.extend(plain.iter().chain(rectified).chain([bias]).flat_map(|weight| weight.to_le_bytes()));
        }
        body.extend(self.rows.iter().map(|row| grain(row).cast_unsigned()));
        for (row, grain) in self.rows.iter().map(|row| (row, grain(row))).filter(|&(_, grain)| grain != 0) {
            body.extend(row.map(|weight| (weight / grain).cast_unsigned()));
        }
        HEADER.write(BoardSize::STANDARD, Goal::Most, &compress(&body))
    }

    /// Reads a file that [`to_bytes`](Self::to_bytes) wrote.
    ///
    /// # Errors
    ///
    /// If the bytes are of another kind or version, or are damaged.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadFile> {
        let Contents { size: BoardSize::STANDARD, goal: Goal::Most, body, .. } = HEADER.read(bytes)? else {
            return Err(BadFile::Damaged);
        };
        let body = decompress_to_vec_zlib_with_limit(body, FIXED_BYTES + Inputs::get().slots.count * (1 + UNITS));
        body.ok().and_then(|body| Self::unpack(&body)).ok_or(BadFile::Damaged)
    }

    fn unpack(body: &[u8]) -> Option<Self> {
        let (spread, rest) = body.split_at_checked(4 * SPREAD_TERMS)?;
        let (outputs, rest) = rest.split_at_checked(STAGES * OUTPUT_BYTES)?;
        let (grains, rows) = rest.split_at_checked(Inputs::get().slots.count)?;
        let spread = Spread(std::array::from_fn(|term| f32::from_le_bytes(spread.as_chunks().0[term])));
        let outputs = std::array::from_fn(|stage| {
            let weight = |index: usize| i16::from_le_bytes(outputs[stage * OUTPUT_BYTES..].as_chunks().0[index]);
            let rectified = std::array::from_fn(|unit| weight(UNITS + unit));
            Output { plain: std::array::from_fn(weight), rectified, bias: weight(2 * UNITS) }
        });
        let mut stored = rows.as_chunks::<UNITS>().0.iter();
        let rows = grains.iter().map(|&grain| match grain {
            0 => Some([0; UNITS]),
            _ => Some(stored.next()?.map(|weight| weight.wrapping_mul(grain).cast_signed())),
        });
        Some(Self { spread, outputs, rows: rows.collect::<Option<_>>()? })
    }
}

/// The lowest bit that is set in any of the row's weights.
fn grain(row: &[i8; UNITS]) -> i8 {
    let bits = row.iter().fold(0, |bits, weight| bits | weight);
    bits & bits.wrapping_neg()
}
