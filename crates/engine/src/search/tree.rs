//! The search of one node: ask the table, try to prune, then search the moves in order.

use super::horizon::Horizon;
use super::ordering::{Child, Children};
use super::table::Entry;
use super::{Interrupt, Outcome, Worker};
use crate::board::{Bits, Cell, Grid, Node, Variant, accelerated};
use crate::score::{INFINITY, Score, Window};
use crate::solver;

/// Up to this depth the table and the ordering cost more than they save.
pub(super) const SHALLOW_DEPTH: u8 = 2;

/// The moves that are searched to the full depth, however they look, after the table's own.
const EARLY_MOVES: usize = 3;

/// The best move so far at a node.
#[derive(Clone, Copy)]
struct Best {
    score: Score,
    cell: Cell,
}

impl Worker<'_> {
    /// The node's score, or a bound on it if that lies outside the window.
    #[inline(always)]
    pub(super) fn search<V: Variant>(&mut self, node: Node<V>, window: Window, horizon: Horizon) -> Outcome {
        let solving = node.is_solved_by(horizon);
        if solving && window.is_null() && node.empties().count() as usize <= solver::MOST_EMPTIES {
            let score = self.solver.solve(node, window.alpha);
            self.nodes += self.solver.take_nodes();
            Ok(score)
        } else if !solving && horizon.depth <= SHALLOW_DEPTH {
            let cut = self.cut_at_a_glance(node, window, horizon);
            Ok(cut.unwrap_or_else(|| self.search_shallow(node, window, horizon.depth)))
        } else if self.shared_for(node, horizon).is_some() {
            self.search_parallel(node, window, horizon)
        } else {
            self.search_deep(node, window, horizon)
        }
    }

    #[inline(always)]
    pub(super) fn search_deep<V: Variant>(&mut self, node: Node<V>, window: Window, horizon: Horizon) -> Outcome {
        accelerated!(self.enter(node, window, horizon))
    }

    #[inline(always)]
    fn enter<V: Variant>(&mut self, node: Node<V>, window: Window, horizon: Horizon) -> Outcome {
        self.visit()?;
        let moves = node.moves();
        if !moves.is_empty() {
            self.expand(node, moves, window, horizon)
        } else if node.pass().moves().is_empty() {
            Ok(node.final_score())
        } else {
            Ok(-self.search(node.pass(), -window, horizon)?)
        }
    }

    #[inline(always)]
    fn expand<V: Variant>(&mut self, node: Node<V>, moves: V::Bits, window: Window, horizon: Horizon) -> Outcome {
        let key = node.key();
        let known = self.table.get(key);
        // The principal variation is always searched, so that the table holds all of its line.
        if window.is_null() {
            if let Some(score) = known.and_then(|entry| entry.answer(window, horizon)) {
                return Ok(score);
            }
            if let Some(score) = self.prune(node, window.alpha, horizon)? {
                return Ok(score);
            }
        }
        let mut children = Children::new();
        self.list_children(&mut children, node, moves, horizon);
        let best = match self.known_refutation(node, &children, window, horizon) {
            Some((cell, score)) => Best { score, cell },
            None => {
                let first = known.or_else(|| self.table.get(key)).map(|entry| entry.best);
                self.search_children(node, &mut children, first, window, horizon)?
            }
        };
        self.table.put(key, Entry::new(best.score, window, best.cell, horizon));
        Ok(best.score)
    }

    /// The table's move goes first, and often spares the work of ranking the rest.
    #[inline(always)]
    fn search_children<V: Variant>(
        &mut self,
        node: Node<V>,
        children: &mut Children<V::Bits>,
        first: Option<Cell>,
        window: Window,
        horizon: Horizon,
    ) -> Result<Best, Interrupt> {
        let mut best = Best { score: -INFINITY, cell: Cell::default() };
        if let Some(index) = children.iter().position(|child| Some(child.cell) == first) {
            self.try_child(node, &children.swap_remove(index), &mut best, window, horizon)?;
        }
        if best.score < window.beta {
            self.rank(node, children, window.raised_to(best.score), horizon)?;
        }
        let late_from = children.len().saturating_sub(EARLY_MOVES);
        while best.score < window.beta && !children.is_empty() {
            let child = self.take_next(node, children, best.score == -INFINITY, horizon);
            if children.len() < late_from
                && let Some(score) =
                    self.dismiss_late_move(node, &child, window.raised_to(best.score).alpha, horizon)?
            {
                best.score = best.score.max(score);
            } else {
                self.try_child(node, &child, &mut best, window, horizon)?;
            }
        }
        Ok(best)
    }

    /// The child of the highest rank; but after the eldest, those that other threads are busy with come last.
    #[inline(always)]
    fn take_next<V: Variant>(
        &self,
        node: Node<V>,
        children: &mut Children<V::Bits>,
        eldest: bool,
        horizon: Horizon,
    ) -> Child<V::Bits> {
        let is_free = |child: &Child<V::Bits>| eldest || !self.is_taken(child.of(node), horizon.nearer());
        let next = (0..children.len()).max_by_key(|&index| (is_free(&children[index]), children[index].rank));
        children.swap_remove(next.unwrap_or_default())
    }

    /// After the first move, a null window asks whether a move is any better, and only one that is gets a value.
    #[inline(always)]
    fn try_child<V: Variant>(
        &mut self,
        node: Node<V>,
        child: &Child<V::Bits>,
        best: &mut Best,
        window: Window,
        horizon: Horizon,
    ) -> Result<(), Interrupt> {
        let (next, window) = (child.of(node), window.raised_to(best.score));
        let asked = if best.score == -INFINITY { window } else { Window::above(window.alpha) };
        let mut score = -self.search(next, -asked, horizon.nearer())?;
        if asked != window && window.contains(score) {
            score = -self.search(next, -window, horizon.nearer())?;
        }
        if score > best.score {
            *best = Best { score, cell: child.cell };
        }
        Ok(())
    }
}
