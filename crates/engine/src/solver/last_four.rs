//! The last four squares of a standard game: each is simply tried, and the very last move is counted, not played.

use super::{Solver, stability_cut};
use crate::board::{Bits, Cell, Grid, Node, Variant, accelerated, last_flip_count};
use crate::score::{DISC, INFINITY, Score};

/// Solves a node from a list of its empty squares: for each, the others that its move leaves.
macro_rules! solve_squares {
    ($solver:ident.$next:ident($node:ident, $alpha:ident), $($cell:ident => $rest:expr),+) => {{
        let (mut node, mut alpha, mut sign) = ($node, $alpha, 1);
        loop {
            $solver.nodes += 1;
            let mut best = -INFINITY;
            $(
                let flips = node.flips($cell);
                if !flips.is_empty() {
                    best = best.max(-$solver.$next(node.play_flipping($cell, flips), $rest, -alpha - 1));
                    if best > alpha {
                        break sign * best;
                    }
                }
            )+
            if best > -INFINITY {
                break sign * best;
            } else if sign < 0 {
                break $node.final_score();
            }
            (node, alpha, sign) = (node.pass(), -alpha - 1, -1);
        }
    }};
}

impl Solver {
    /// Squares in the `odd` quadrants go first.
    #[inline(always)]
    pub(super) fn last_four<V: Variant>(&mut self, node: Node<V>, odd: u64, alpha: Score) -> Score {
        if let Some(ceiling) = stability_cut(node, alpha) {
            self.nodes += 1;
            return ceiling;
        }
        let [a, b, c, d] = odd_first(node.empties().words()[0], odd);
        solve_squares!(self.last_three(node, alpha), a => [b, c, d], b => [a, c, d], c => [d, a, b], d => [c, a, b])
    }

    #[inline(always)]
    fn last_three<V: Variant>(&mut self, node: Node<V>, [a, b, c]: [Cell; 3], alpha: Score) -> Score {
        accelerated!(self.try_three(node, [a, b, c], alpha))
    }

    #[inline(always)]
    fn try_three<V: Variant>(&mut self, node: Node<V>, [a, b, c]: [Cell; 3], alpha: Score) -> Score {
        solve_squares!(self.last_two(node, alpha), a => [b, c], b => [a, c], c => [a, b])
    }

    #[inline(always)]
    fn last_two<V: Variant>(&mut self, node: Node<V>, [a, b]: [Cell; 2], alpha: Score) -> Score {
        solve_squares!(self.last_one(node, alpha), a => b, b => a)
    }

    #[inline(always)]
    fn last_one<V: Variant>(&mut self, node: Node<V>, cell: Cell, alpha: Score) -> Score {
        self.nodes += 1;
        let own = node.own.words()[0];
        // The margin if the mover got the square and nothing more.
        let margin = 2 * own.count().cast_signed() - 62;
        let flips = last_flip_count(own, cell).cast_signed();
        if flips > 0 {
            return DISC * (margin + 2 * flips);
        }
        let unplayed = if margin > 0 { margin } else { margin - 2 };
        if DISC * unplayed <= alpha {
            return DISC * unplayed;
        }
        let lost = last_flip_count(node.other.words()[0], cell).cast_signed();
        DISC * if lost > 0 { margin - 2 - 2 * lost } else { unplayed }
    }
}

/// The four empty squares, those in odd quadrants first.
#[inline(always)]
fn odd_first(empties: u64, odd: u64) -> [Cell; 4] {
    let mut left = empties;
    let mut next = || {
        let cell = Cell(if left & odd == 0 { left } else { left & odd }.trailing_zeros() as u8);
        left ^= u64::single(cell);
        cell
    };
    [next(), next(), next(), next()]
}
