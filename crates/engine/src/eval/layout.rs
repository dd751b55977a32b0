//! Where each pattern's weights lie. A square of a pattern is 0 if empty, 1 for the mover's disc and 2 for the other's.

use std::sync::OnceLock;

use rules::{BoardSize, Square};

use super::indices::{Lanes, Slots};
use super::patterns::patterns;
use crate::board::{Bits, size_index};
use crate::symmetry::Symmetry;

/// The most places on the board that patterns are read from: three vector registers' worth.
pub(crate) const LANES: usize = 48;

pub(crate) struct Layout {
    lanes: Lanes<LANES>,
    pub(crate) slots: Slots,
}

impl Layout {
    pub(crate) fn of(size: BoardSize) -> &'static Self {
        static ALL: [OnceLock<Layout>; BoardSize::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[size_index(size)].get_or_init(|| Self::new(size))
    }

    /// The entry for the arrangement in each place.
    #[inline(always)]
    pub(crate) fn entries<B: Bits>(&self, own: B, other: B) -> impl Iterator<Item = usize> {
        let entries = self.lanes.entries(self.lanes.read(own, other));
        (0..LANES).map(move |lane| entries[lane] as usize)
    }

    fn new(size: BoardSize) -> Self {
        let span = if size <= BoardSize::STANDARD { 8 } else { 16 };
        let (mut lanes, mut slots) = (Lanes::new(span, 3), Slots::after(1));
        let mut free_lanes = 0..;
        for pattern in patterns(size) {
            let (places, mirror) = images(&pattern, size);
            for (place, lane) in places.iter().zip(&mut free_lanes) {
                lanes.set_lane(lane, place, slots.of_entry.len());
            }
            slots.add_pattern(&mirror, 3);
        }
        Self { lanes, slots }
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
