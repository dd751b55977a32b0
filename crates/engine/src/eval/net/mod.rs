//! The evaluation of the standard game: a small net over patterns.
//!
//! Each arrangement of a pattern has a row of 32 small numbers. A corner adds up the rows of the patterns about it, and
//! each of the 32 sums is a unit that counts differently above zero and below, so it can tell that two things hold at
//! once. The four corners share their weights, which makes the value the same for every image of a board.
//!
//! All is in whole numbers, and in plain loops that the compiler turns into vector code on any processor.

mod file;
mod inputs;

use std::sync::LazyLock;

pub use file::Net;
pub(crate) use inputs::{CORNERS, Inputs, Reading, STAGES};

use super::Spread;
use crate::score::{DISC, Score};

pub(crate) const UNITS: usize = 32;

/// What counts as 1 in a row, and the parts of a disc in which the output is summed.
pub(crate) const ROW_ONE: f32 = 64.0;
pub(crate) const OUTPUT_PARTS: i32 = 1 << 14;

/// How the units add up to a value, at one count of empty squares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Output {
    /// For each unit's sum, and for the part of it that is above zero.
    pub(crate) plain: [i16; UNITS],
    pub(crate) rectified: [i16; UNITS],
    /// A [`Score`].
    pub(crate) bias: i16,
}

/// Aligned, so that none straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Row([i8; UNITS]);

/// Room for every entry. A power of two, so that a mask stands in for eighty checks of bounds.
const ENTRIES: usize = 1 << 17;

/// A [`Net`], laid out for quick look-up.
pub(crate) struct ReadyNet {
    inputs: &'static Inputs,
    rows: Box<[Row; ENTRIES]>,
    outputs: [Output; STAGES],
    spread: Spread,
}

impl ReadyNet {
    pub(crate) fn new(net: &Net) -> Self {
        let inputs = Inputs::get();
        let mut rows: Vec<Row> = inputs.slots.of_entry.iter().map(|&slot| Row(net.rows[slot as usize])).collect();
        assert!(rows.len() <= ENTRIES, "the patterns have outgrown their table");
        rows.resize(ENTRIES, Row([0; UNITS]));
        let rows = rows.try_into().unwrap_or_else(|_| unreachable!("it has just been given that length"));
        Self { inputs, rows, outputs: net.outputs, spread: net.spread }
    }

    pub(super) fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<ReadyNet> = LazyLock::new(|| {
            let net = Net::from_bytes(include_bytes!("../../../weights/net.bin"));
            ReadyNet::new(&net.expect("the built-in net is whole"))
        });
        &BUILT_IN
    }

    pub(super) fn spread(&self) -> &Spread {
        &self.spread
    }

    /// The margin that the mover can expect. The mover's discs and moves come first.
    #[inline(always)]
    pub(crate) fn weigh(&self, discs: [u64; 2], moves: [u64; 2]) -> Score {
        let reading = self.inputs.read(discs, moves);
        let mut shared = [0; UNITS];
        self.add_rows(&mut shared, &[reading.stage, reading.mobility]);
        let (mut plain, mut rectified) = ([0_i16; UNITS], [0_i16; UNITS]);
        for corner in 0..CORNERS {
            let mut sums = shared;
            let [discs, access] = reading.corner(corner);
            self.add_rows(&mut sums, discs);
            self.add_rows(&mut sums, access);
            for unit in 0..UNITS {
                plain[unit] += sums[unit];
                rectified[unit] += sums[unit].max(0);
            }
        }
        let output = &self.outputs[reading.stage as usize];
        let parts = product(&plain, &output.plain).wrapping_add(product(&rectified, &output.rectified));
        Score::from(output.bias) + parts / (OUTPUT_PARTS / DISC)
    }

    #[inline(always)]
    fn add_rows(&self, sums: &mut [i16; UNITS], entries: &[u32]) {
        for &entry in entries {
            let Row(row) = &self.rows[entry as usize % ENTRIES];
            for unit in 0..UNITS {
                sums[unit] += i16::from(row[unit]);
            }
        }
    }
}

/// Only a file that was not trained could make it wrap.
#[inline(always)]
fn product(a: &[i16; UNITS], b: &[i16; UNITS]) -> i32 {
    a.iter().zip(b).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}
