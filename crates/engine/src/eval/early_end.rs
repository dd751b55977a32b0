//! Games whose stocks run out before the board fills.
//!
//! The patterns expect a full board, where today's discs mean little and often count against their owner. The more of
//! the board will stay empty, the less that holds, so a second, small fit corrects their estimate.

use rules::Goal;

use super::{COUNTS, Curve, TERMS, dot};
use crate::board::{Bits, Node, Variant};
use crate::stocks::{openness, usualness};

/// The patterns' estimate, what each side can flip, and the counts.
pub(crate) const EARLY_END_INPUTS: usize = 1 + 2 * FLIP_COUNTS + COUNTS;
const FLIP_COUNTS: usize = 3;

/// For each input, how its weight depends on the moves that are left and on the squares that will stay empty.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct EarlyEnd(pub(crate) [Curve; EARLY_END_INPUTS]);

/// What the correction reads from a position.
pub(crate) struct Outlook {
    pub(crate) inputs: [f32; EARLY_END_INPUTS],
    pub(crate) basis: Curve,
    /// What is corrected: the patterns' estimate, giving way to today's lead as the board stays more open.
    pub(crate) base: f32,
}

impl EarlyEnd {
    /// The lead that the mover can expect, in discs. The empty squares that the winner will get are not in it: they
    /// would drown the differences between moves.
    #[inline(always)]
    pub(crate) fn lead(&self, outlook: &Outlook) -> f32 {
        let mut sum = [0.0; TERMS];
        for (curve, input) in self.0.iter().zip(outlook.inputs) {
            for term in 0..TERMS {
                sum[term] += curve[term] * input;
            }
        }
        outlook.base + dot(&sum, &outlook.basis)
    }
}

impl Outlook {
    #[inline(always)]
    pub(crate) fn new<V: Variant>(node: Node<V>, counts: &[i32; COUNTS], estimate: f32) -> Self {
        let (size, left) = (node.variant.size(), node.moves_left());
        let open = openness(node.empties().count() - left, size);
        let (near, far) = (3.0 / (3 + left) as f32, left as f32 / (left + 2 * u32::from(size.get())) as f32);
        let last_move = if left % 2 == 1 { 1.0 } else { -1.0 };
        let basis = [1.0, near, far, open, open * near, open * far, last_move, last_move * near];
        let mut inputs = [estimate; EARLY_END_INPUTS];
        let [own, other] = [flips_on_offer(node), flips_on_offer(node.pass())];
        for (input, &count) in inputs[1..].iter_mut().zip(own.iter().chain(&other).chain(counts)) {
            *input = count as f32;
        }
        let usual = usualness(open);
        inputs[0] *= 1.0 - open;
        let base = usual * estimate + (1.0 - usual) * node.lead() as f32;
        Self { inputs, basis: basis.map(|term| term * (1.0 - usual)), base }
    }
}

/// The flips of the mover's best move and of its second best, and the discs that any move can flip.
#[inline(always)]
fn flips_on_offer<V: Variant>(node: Node<V>) -> [i32; FLIP_COUNTS] {
    // A move that is missing counts as a poor one.
    let (sign, mut best) = if node.variant.goal() == Goal::Most { (1, [0; 2]) } else { (-1, [-8; 2]) };
    let mut exposed = V::Bits::default();
    for cell in node.moves().cells() {
        let flips = node.flips(cell);
        let gain = sign * flips.count().cast_signed();
        best = [best[0].max(gain), best[1].max(best[0].min(gain))];
        exposed = exposed | flips;
    }
    [best[0], best[1], exposed.count().cast_signed()]
}
