//! Counting the game tree, which checks and times the move generator.

use rules::Position;

use crate::board::{Bits, Cpu, Grid, Node, Task, Variant, accelerated, dispatch};

/// The leaves of the game tree `depth` plies down. A pass is a ply, and a finished game is a leaf.
pub fn perft(position: &Position, depth: u8) -> u64 {
    let passes = u8::from(position.passed().is_some());
    dispatch(position, Perft(depth.saturating_sub(passes)))
}

/// So many nodes are expanded together. The processor overlaps their work, which it cannot do along one descent.
const BATCH: usize = 32;

struct Perft(u8);

impl Task for Perft {
    type Output = u64;

    fn run<V: Variant>(self, node: Node<V>) -> u64 {
        match usize::from(self.0) {
            0 => 1,
            depth => leaves(node.variant.cpu(), &[node], &mut vec![Vec::new(); depth - 1]),
        }
    }
}

/// `plies` has a list to work in for each ply but the last.
fn leaves<V: Variant>(cpu: impl Cpu, nodes: &[Node<V>], plies: &mut [Vec<Node<V>>]) -> u64 {
    let Some((children, deeper)) = plies.split_first_mut() else {
        return accelerated!(cpu => count_last_ply(nodes));
    };
    let below = |batch| {
        let finished = accelerated!(cpu => expand(batch, children));
        finished + leaves(cpu, children, deeper)
    };
    nodes.chunks(BATCH).map(below).sum()
}

/// The last ply is counted, not played. A pass and a finished game are both one leaf.
#[inline(always)]
fn count_last_ply<V: Variant>(nodes: &[Node<V>]) -> u64 {
    let mut sum = 0;
    for node in nodes {
        sum += u64::from(node.moves().count().max(1));
    }
    sum
}

/// Replaces `children` with those of the batch, and counts the finished games, which have none.
#[inline(always)]
fn expand<V: Variant>(batch: &[Node<V>], children: &mut Vec<Node<V>>) -> u64 {
    let mut all_moves = [V::Bits::default(); BATCH];
    for (moves, node) in all_moves.iter_mut().zip(batch) {
        *moves = node.moves();
    }
    children.clear();
    let mut finished = 0;
    for (moves, node) in all_moves.into_iter().zip(batch) {
        for cell in moves.cells() {
            children.push(node.play(cell));
        }
        if moves.is_empty() {
            match node.playable() {
                Some(passed) => children.push(passed),
                None => finished += 1,
            }
        }
    }
    finished
}
