//! The evaluation of every size and goal: a weight for each pattern's arrangement, plus a few weighted counts.

use std::sync::OnceLock;

use rules::{BoardSize, Goal};

use super::{COUNTS, Layout, Outlook, Phase, Weights, dot};
use crate::board::{Bits, Node, Variant, size_index};
use crate::score::{DISC, Score, in_discs};

/// The parts of a [`Score`] in which a pattern's weight is kept, and a count's.
const PATTERN_PARTS: i32 = 4;
const COUNT_PARTS: i32 = 64;

macro_rules! built_in {
    ($($side:literal)*) => {
        [$([
            include_bytes!(concat!("../../weights/", $side, "-most.bin")),
            include_bytes!(concat!("../../weights/", $side, "-fewest.bin")),
        ]),*]
    };
}

static BUILT_IN: [[&[u8]; 2]; BoardSize::ALL.len()] = built_in!(4 6 8 10 12 14 16);

/// [`Weights`], made ready for quick look-up one phase at a time, as the game gets there.
pub(crate) struct ReadyWeights {
    weights: Weights,
    layout: &'static Layout,
    phases: Vec<OnceLock<PhaseWeights>>,
}

struct PhaseWeights {
    patterns: Vec<i16>,
    counts: [i32; COUNTS],
}

impl ReadyWeights {
    pub(crate) fn new(weights: Weights) -> Self {
        let phases = Phase::all(weights.size).map(|_| OnceLock::new()).collect();
        Self { layout: Layout::of(weights.size), phases, weights }
    }

    pub(super) fn built_in(size: BoardSize, goal: Goal) -> &'static Self {
        static ALL: [[OnceLock<ReadyWeights>; 2]; BoardSize::ALL.len()] = [const { [const { OnceLock::new() }; _] }; _];
        let (size, goal) = (size_index(size), usize::from(goal == Goal::Fewest));
        let load = || Weights::from_bytes(BUILT_IN[size][goal]).expect("the built-in weights are whole");
        ALL[size][goal].get_or_init(|| Self::new(load()))
    }

    pub(crate) fn weights(&self) -> &Weights {
        &self.weights
    }

    /// The margin that the mover can expect.
    #[inline(always)]
    pub(super) fn estimate<V: Variant>(&self, node: Node<V>, counts: &[i32; COUNTS]) -> Score {
        let estimate = self.weigh(node, counts);
        if !node.ends_early() {
            return estimate;
        }
        (self.weights.early_end.lead(&Outlook::new(node, counts, in_discs(estimate))) * DISC as f32) as Score
    }

    /// The same, if the board fills.
    #[inline(always)]
    pub(crate) fn weigh<V: Variant>(&self, node: Node<V>, counts: &[i32; COUNTS]) -> Score {
        let phase = Phase::of(node.empties().count());
        let weights = self.phases[phase.0].get_or_init(|| self.prepare(phase));
        let (mut patterns, mut counted) = (0, 0);
        for entry in self.layout.entries(node.own, node.other) {
            patterns += i32::from(weights.patterns[entry]);
        }
        for (count, weight) in counts.iter().zip(&weights.counts) {
            counted += count * weight;
        }
        patterns / PATTERN_PARTS + counted / COUNT_PARTS
    }

    #[cold]
    fn prepare(&self, phase: Phase) -> PhaseWeights {
        let basis = phase.basis(self.weights.size);
        let scaled = basis.map(|term| term * self.weights.grain() * (DISC * PATTERN_PARTS) as f32);
        let by_slot: Vec<i16> =
            self.weights.patterns.iter().map(|curve| dot(&curve.map(f32::from), &scaled) as i16).collect();
        PhaseWeights {
            patterns: self.layout.slots.of_entry.iter().map(|&slot| by_slot[slot as usize]).collect(),
            counts: self
                .weights
                .counts
                .map(|curve| i32::from((dot(&curve, &basis) * (DISC * COUNT_PARTS) as f32) as i16)),
        }
    }
}
