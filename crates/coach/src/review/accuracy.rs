//! How well a side chose, measured against choosing blindly in the same positions.
//!
//! Discs alone would flatter weak play wherever a move can lose only a few: on a large board, and in a lost game.

use engine::MoveValue;
use rules::{BoardSize, Square};

use super::Verdict;

/// The accuracy of losing just as much as random moves would have.
const BLIND_PLAY: f32 = 1.0 / 3.0;

/// From 0 to 100. `None` without a move.
pub(super) fn over<'a>(verdicts: impl Iterator<Item = &'a Verdict>) -> Option<f32> {
    let losses =
        verdicts.map(|verdict| (verdict.loss(), verdict.blind_loss * correction(verdict.position.rules().size)));
    let (lost, blind) = losses.reduce(|a, b| (a.0 + b.0, a.1 + b.1))?;
    Some(100.0 * BLIND_PLAY.powf(if lost > 0.0 { lost / blind } else { 0.0 }))
}

/// By the review's deeper search, random moves lose a tenth more than a glance expects, or above 8×8 a tenth less.
fn correction(size: BoardSize) -> f32 {
    if size > BoardSize::STANDARD { 0.9 } else { 1.1 }
}

/// The mean loss of all the moves: the verdict's own word for its two, and a glance, best first, for the rest.
pub(super) fn blind_loss(verdict: &Verdict, glance: &[MoveValue]) -> f32 {
    let is_other = |square: Square| square != verdict.played && square != verdict.best;
    let others = glance.iter().filter(|other| is_other(other.square)).map(|other| glance[0].value - other.value);
    (verdict.loss() + others.sum::<f32>()) / glance.len() as f32
}
