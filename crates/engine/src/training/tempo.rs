//! Measuring what it is worth to have the move at the end of a search.
//!
//! A search ends in the position that the last move made look best, so it overrates that move, and values swing with
//! each move of depth. Games do not show this, since their positions were not picked in that way.

use super::games::Sample;
use crate::board::{Bits, Node, Variant};
use crate::eval::Evaluator;
use crate::eval::net::STAGES;
use crate::score::{DISC, Score, in_discs};
use crate::search::{Confidence, Horizon, Limits, Search, Table};

/// One ends on each side's move.
const DEPTHS: [u8; 2] = [5, 6];
const SEARCHES_PER_STAGE: usize = 1200;
const TABLE_BYTES: usize = 1 << 16;

/// Games that are as good as decided would only add noise.
const CLOSE: Score = 16 * DISC;

/// For each count of empty squares, what the mover's value lacks when a search ends there.
pub(super) fn measure<V: Variant>(
    evaluator: Evaluator,
    start: Node<V>,
    samples: &[Sample<V::Bits>],
) -> [Score; STAGES] {
    let mut search = Search { evaluator, table: &mut Table::new(TABLE_BYTES), limits: Limits::default() };
    let mut misses = [const { Vec::new() }; STAGES];
    for (sample, depth) in samples.iter().flat_map(|sample| DEPTHS.map(|depth| (sample, depth))) {
        let node = sample.node(start);
        let Some(stage) = node.empties().count().checked_sub(depth.into()).filter(|&stage| stage > 0) else { continue };
        let misses = &mut misses[stage as usize];
        if misses.len() < SEARCHES_PER_STAGE && evaluator.evaluate(node).abs() < CLOSE {
            let value = search.score(node, Horizon { depth, confidence: Confidence::Usual }).map_or(0.0, in_discs);
            misses.push(if depth % 2 == 0 { sample.label - value } else { value - sample.label });
        }
    }
    // The searches that a stage lacks count as having missed nothing.
    misses.map(|misses| (DISC as f32 * misses.iter().sum::<f32>() / SEARCHES_PER_STAGE as f32) as Score)
}
