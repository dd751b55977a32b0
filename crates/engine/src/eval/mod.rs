//! Judging a position without search: a weight for each pattern's arrangement, plus a few weighted counts; or
//! in the standard game, a [`net`].

mod counts;
mod early_end;
mod indices;
mod layout;
pub(crate) mod net;
mod patterns;
mod phase;
mod spread;
mod weights;

use std::sync::{LazyLock, OnceLock};

use rules::{BoardSize, Goal, Position};

pub(crate) use counts::{COUNTS, counts};
pub(crate) use early_end::{EARLY_END_INPUTS, EarlyEnd, Outlook};
pub(crate) use layout::{LANES, Layout};
use net::{Net, ReadyNet};
pub(crate) use phase::{Curve, Phase, TERMS, dot};
pub(crate) use spread::{Forecast, SPREAD_TERMS, Spread};
pub use weights::Weights;

use crate::board::{Bits, Grid, Node, Variant, accelerated, size_index};
use crate::score::{DISC, Score, in_discs};
use crate::stocks::spare_squares;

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

/// Weights, made ready for quick look-up one phase at a time, as the game gets there.
pub(crate) struct Evaluator {
    weights: Weights,
    layout: &'static Layout,
    phases: Vec<OnceLock<PhaseWeights>>,
    net: Option<ReadyNet>,
    spread: Spread,
}

struct PhaseWeights {
    patterns: Vec<i16>,
    counts: [i32; COUNTS],
}

impl Evaluator {
    pub(crate) fn new(weights: Weights) -> Self {
        let phases = Phase::all(weights.size).map(|_| OnceLock::new()).collect();
        Self { layout: Layout::of(weights.size), phases, net: None, spread: weights.spread, weights }
    }

    /// The net takes the patterns' place, if they are for the standard game.
    pub(crate) fn with_net(self, net: &Net) -> Self {
        if !self.weights.are_for(BoardSize::STANDARD, Goal::Most) {
            return self;
        }
        Self { net: Some(ReadyNet::new(net)), spread: net.spread, ..self }
    }

    /// The best that there is for this position's game.
    pub(crate) fn best_for(position: &Position) -> &'static Self {
        static WITH_NET: LazyLock<Evaluator> = LazyLock::new(|| {
            let net = Net::from_bytes(include_bytes!("../../weights/net.bin")).expect("the built-in net is whole");
            Evaluator::new(Weights::blank(BoardSize::STANDARD, Goal::Most)).with_net(&net)
        });
        match (position.rules().size, position.rules().goal) {
            (BoardSize::STANDARD, Goal::Most) if spare_squares(position) == 0 => &WITH_NET,
            (size, goal) => Self::built_in(size, goal),
        }
    }

    pub(crate) fn built_in(size: BoardSize, goal: Goal) -> &'static Self {
        static ALL: [[OnceLock<Evaluator>; 2]; BoardSize::ALL.len()] = [const { [const { OnceLock::new() }; _] }; _];
        let (size, goal) = (size_index(size), usize::from(goal == Goal::Fewest));
        let load = || Weights::from_bytes(BUILT_IN[size][goal]).expect("the built-in weights are whole");
        ALL[size][goal].get_or_init(|| Self::new(load()))
    }

    pub(crate) fn weights(&self) -> &Weights {
        &self.weights
    }

    pub(crate) fn spread(&self) -> &Spread {
        &self.spread
    }

    /// The margin that the mover can expect. Exact if the game is over.
    #[inline(always)]
    pub(crate) fn evaluate<V: Variant>(&self, node: Node<V>) -> Score {
        accelerated!(self.judge(node))
    }

    #[inline(always)]
    fn judge<V: Variant>(&self, node: Node<V>) -> Score {
        let (own_moves, other_moves) = (node.moves(), node.pass().moves());
        if own_moves.is_empty() {
            return if other_moves.is_empty() { node.final_score() } else { -self.evaluate(node.pass()) };
        }
        // No estimate is as good as a sure wipe-out.
        let most = DISC * (Score::from(node.variant.size().area()) - 1);
        if V::Bits::SPAN == 8
            && let Some(net) = &self.net
        {
            let word = |bits: V::Bits| bits.words()[0];
            return net
                .weigh([word(node.own), word(node.other)], [word(own_moves), word(other_moves)])
                .clamp(-most, most);
        }
        let counts = counts(node, own_moves, other_moves);
        let mut estimate = self.weigh(node, &counts);
        if node.ends_early() {
            let outlook = Outlook::new(node, &counts, in_discs(estimate));
            estimate = (self.weights.early_end.lead(&outlook) * DISC as f32) as Score;
        }
        (estimate + peril(node.pass()) - peril(node)).clamp(-most, most)
    }

    /// The margin that the mover can expect, if the board fills.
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

/// What the mover stands to lose by being wiped out. On a large board having few discs is good until there are too
/// few, and self-play does not teach where that is: neither side ever grabs discs as a greedy opponent does.
#[inline(always)]
fn peril<V: Variant>(node: Node<V>) -> Score {
    let (size, has_corner) = (node.variant.size(), !(node.own & node.variant.geometry().corners).is_empty());
    if size <= BoardSize::STANDARD || node.variant.goal() == Goal::Fewest || has_corner {
        return 0;
    }
    let enough = ((node.own | node.other).count() / 3).min(2 * u32::from(size.get())).max(1);
    let short = enough.saturating_sub(node.own.count());
    DISC * Score::from(size.area()) * short.pow(2).cast_signed() / enough.pow(2).cast_signed()
}
