//! Measuring how well shallow searches foretell deep ones, for the selective search.

use fastrand::Rng;
use rules::BoardSize;

use super::Care;
use super::games::Sample;
use super::regression::Regression;
use crate::board::{Node, Variant};
use crate::eval::{Evaluator, Forecast, SPREAD_TERMS, Spread};
use crate::score::in_discs;
use crate::search::{Confidence, Horizon, Limits, Search, Table};

const POSITIONS: usize = 1500;
const TABLE_BYTES: usize = 1 << 20;

/// Keeps the equations solvable when a term was never met.
const RIDGE: f64 = 0.01;

/// The standard deviation of a normal distribution over its mean absolute deviation.
const SIGMA_PER_MEAN_ERROR: f32 = 1.253;

pub(super) fn measure<V: Variant>(
    evaluator: Evaluator,
    start: Node<V>,
    samples: &[Sample<V::Bits>],
    care: Care,
    dice: &mut Rng,
) -> Spread {
    let mut regression = Regression::new();
    for sample in dice.choose_multiple(samples.iter(), POSITIONS) {
        let search = Search { evaluator, table: &mut Table::new(TABLE_BYTES), limits: Limits::default() };
        compare_depths(search, sample.node(start), care, &mut regression);
    }
    Spread(regression.solve(RIDGE))
}

/// Searches one position at every depth with no pruning, and notes how far each is from those before.
fn compare_depths<V: Variant>(
    mut search: Search,
    node: Node<V>,
    care: Care,
    regression: &mut Regression<SPREAD_TERMS>,
) {
    let (size, left) = (node.variant.size(), node.moves_left() as u8);
    let deepest = care.depth.saturating_add(if size <= BoardSize::STANDARD { 3 } else { 2 });
    let to_the_end = (8..=care.exact_from.saturating_add(5)).contains(&left.into()).then_some(left);
    let mut values: Vec<(u8, f32)> = Vec::new();
    for deep in (0..=deepest.min(left - 1)).chain(to_the_end) {
        let value = search.score(node, Horizon { depth: deep, confidence: Confidence::Certain }).map_or(0.0, in_discs);
        for &(shallow, guess) in values.iter().filter(|&&(shallow, _)| shallow % 2 == deep % 2 && 2 * shallow <= deep) {
            let forecast =
                Forecast { openness: f32::from(left) / f32::from(size.area()), shallow, deep, solving: deep == left };
            regression.add(&forecast.terms(), SIGMA_PER_MEAN_ERROR * (value - guess).abs());
        }
        values.push((deep, value));
    }
}
