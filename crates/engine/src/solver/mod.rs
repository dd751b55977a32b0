//! The last few squares, solved exactly with a null window and no evaluation.
//!
//! Far from the end, moves that leave the fewest replies go first. Nearer, moves into a quadrant with an odd number of
//! empty squares do. The last four squares have code of their own.

mod cache;
mod last_four;

use arrayvec::ArrayVec;
use cache::Cache;

use crate::board::{Bits, Cell, Grid, Node, Variant, accelerated, stable_discs};
use crate::score::{DISC, INFINITY, Score};

/// The most empty squares that the solver is given.
pub(crate) const MOST_EMPTIES: usize = 13;

/// With no more empty squares than this, counting replies costs more than it saves.
const PARITY_EMPTIES: u32 = 5;

/// Seldom are all of a side's discs stable. With fewer to spare than this, counting them is not worth a try.
const SPARE_DISCS: u32 = 4;

pub(crate) struct Solver {
    cache: Cache,
    nodes: u64,
}

struct Candidate<B> {
    flips: B,
    replies: B,
    cell: Cell,
    cost: i32,
}

impl Solver {
    /// With a cache in keeping with a table of this size.
    pub(crate) fn new(table_bytes: usize) -> Self {
        Self { cache: Cache::new(table_bytes / 16), nodes: 0 }
    }

    /// The nodes visited since the last call.
    pub(crate) fn take_nodes(&mut self) -> u64 {
        std::mem::take(&mut self.nodes)
    }

    /// A bound on the final margin: a lower one if it is above `alpha`, or else an upper.
    #[inline(always)]
    pub(crate) fn solve<V: Variant>(&mut self, node: Node<V>, alpha: Score) -> Score {
        self.solve_with(node, node.moves(), alpha)
    }

    #[inline(always)]
    fn solve_with<V: Variant>(&mut self, node: Node<V>, moves: V::Bits, alpha: Score) -> Score {
        accelerated!(self.enter(node, moves, alpha))
    }

    #[inline(always)]
    fn enter<V: Variant>(&mut self, node: Node<V>, moves: V::Bits, alpha: Score) -> Score {
        self.nodes += 1;
        if moves.is_empty() {
            self.pass(node, alpha)
        } else if let Some(ceiling) = stability_cut(node, alpha) {
            ceiling
        } else if node.empties().count() <= PARITY_EMPTIES {
            self.by_parity(node, moves, alpha)
        } else {
            accelerated!(self.with_cache(node, moves, alpha))
        }
    }

    #[inline(always)]
    fn pass<V: Variant>(&mut self, node: Node<V>, alpha: Score) -> Score {
        let replies = node.pass().moves();
        if replies.is_empty() { node.final_score() } else { -self.solve_with(node.pass(), replies, -alpha - 1) }
    }

    #[inline(always)]
    fn by_parity<V: Variant>(&mut self, node: Node<V>, moves: V::Bits, alpha: Score) -> Score {
        let (odd, corners) = (odd_quadrants(node), node.variant.geometry().corners);
        let four_left = V::STANDARD && node.empties().count() == 5;
        let mut best = -INFINITY;
        let mut left = moves;
        while !left.is_empty() {
            let mut group = left;
            for preferred in [odd, corners] {
                group = if (group & preferred).is_empty() { group } else { group & preferred };
            }
            let cell = group.pop_first().unwrap_or_default();
            left = left ^ V::Bits::single(cell);
            let next = node.play(cell);
            let score = if four_left {
                self.last_four(next, odd.words()[0] ^ standard_quadrant(cell), -alpha - 1)
            } else {
                self.solve(next, -alpha - 1)
            };
            best = best.max(-score);
            if best > alpha {
                break;
            }
        }
        best
    }

    #[inline(always)]
    fn with_cache<V: Variant>(&mut self, node: Node<V>, moves: V::Bits, alpha: Score) -> Score {
        let key = node.key();
        let known = self.cache.get(key);
        if let Some(score) = known.answer(alpha) {
            return score;
        }
        let (score, cell) = self.fastest_first(node, moves, known.best, alpha);
        self.cache.put(key, known.updated(score, cell, alpha));
        score
    }

