//! Where each pattern's weights lie, and how a board is turned into indices into them.
//!
//! An arrangement of a pattern is a number in base three: 0 for an empty square, 1 for the mover's, 2 for the
//! opponent's. That is a sum over discs, so each byte of a bitboard adds a row of a table to all the indices at once.

use std::sync::OnceLock;

use rules::{BoardSize, Square};

use super::patterns::patterns;
use crate::board::{Bits, size_index};
use crate::symmetry::Symmetry;

/// The most places on the board that patterns are read from: three vector registers' worth.
pub(crate) const LANES: usize = 48;

/// An arrangement for each place.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Indices([u16; LANES]);

impl Indices {
    const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for lane in 0..LANES {
            self.0[lane] += other.0[lane];
        }
    }
}

pub(crate) struct Layout {
    /// What each value of each byte of a bitboard adds to the indices.
    by_byte: Vec<[Indices; 256]>,
    /// Where each lane's arrangements start. A spare lane reads entry 0, which belongs to no pattern.
    starts: [u32; LANES],
    /// The weight that each entry uses: arrangements that mirror each other share one.
    pub(crate) slots: Vec<u32>,
    pub(crate) slot_count: usize,
    lanes_used: usize,
}

impl Layout {
    pub(crate) fn of(size: BoardSize) -> &'static Self {
        static ALL: [OnceLock<Layout>; BoardSize::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[size_index(size)].get_or_init(|| Self::new(size))
    }

    /// The entry for the arrangement in each place.
    #[inline(always)]
    pub(crate) fn entries<B: Bits>(&self, own: B, other: B) -> impl Iterator<Item = usize> {
        let mut indices = Indices::ZERO;
        self.add_discs(&mut indices, other);
        let once = indices;
        indices.add(&once);
        self.add_discs(&mut indices, own);
        (0..LANES).map(move |lane| self.starts[lane] as usize + usize::from(indices.0[lane]))
    }

    #[inline(always)]
    fn add_discs<B: Bits>(&self, indices: &mut Indices, discs: B) {
        let tables = &self.by_byte[..8 * discs.words().len()];
        for (word, tables) in discs.words().iter().zip(tables.as_chunks::<8>().0) {
            for (byte, table) in tables.iter().enumerate() {
                indices.add(&table[usize::from((word >> (8 * byte)) as u8)]);
            }
        }
    }

    fn new(size: BoardSize) -> Self {
        let span = if size <= BoardSize::STANDARD { 8 } else { 16 };
        let by_byte = vec![[Indices::ZERO; 256]; span * span / 8];
        let mut layout = Self { by_byte, starts: [0; LANES], slots: vec![0], slot_count: 1, lanes_used: 0 };
        for pattern in patterns(size) {
            let (places, mirror) = images(&pattern, size);
            places.iter().for_each(|place| layout.add_lane(place, span));
            layout.add_slots(&mirror);
        }
        layout
    }

    fn add_lane(&mut self, place: &[Square], span: usize) {
        let lane = self.lanes_used;
        self.lanes_used += 1;
        self.starts[lane] = self.slots.len() as u32;
        for (digit, square) in (0..).zip(place) {
            let bit = span * usize::from(square.row()) + usize::from(square.column());
            for byte in (0..256).filter(|byte| byte >> (bit % 8) & 1 == 1) {
                self.by_byte[bit / 8][byte].0[lane] += 3_u16.pow(digit);
            }
        }
    }

    fn add_slots(&mut self, mirror: &[usize]) {
        let mut twins = vec![0];
        for &digit in mirror {
            let (worth, lower) = (3_usize.pow(digit as u32), twins.clone());
            twins.extend((1..3).flat_map(|disc| lower.iter().map(move |twin| twin + disc * worth)));
        }
        let start = self.slots.len();
        for (index, twin) in twins.into_iter().enumerate() {
            let slot = if twin < index { self.slots[start + twin] } else { self.slot_count as u32 };
            self.slot_count += usize::from(twin >= index);
            self.slots.push(slot);
        }
    }
}

/// The distinct places of a pattern, and where each of its digits goes when it is mirrored onto itself, if it can be.
fn images(pattern: &[Square], size: BoardSize) -> (Vec<Vec<Square>>, Vec<usize>) {
    let mut places: Vec<Vec<Square>> = Vec::new();
    let mut mirror: Vec<usize> = (0..pattern.len()).collect();
    for symmetry in Symmetry::all() {
        let image: Vec<Square> = pattern.iter().map(|&square| symmetry.apply(square, size)).collect();
        let digits: Vec<usize> = image.iter().filter_map(|square| pattern.iter().position(|s| s == square)).collect();
        if digits.len() == pattern.len() && image != pattern {
            mirror = digits;
        }
        if !places.iter().any(|place| image.iter().all(|square| place.contains(square))) {
            places.push(image);
        }
    }
    (places, mirror)
}
