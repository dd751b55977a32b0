//! The danger of a wipe-out on a large board.
//!
//! Having few discs is good there until there are too few, and self-play does not teach where that is: neither side
//! ever grabs discs as a greedy opponent does. So this one term is written, and not fitted.

use rules::{BoardSize, Goal};

use crate::board::{Bits, Grid, Node, Variant};
use crate::score::{DISC, Score};

/// How far the search looks. One that cannot see a wipe-out coming has to keep well away from it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Foresight {
    /// The penalty is many times the true loss, so these values are for choosing moves and not for showing.
    Short,
    Long,
}

impl Foresight {
    /// The penalty for the mover's want of discs.
    #[inline(always)]
    pub(super) fn peril<V: Variant>(self, node: Node<V>) -> Score {
        let (size, has_corner) = (node.variant.size(), !(node.own & node.variant.geometry().corners).is_empty());
        if size <= BoardSize::STANDARD || node.variant.goal() == Goal::Fewest || has_corner {
            return 0;
        }
        let per_square = match self {
            Self::Short => DISC,
            Self::Long => DISC / 8,
        };
        let enough = ((node.own | node.other).count() / 3).min(2 * u32::from(size.get())).max(1);
        let short = enough.saturating_sub(node.own.count());
        per_square * Score::from(size.area()) * short.pow(2).cast_signed() / enough.pow(2).cast_signed()
    }
}
