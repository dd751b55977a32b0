//! The last moves before the evaluation: plain alpha-beta, with no table.

use super::Worker;
use crate::board::{Bits, Grid, Node, Variant, accelerated};
use crate::score::{INFINITY, Score, Window};

impl Worker<'_> {
    #[inline(always)]
    pub(super) fn search_shallow<V: Variant>(&mut self, node: Node<V>, window: Window, depth: u8) -> Score {
        if depth == 0 { self.evaluate(node) } else { accelerated!(self.enter_shallow(node, window, depth)) }
    }

    #[inline(always)]
    fn enter_shallow<V: Variant>(&mut self, node: Node<V>, window: Window, depth: u8) -> Score {
        self.nodes += 1;
        let moves = node.moves();
        if !moves.is_empty() {
            self.try_moves(node, moves, window, depth)
        } else if node.pass().moves().is_empty() {
            node.final_score()
        } else {
            -self.search_shallow(node.pass(), -window, depth)
        }
    }

    /// The killer move goes first, and the squares by the corners last.
    #[inline(always)]
    fn try_moves<V: Variant>(&mut self, node: Node<V>, moves: V::Bits, window: Window, depth: u8) -> Score {
        let (geometry, ply) = (node.variant.geometry(), usize::from(node.empties().count() as u8));
        let killer = moves & V::Bits::single(self.killers[ply]);
        let (rest, risky) = (moves ^ killer, geometry.by_corners | geometry.by_edges);
        let mut best = -INFINITY;
        for group in [killer, rest & geometry.corners, rest & !(geometry.corners | risky), rest & risky] {
            for cell in group.cells() {
                best = best.max(-self.search_shallow(node.play(cell), -window.raised_to(best), depth - 1));
                if best >= window.beta {
                    self.killers[ply] = cell;
                    return best;
                }
            }
        }
        best
    }
}