    /// An only move, or one that has been best before, is tried without looking at the rest. One that the cache shows
    /// to be good enough ends the search before any other is tried.
    #[inline(always)]
    fn fastest_first<V: Variant>(
        &mut self,
        node: Node<V>,
        mut moves: V::Bits,
        known: Option<Cell>,
        alpha: Score,
    ) -> (Score, Cell) {
        let mut best = (-INFINITY, Cell::default());
        let first = if moves.count() == 1 { moves.cells().next() } else { known.filter(|&cell| moves.contains(cell)) };
        if let Some(cell) = first {
            best = (-self.solve(node.play(cell), -alpha - 1), cell);
            moves = moves ^ V::Bits::single(cell);
            if best.0 > alpha || moves.is_empty() {
                return best;
            }
        }
        let (odd, next_is_cached) = (odd_quadrants(node), node.empties().count() > PARITY_EMPTIES + 1);
        let mut candidates = ArrayVec::<_, MOST_EMPTIES>::new();
        for cell in moves.cells() {
            let flips = node.flips(cell);
            let next = node.play_flipping(cell, flips);
            if next_is_cached
                && let Some(score) = self.cache.get(next.key()).answer(-alpha - 1)
                && -score > alpha
            {
                return (-score, cell);
            }
            let replies = next.moves();
            candidates.push(Candidate { flips, replies, cell, cost: cost(next, replies, cell, odd) });
        }
        while let Some(index) = (0..candidates.len()).min_by_key(|&index| candidates[index].cost) {
            let Candidate { flips, replies, cell, .. } = candidates.swap_remove(index);
            let score = -self.solve_with(node.play_flipping(cell, flips), replies, -alpha - 1);
            if score > best.0 {
                best = (score, cell);
            }
            if score > alpha {
                break;
            }
        }
        best
    }
}

/// How much work the move on `cell`, which leads to `next`, is likely to take.
#[inline(always)]
fn cost<V: Variant>(next: Node<V>, replies: V::Bits, cell: Cell, odd: V::Bits) -> i32 {
    let geometry = next.variant.geometry();
    let count = |bits: V::Bits| bits.count().cast_signed();
    let is_in = |region: V::Bits| i32::from(region.contains(cell));
    let openings = next.other.neighbours(next.variant.cpu()) & next.empties();
    let mobility = 8 * (count(replies) + count(replies & geometry.corners)) + count(openings);
    mobility - 4 * (is_in(odd) + is_in(geometry.corners)) + 2 * is_in(geometry.by_corners)
}

/// The quadrants in which the mover can hope to play last.
#[inline(always)]
fn odd_quadrants<V: Variant>(node: Node<V>) -> V::Bits {
    let mut odd = V::Bits::default();
    for &quadrant in &node.variant.geometry().quadrants {
        odd = odd | if (node.empties() & quadrant).count() % 2 == 1 { quadrant } else { V::Bits::default() };
    }
    odd
}

/// The quadrant of an 8×8 board that holds `cell`. One bit of a cell says right or left, and one top or bottom.
#[inline(always)]
fn standard_quadrant(cell: Cell) -> u64 {
    0x0f0f_0f0f << (cell.0 & 0b100_100)
}

/// The most that the opponent's stable discs leave the mover, if that is no more than `alpha`. Standard games only,
/// and only where the count has a fair chance of getting there.
#[inline(always)]
pub(crate) fn stability_cut<V: Variant>(node: Node<V>, alpha: Score) -> Option<Score> {
    let ceiling = |lost: u32| DISC * (64 - 2 * lost.cast_signed());
    if !V::STANDARD
        || alpha < DISC * (2 * node.empties().count().cast_signed() - 4)
        || ceiling(node.other.count().saturating_sub(SPARE_DISCS)) > alpha
        || (node.other & node.variant.geometry().corners).is_empty()
    {
        return None;
    }
    Some(ceiling(stable_discs(node.other.words()[0], node.empties().words()[0]).count())).filter(|&most| most <= alpha)
}
