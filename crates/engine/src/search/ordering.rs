//! Which move to try first.

use arrayvec::ArrayVec;

use super::horizon::Horizon;
use super::tree::SHALLOW_DEPTH;
use super::{Interrupt, Worker};
use crate::board::{Bits, Cell, Node, Variant};
use crate::score::{DISC, Score, Window};

/// A move this far below the window, or this far above it, need not be valued closely in order to rank it.
const HOPELESS: Score = 12 * DISC;
const AMPLE: Score = 16 * DISC;

/// A node that looks this far below the window will have all its moves searched, so their order matters little.
const LOST: Score = 8 * DISC;

/// A move that waits to be searched.
#[derive(Clone, Copy)]
pub(super) struct Child<B> {
    pub(super) cell: Cell,
    flips: B,
    /// The higher, the sooner.
    pub(super) rank: Score,
}

/// With room for every square of the largest board.
pub(super) type Children<B> = ArrayVec<Child<B>, 256>;

impl<B: Bits> Child<B> {
    #[inline(always)]
    pub(super) fn of<V: Variant<Bits = B>>(&self, parent: Node<V>) -> Node<V> {
        parent.play_flipping(self.cell, self.flips)
    }
}

impl Worker<'_> {
    #[inline(always)]
    pub(super) fn list_children<V: Variant>(
        &self,
        children: &mut Children<V::Bits>,
        node: Node<V>,
        moves: V::Bits,
        horizon: Horizon,
    ) {
        for cell in moves.cells() {
            let child = Child { cell, flips: node.flips(cell), rank: 0 };
            if horizon.nearer().depth > SHALLOW_DEPTH {
                self.table.prefetch(node.variant.cpu(), child.of(node).key());
            }
            children.push(child);
        }
    }

    /// Ranks moves by a shallow search, and by how few replies they leave: a refutation is best when it is also cheap.
    #[inline(always)]
    pub(super) fn rank<V: Variant>(
        &mut self,
        node: Node<V>,
        children: &mut Children<V::Bits>,
        window: Window,
        horizon: Horizon,
    ) -> Result<(), Interrupt> {
        if children.len() < 2 {
            return Ok(());
        }
        let solving = node.is_solved_by(horizon);
        let usual = look_ahead(horizon.depth, solving, window);
        let is_lost = solving && window.is_null() && self.evaluate(node) < window.alpha - LOST;
        let depth = if is_lost { (usual > 0).then(|| usual.saturating_sub(2)) } else { Some(usual) };
        let of_interest = window.widened(HOPELESS, AMPLE);
        for child in children {
            let next = child.of(node);
            child.rank = -work_ahead(next, solving);
            if let Some(depth) = depth {
                child.rank -= self.search(next, -of_interest, Horizon::usual(depth))?;
            }
        }
        Ok(())
    }
}

/// How much better a move must look to be worth the replies that it leaves in `next`.
#[inline(always)]
fn work_ahead<V: Variant>(next: Node<V>, solving: bool) -> Score {
    let (replies, count) = (next.moves(), |bits: V::Bits| bits.count().cast_signed());
    if !solving {
        return DISC / 2 * count(replies);
    }
    let openings = next.other.neighbours(next.variant.cpu()) & next.empties();
    3 * DISC * (count(replies) + count(replies & next.variant.geometry().corners)) + 3 * DISC / 8 * count(openings)
}

/// How deep to search a child in order to rank it. A mistake costs most on the principal variation.
#[inline(always)]
fn look_ahead(depth: u8, solving: bool, window: Window) -> u8 {
    let depth = depth.saturating_add(if window.is_null() { 0 } else { 2 });
    let ahead = if solving { depth.saturating_sub(14) / 3 } else { depth.saturating_sub(4) / 4 };
    ahead.min(6)
}
