//! Judging a position without search: by [`linear`] weights, or in the standard game by a [`net`].

mod counts;
mod early_end;
mod indices;
mod layout;
mod linear;
pub(crate) mod net;
mod patterns;
mod peril;
mod phase;
mod spread;
mod weights;

use rules::{BoardSize, Goal, Position};

pub(crate) use counts::{COUNTS, counts};
pub(crate) use early_end::{EARLY_END_INPUTS, EarlyEnd, Outlook};
pub(crate) use layout::{LANES, Layout};
pub(crate) use linear::ReadyWeights;
use net::ReadyNet;
pub(crate) use peril::Foresight;
pub(crate) use phase::{Curve, Phase, TERMS, dot};
pub(crate) use spread::{Forecast, SPREAD_TERMS, Spread};
pub use weights::Weights;

use crate::board::{Bits, Grid, Node, Variant, accelerated};
use crate::score::{DISC, Score};
use crate::stocks::spare_squares;

/// What a search judges its leaves by.
#[derive(Clone, Copy)]
pub(crate) enum Evaluator<'a> {
    Linear(&'a ReadyWeights, Foresight),
    /// Only for the standard game.
    Net(&'a ReadyNet),
}

impl<'a> Evaluator<'a> {
    /// The truest that there is for this position's game.
    pub(crate) fn best_for(position: &Position) -> Self {
        match (position.rules().size, position.rules().goal) {
            (BoardSize::STANDARD, Goal::Most) if spare_squares(position) == 0 => Self::Net(ReadyNet::built_in()),
            (size, goal) => Self::Linear(ReadyWeights::built_in(size, goal), Foresight::Long),
        }
    }

    /// The one to which the levels below `champion` are tuned, so that they stay as strong as they are.
    pub(crate) fn for_levels(position: &Position) -> Self {
        Self::Linear(ReadyWeights::built_in(position.rules().size, position.rules().goal), Foresight::Short)
    }

    pub(crate) fn spread(self) -> &'a Spread {
        match self {
            Self::Linear(ready, _) => &ready.weights().spread,
            Self::Net(net) => net.spread(),
        }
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
        let estimate = match self {
            Self::Linear(ready, foresight) => {
                ready.estimate(node, &counts(node, own_moves, other_moves)) + foresight.peril(node.pass())
                    - foresight.peril(node)
            }
            Self::Net(net) if V::Bits::SPAN == 8 => {
                let word = |bits: V::Bits| bits.words()[0];
                net.weigh([word(node.own), word(node.other)], [word(own_moves), word(other_moves)])
            }
            Self::Net(_) => unreachable!("no net is chosen for a large board"),
        };
        // No estimate is as good as a sure wipe-out.
        let most = DISC * (Score::from(node.variant.size().area()) - 1);
        estimate.clamp(-most, most)
    }
}
