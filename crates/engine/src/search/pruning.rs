//! Ways to answer a null-window search without searching the moves.

use super::horizon::{Confidence, Horizon};
use super::ordering::Children;
use super::{Interrupt, Worker};
use crate::board::{Bits, Cell, Node, Variant};
use crate::eval::Forecast;
use crate::score::{DISC, INFINITY, MARGIN_STEP, Score, Window, margin_at_most};
use crate::solver::stability_cut;

impl Worker<'_> {
    /// A bound on one side of `alpha` or the other, if one is plain or likely enough.
    #[inline(always)]
    pub(super) fn prune<V: Variant>(
        &mut self,
        node: Node<V>,
        alpha: Score,
        horizon: Horizon,
    ) -> Result<Option<Score>, Interrupt> {
        if !node.is_solved_by(horizon) {
            return self.probable_cut(node, [alpha, alpha + 1], horizon);
        }
        if let Some(ceiling) = stability_cut(node, alpha) {
            return Ok(Some(ceiling));
        }
        let below = margin_at_most(alpha);
        self.probable_cut(node, [below, below + MARGIN_STEP], horizon)
    }

    /// Buro's ProbCut: says `low` or `high` if a shallow search lands beyond it by more than its likely error.
    #[inline(always)]
    fn probable_cut<V: Variant>(
        &mut self,
        node: Node<V>,
        [low, high]: [Score; 2],
        horizon: Horizon,
    ) -> Result<Option<Score>, Interrupt> {
        let (Some(sigmas), true) = (horizon.confidence.sigmas(), horizon.depth >= 3) else { return Ok(None) };
        // Where a stock ends the game early, the errors are not those that were measured.
        if node.moves_left() < node.empties().count() && node.moves_left() < u32::from(horizon.depth) + 4 {
            return Ok(None);
        }
        let forecast = forecast(node, horizon);
        let error = (sigmas * self.evaluator.spread().of(forecast) * DISC as f32) as Score;
        let shallow = Horizon { depth: forecast.shallow, confidence: horizon.confidence.min(Confidence::Usual) };
        let (middle, estimate) = (low.midpoint(high), self.evaluate(node));
        // At a glance, the position must at least lean that way.
        if estimate > middle && middle + error < INFINITY {
            let bar = middle + error;
            if self.search(node, Window::above(bar), shallow)? > bar {
                return Ok(Some(high));
            }
        }
        if estimate <= middle && middle - error > -INFINITY {
            let bar = middle - error;
            if self.search(node, Window::above(bar), shallow)? <= bar {
                return Ok(Some(low));
            }
        }
        Ok(None)
    }

    /// A move that the table already shows to be good enough (an enhanced transposition cut-off).
    #[inline(always)]
    pub(super) fn known_refutation<V: Variant>(
        &self,
        node: Node<V>,
        children: &Children<V::Bits>,
        window: Window,
        horizon: Horizon,
    ) -> Option<(Cell, Score)> {
        let least = if node.is_solved_by(horizon) { 13 } else { 5 };
        if !window.is_null() || horizon.depth < least {
            return None;
        }
        for child in children {
            let known = self.table.get(child.of(node).key()).and_then(|entry| entry.answer(-window, horizon.nearer()));
            if let Some(score) = known.filter(|score| -score >= window.beta) {
                return Some((child.cell, -score));
            }
        }
        None
    }
}

/// The shallow search that stands in for this one. It ends on the same side's move.
#[inline(always)]
fn forecast<V: Variant>(node: Node<V>, horizon: Horizon) -> Forecast {
    let (deep, solving) = (horizon.depth, node.is_solved_by(horizon));
    let shallow = if solving { deep.saturating_sub(8) / 4 } else { deep / 4 } * 2 + deep % 2;
    let openness = node.empties().count() as f32 / f32::from(node.variant.size().area());
    Forecast { openness, shallow, deep, solving }
}
