//! Turning a board into the numbers of many patterns' arrangements at once.
//!
//! An arrangement is a number with a digit for each of the pattern's squares. That is a sum over squares, so each byte
//! of a bitboard adds a row of a table to all the numbers together.

use rules::Square;

use crate::board::Bits;

/// An arrangement for each of `N` places on the board.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Indices<const N: usize>([u16; N]);

impl<const N: usize> Indices<N> {
    const ZERO: Self = Self([0; N]);

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for lane in 0..N {
            self.0[lane] += other.0[lane];
        }
    }
}

/// The places that are read, and where each one's arrangements start among all the entries.
pub(super) struct Lanes<const N: usize> {
    /// What each value of each byte of a bitboard adds to the indices.
    by_byte: Vec<[Indices<N>; 256]>,
    /// A spare lane reads entry 0, which belongs to no pattern.
    starts: [u32; N],
    span: usize,
    base: u16,
}

impl<const N: usize> Lanes<N> {
    /// For bitboards with `span` bits to a row, and squares with `base` states.
    pub(super) fn new(span: usize, base: u16) -> Self {
        Self { by_byte: vec![[Indices::ZERO; 256]; span * span / 8], starts: [0; N], span, base }
    }

    pub(super) fn set_lane(&mut self, lane: usize, place: &[Square], start: usize) {
        self.starts[lane] = start as u32;
        for (digit, square) in (0..).zip(place) {
            let bit = self.span * usize::from(square.row()) + usize::from(square.column());
            for byte in (0..256).filter(|byte| byte >> (bit % 8) & 1 == 1) {
                self.by_byte[bit / 8][byte].0[lane] += self.base.pow(digit);
            }
        }
    }

    /// The arrangements in which each of the `ones` is a 1 and each of the `twos` a 2.
    #[inline(always)]
    pub(super) fn read<B: Bits>(&self, ones: B, twos: B) -> Indices<N> {
        let mut indices = Indices::ZERO;
        self.add_ones(&mut indices, twos);
        let once = indices;
        indices.add(&once);
        self.add_ones(&mut indices, ones);
        indices
    }

    /// The entry for the arrangement in each lane.
    #[inline(always)]
    pub(super) fn entries(&self, indices: Indices<N>) -> [u32; N] {
        let mut entries = self.starts;
        for (entry, index) in entries.iter_mut().zip(indices.0) {
            *entry += u32::from(index);
        }
        entries
    }

    /// Raises the digit of each of these squares by one.
    #[inline(always)]
    pub(super) fn add_ones<B: Bits>(&self, indices: &mut Indices<N>, squares: B) {
        let tables = &self.by_byte[..8 * squares.words().len()];
        for (word, tables) in squares.words().iter().zip(tables.as_chunks::<8>().0) {
            for (byte, table) in tables.iter().enumerate() {
                indices.add(&table[usize::from((word >> (8 * byte)) as u8)]);
            }
        }
    }
}

/// The weight that each entry uses: arrangements that mirror each other share one.
pub(crate) struct Slots {
    pub(crate) of_entry: Vec<u32>,
    pub(crate) count: usize,
}

impl Slots {
    /// With this many entries that belong to no pattern.
    pub(super) fn after(reserved: u32) -> Self {
        Self { of_entry: (0..reserved).collect(), count: reserved as usize }
    }

    /// Adds a pattern's entries. `mirror` says where each digit goes when the pattern is mirrored onto itself.
    pub(super) fn add_pattern(&mut self, mirror: &[usize], base: usize) {
        let mut twins = vec![0];
        for &digit in mirror {
            let (worth, lower) = (base.pow(digit as u32), twins.clone());
            twins.extend((1..base).flat_map(|state| lower.iter().map(move |twin| twin + state * worth)));
        }
        let start = self.of_entry.len();
        for (index, twin) in twins.into_iter().enumerate() {
            let slot = if twin < index { self.of_entry[start + twin] } else { self.count as u32 };
            self.count += usize::from(twin >= index);
            self.of_entry.push(slot);
        }
    }
}
