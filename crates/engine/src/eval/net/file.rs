//! The net's numbers, and their file.
//!
//! A file is `TCNN`, a version, the board's side (8), the goal (0) and a zlib stream. That holds, in little-endian
//! order, the spread as `f32`; each stage's output as `i16`; a byte for each row, which is 0 if the row is all zeros;
//! and the other rows as `i8`.

use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use rules::{BoardSize, Goal};

use super::{Inputs, Output, STAGES, UNITS};
use crate::eval::{SPREAD_TERMS, Spread};
use crate::header::{BadFile, Contents, Header};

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
        let is_used = |row: &&[i8; UNITS]| **row != [0; UNITS];
        body.extend(self.rows.iter().map(|row| u8::from(is_used(&row))));
        body.extend(self.rows.iter().filter(is_used).flatten().map(|weight| weight.cast_unsigned()));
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
        let (used, rows) = rest.split_at_checked(Inputs::get().slots.count)?;
        let spread = Spread(std::array::from_fn(|term| f32::from_le_bytes(spread.as_chunks().0[term])));
        let outputs = std::array::from_fn(|stage| {
            let weight = |index: usize| i16::from_le_bytes(outputs[stage * OUTPUT_BYTES..].as_chunks().0[index]);
            let rectified = std::array::from_fn(|unit| weight(UNITS + unit));
            Output { plain: std::array::from_fn(weight), rectified, bias: weight(2 * UNITS) }
        });
        let mut stored = rows.as_chunks::<UNITS>().0.iter().map(|row| row.map(u8::cast_signed));
        let rows = used.iter().map(|&used| if used == 0 { Some([0; UNITS]) } else { stored.next() });
        Some(Self { spread, outputs, rows: rows.collect::<Option<_>>()? })
    }
}

/// The weights are like noise, in which a search for repeats costs more bytes than it saves.
fn compress(body: &[u8]) -> Vec<u8> {
    let flags = create_comp_flags_from_zip_params(6, 15, CompressionStrategy::HuffmanOnly as i32);
    let mut packed = Vec::new();
    compress_to_output(&mut CompressorOxide::new(flags), body, TDEFLFlush::Finish, |bytes| {
        packed.extend_from_slice(bytes);
        true
    });
    packed
}
