//! What each corner of the net reads.

use std::sync::LazyLock;

use rules::Square;

use crate::eval::indices::{Lanes, Slots};
use crate::eval::patterns::squares;

/// Patterns of discs, as the top left corner reads them. Each is also read with rows for columns.
const DISC_PATTERNS: [&str; 10] = [
    "a1 b1 c1 d1 e1 f1 g1 h1 b2",
    "a2 b2 c2 d2 e2 f2 g2 h2",
    "a3 b3 c3 d3 e3 f3 g3 h3",
    "a4 b4 c4 d4 e4 f4 g4 h4",
    "a1 b1 c1 d1 a2 b2 c2 d2",
    "a1 b1 c1 a2 b2 c2 a3 b3 c3",
    "a1 b2 c3 d4 e5 f6 g7 h8",
    "d1 c2 b3 a4 e1 d2 c3 b4 a5",
    "f1 e2 d3 c4 b5 a6",
    "g1 f2 e3 d4 c5 b6 a7",
];

/// Patterns of who can play where, which no small group of discs can tell. A square is 0 if taken, and else 1, with 1
/// more if the mover can play there and 2 more if the other can.
const ACCESS_PATTERNS: [&str; 2] = ["a1 b1 c1 a2 b2 a3", "c1 d1 e1 c2 d2 e2"];

/// The places that those make for one corner.
const DISC_PLACES: usize = 15;
const ACCESS_PLACES: usize = 3;
pub(crate) const CORNERS: usize = 4;

/// Whole vector registers, of which each corner has a quarter.
const DISC_LANES: usize = 64;
const ACCESS_LANES: usize = 16;

/// The entries begin with one for each count of empty squares, and one for each pair of counts of moves.
pub(crate) const STAGES: usize = 64;
const MOBILITIES: u32 = 21;

/// The entries that a position reads.
#[derive(Clone, Copy)]
pub(crate) struct Reading {
    /// The count of empty squares, which is also its own entry.
    pub(crate) stage: u32,
    pub(crate) mobility: u32,
    discs: [u32; DISC_LANES],
    access: [u32; ACCESS_LANES],
}

impl Reading {
    /// The entries of a corner's patterns, of each kind.
    #[inline(always)]
    pub(crate) fn corner(&self, corner: usize) -> [&[u32]; 2] {
        [
            &self.discs[corner * DISC_LANES / CORNERS..][..DISC_PLACES],
            &self.access[corner * ACCESS_LANES / CORNERS..][..ACCESS_PLACES],
        ]
    }

    /// The same reading, with the slots in place of the entries.
    #[inline(always)]
    pub(crate) fn in_slots(mut self, slots: &Slots) -> Self {
        for entry in self.discs.iter_mut().chain(&mut self.access) {
            *entry = slots.of_entry[*entry as usize];
        }
        self
    }
}

pub(crate) struct Inputs {
    discs: Lanes<DISC_LANES>,
    access: Lanes<ACCESS_LANES>,
    pub(crate) slots: Slots,
}

impl Inputs {
    pub(crate) fn get() -> &'static Self {
        static INPUTS: LazyLock<Inputs> = LazyLock::new(Inputs::new);
        &INPUTS
    }

    fn new() -> Self {
        let mut slots = Slots::after(STAGES as u32 + MOBILITIES * MOBILITIES);
        Self { discs: lanes(&DISC_PATTERNS, 3, &mut slots), access: lanes(&ACCESS_PATTERNS, 5, &mut slots), slots }
    }

    /// The mover's come first.
    #[inline(always)]
    pub(crate) fn read(&self, [own, other]: [u64; 2], [own_moves, other_moves]: [u64; 2]) -> Reading {
        let (empties, discs) = (!(own | other), self.discs.read(own, other));
        let mut access = self.access.read(own_moves, other_moves);
        self.access.add_ones(&mut access, empties);
        let (discs, access) = (self.discs.entries(discs), self.access.entries(access));
        let count = |moves: u64| moves.count_ones().min(MOBILITIES - 1);
        let mobility = STAGES as u32 + MOBILITIES * count(own_moves) + count(other_moves);
        Reading { stage: empties.count_ones() % STAGES as u32, mobility, discs, access }
    }
}

/// A pattern that is its own mirror image in the corner's diagonal has one place, and any other has two.
fn lanes<const N: usize>(patterns: &[&str], base: u16, slots: &mut Slots) -> Lanes<N> {
    let (mut lanes, mut places) = (Lanes::new(8, base), 0);
    for pattern in patterns.iter().map(|names| squares(names)) {
        let mirrored = moved(&pattern, |column, row| (row, column));
        let digits: Option<Vec<usize>> =
            mirrored.iter().map(|square| pattern.iter().position(|other| other == square)).collect();
        for place in [&pattern, &mirrored].into_iter().take(if digits.is_some() { 1 } else { 2 }) {
            for (corner, (right, bottom)) in [(0, 0), (7, 0), (0, 7), (7, 7)].into_iter().enumerate() {
                let in_corner = moved(place, |column, row| (column.abs_diff(right), row.abs_diff(bottom)));
                lanes.set_lane(corner * N / CORNERS + places, &in_corner, slots.of_entry.len());
            }
            places += 1;
        }
        slots.add_pattern(&digits.unwrap_or_else(|| (0..pattern.len()).collect()), base.into());
    }
    lanes
}

fn moved(squares: &[Square], to: impl Fn(u8, u8) -> (u8, u8)) -> Vec<Square> {
    let places = squares.iter().map(|square| to(square.column(), square.row()));
    places.filter_map(|(column, row)| Square::new(column, row)).collect()
}
