//! What the evaluation counts over the whole board, beside its patterns.

use rules::BoardSize;

use crate::board::{Bits, Node, Variant};

pub(crate) const COUNTS: usize = 24;

/// Mobility and frontier; and where the patterns cannot tell the rest, where the discs and the moves lie as well.
#[inline(always)]
pub(crate) fn counts<V: Variant>(node: Node<V>, own_moves: V::Bits, other_moves: V::Bits) -> [i32; COUNTS] {
    let (cpu, geometry, empties) = (node.variant.cpu(), node.variant.geometry(), node.empties());
    let (own, other) = (count(own_moves), count(other_moves));
    let (by_own, by_other) = (node.own.neighbours(cpu), node.other.neighbours(cpu));
    let mut counts = [0; COUNTS];
    counts[..8].copy_from_slice(&[
        1,
        own - other,
        own + other,
        // The last few moves are worth far more than the rest.
        4 - own.min(4),
        4 - other.min(4),
        count(own_moves & geometry.corners),
        count(other_moves & geometry.corners),
        count(by_other & empties) - count(by_own & empties),
    ]);
    if node.variant.size() != BoardSize::STANDARD || node.ends_early() {
        let (discs, moves, contested) = ([node.own, node.other], [own_moves, other_moves], own_moves & other_moves);
        let by_empties = empties.neighbours(cpu);
        // A move into a nook, or better a hole, opens no new ground to the opponent.
        let (nooks, holes) = (!(empties & !(by_own | by_other)).neighbours(cpu), !by_empties);
        counts[8..].copy_from_slice(&[
            lead(discs, geometry.area),
            lead(discs, geometry.edges),
            lead(discs, geometry.by_edges),
            lead(discs, by_empties),
            count(node.own.anchored(cpu, geometry.area)) - count(node.other.anchored(cpu, geometry.area)),
            lead(moves, !(geometry.by_corners | geometry.by_edges)),
            lead(moves, geometry.edges),
            32 * (own - other) / (own + other + 2),
            count(contested),
            lead(moves, holes),
            count(contested & holes) % 2,
            lead(moves, nooks),
            lead(moves, geometry.by_corners),
            count(contested & nooks),
            lead(discs, geometry.by_edges & by_empties),
            lead(moves, geometry.edges & nooks),
        ]);
    }
    counts
}

/// How many more the mover has within a region.
#[inline(always)]
fn lead<B: Bits>([own, other]: [B; 2], region: B) -> i32 {
    count(own & region) - count(other & region)
}

#[inline(always)]
fn count(bits: impl Bits) -> i32 {
    bits.count().cast_signed()
}
