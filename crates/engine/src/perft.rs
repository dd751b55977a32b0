//! Counting the game tree, which checks and times the move generator.

use rules::Position;

use crate::board::{Bits, Grid, Node, Task, Variant, accelerated, dispatch};

/// The leaves of the game tree `depth` plies down. A pass is a ply, and a finished game is a leaf.
pub fn perft(position: &Position, depth: u8) -> u64 {
    let passes = u8::from(position.passed().is_some());
    dispatch(position, Perft(depth.saturating_sub(passes)))
}

struct Perft(u8);

impl Task for Perft {
    type Output = u64;

    fn run<V: Variant>(self, node: Node<V>) -> u64 {
        accelerated!(self.leaves(node))
    }
}

impl Perft {
    #[inline(always)]
    fn leaves<V: Variant>(self, node: Node<V>) -> u64 {
        match self.0 {
            0 => 1,
            1 => last_ply(node),
            2 => sum_over_children(node, last_ply),
            depth => sum_over_children(node, |child| Self(depth - 1).run(child)),
        }
    }
}

/// The last ply is counted, not played. A pass and a finished game are both one leaf.
#[inline(always)]
fn last_ply<V: Variant>(node: Node<V>) -> u64 {
    node.moves().count().max(1).into()
}

#[inline(always)]
fn sum_over_children<V: Variant>(node: Node<V>, count: impl Fn(Node<V>) -> u64) -> u64 {
    let moves = node.moves();
    if moves.is_empty() {
        return if node.pass().moves().is_empty() { 1 } else { count(node.pass()) };
    }
    let mut sum = 0;
    for cell in moves.cells() {
        sum += count(node.play(cell));
    }
    sum
}
