//! Ways to answer a null-window search without searching every move in full.

use rules::BoardSize;

use super::horizon::{Confidence, Horizon};
use super::ordering::{Child, Children};
use super::tree::SHALLOW_DEPTH;
use super::{Interrupt, Worker};
use crate::board::{Bits, Cell, Node, Variant};
use crate::eval::Forecast;
use crate::score::{DISC, INFINITY, MARGIN_STEP, Score, Window, margin_at_most};
use crate::solver::{self, stability_cut};

/// The least depths at which it pays to look every child up before searching any.
const LOOK_UP_DEPTH: u8 = 5;
const LOOK_UP_ENDGAME_DEPTH: u8 = solver::MOST_EMPTIES as u8 + 2;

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
        // Once one move is known to win the whole board, no other needs a search.
        let whole_board = DISC * Score::from(node.variant.size().area());
        if !(-whole_board..whole_board).contains(&alpha) {
            return Ok(Some(alpha.clamp(-whole_board, whole_board)));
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
        let Some(sigmas) = required_sigmas(node, horizon).filter(|_| horizon.depth > SHALLOW_DEPTH) else {
            return Ok(None);
        };
        let forecast = forecast(node, horizon);
        let error = self.likely_error(forecast, sigmas);
        let shallow = Horizon { depth: forecast.shallow, confidence: horizon.confidence.min(Confidence::Usual) };
        // Only the side to which the position leans at a glance is worth a try.
        let middle = low.midpoint(high);
        let leans_high = self.evaluate(node) > middle;
        let (bar, verdict) = if leans_high { (middle + error, high) } else { (middle - error, low) };
        if bar.abs() >= INFINITY {
            return Ok(None);
        }
        let is_high = self.search(node, Window::above(bar), shallow)? > bar;
        Ok((is_high == leans_high).then_some(verdict))
    }

    /// The same for the last moves of a search, where the evaluation itself is the shallow search.
    #[inline(always)]
    pub(super) fn cut_at_a_glance<V: Variant>(
        &mut self,
        node: Node<V>,
        window: Window,
        horizon: Horizon,
    ) -> Option<Score> {
        let sigmas = required_sigmas(node, horizon).filter(|_| horizon.depth > 0 && window.is_null())?;
        let error = self.likely_error(forecast(node, Horizon { depth: SHALLOW_DEPTH, ..horizon }), sigmas);
        let glance = self.evaluate(node);
        if glance - error >= window.beta {
            Some(window.beta)
        } else {
            (glance + error <= window.alpha).then_some(window.alpha)
        }
    }

    /// A bound on a move of low rank, if it fails to beat `alpha` in a search two moves shorter. It pays only among
    /// the many moves of a large board.
    #[inline(always)]
    pub(super) fn dismiss_late_move<V: Variant>(
        &mut self,
        node: Node<V>,
        child: &Child<V::Bits>,
        alpha: Score,
        horizon: Horizon,
    ) -> Result<Option<Score>, Interrupt> {
        if node.variant.size() <= BoardSize::STANDARD
            || node.is_solved_by(horizon)
            || required_sigmas(node, horizon).is_none()
        {
            return Ok(None);
        }
        let score = -self.search(child.of(node), -Window::above(alpha), horizon.nearer().nearer().nearer())?;
        Ok((score <= alpha).then_some(score))
    }

    #[inline(always)]
    fn likely_error(&self, forecast: Forecast, sigmas: f32) -> Score {
        (sigmas * self.evaluator.spread().of(forecast) * DISC as f32) as Score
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
        let least = if node.is_solved_by(horizon) { LOOK_UP_ENDGAME_DEPTH } else { LOOK_UP_DEPTH };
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

/// The standard errors that a guess must be clear by, if guessing is allowed. No shallow search foresees the end of a
/// game that the stocks cut short, where one disc can win the whole board.
#[inline(always)]
fn required_sigmas<V: Variant>(node: Node<V>, horizon: Horizon) -> Option<f32> {
    horizon.confidence.sigmas().filter(|_| !(node.ends_early() && node.moves_left() < u32::from(horizon.depth) + 4))
}

/// The shallow search that stands in for this one. It ends on the same side's move.
#[inline(always)]
fn forecast<V: Variant>(node: Node<V>, horizon: Horizon) -> Forecast {
    let (deep, solving) = (horizon.depth, node.is_solved_by(horizon));
    let shallow = deep.saturating_sub(if solving { 8 } else { 0 }) / 4 * 2 + deep % 2;
    let openness = node.empties().count() as f32 / f32::from(node.variant.size().area());
    Forecast { openness, shallow, deep, solving }
}
