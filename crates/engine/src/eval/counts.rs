//! What the evaluation counts over the whole board, beside its patterns.

use rules::BoardSize;

use crate::board::{Bits, Node, Variant};

pub(crate) const COUNTS: usize = 16;

/// Mobility and frontier; and where the patterns do not cover the board, discs, stability and edges as well.
#[inline(always)]
pub(crate) fn counts<V: Variant>(node: Node<V>, own_moves: V::Bits, other_moves: V::Bits) -> [i32; COUNTS] {
    let (cpu, geometry, empties) = (node.variant.cpu(), node.variant.geometry(), node.empties());
    let (own, other) = (count(own_moves), count(other_moves));
    let mut counts = [0; COUNTS];
    counts[..7].copy_from_slice(&[
        1,
        own - other,
        own + other,
        // The last few moves are worth far more than the rest.
        4 - own.min(4),
        4 - other.min(4),
        count(own_moves & geometry.corners),
        count(other_moves & geometry.corners),
    ]);
    counts[7] = count(node.other.neighbours(cpu) & empties) - count(node.own.neighbours(cpu) & empties);
    if node.variant.size() != BoardSize::STANDARD {
        let safe = !(geometry.by_corners | geometry.by_edges);
        counts[8..].copy_from_slice(&[
            lead_in(node, geometry.area),
            lead_in(node, geometry.edges),
            lead_in(node, geometry.by_edges),
            lead_in(node, empties.neighbours(cpu)),
            count(node.own.anchored(cpu, geometry.area)) - count(node.other.anchored(cpu, geometry.area)),
            count(own_moves & safe) - count(other_moves & safe),
            count(own_moves & geometry.edges) - count(other_moves & geometry.edges),
            32 * (own - other) / (own + other + 2),
        ]);
    }
    counts
}

#[inline(always)]
fn lead_in<V: Variant>(node: Node<V>, region: V::Bits) -> i32 {
    count(node.own & region) - count(node.other & region)
}

#[inline(always)]
fn count(bits: impl Bits) -> i32 {
    bits.count().cast_signed()
}
