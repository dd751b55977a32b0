//! Self-play games with the search's value at each move, their file, and the labels that come from them.
//!
//! A file is `TCSP`, a version, the board's side, the goal, and then four bytes a move: the bit number of its square,
//! 1 if it was random or else 0, and the position's value in sixteenths of a disc as a little-endian `i16`. Each game
//! runs to its end, and the next follows.

use rules::{BoardSize, Goal};

use crate::board::{Bits, Cell, Node, Variant};
use crate::header::{BadFile, Contents, Header};
use crate::score::in_discs;

const HEADER: Header = Header { magic: *b"TCSP", version: 1, holds: "self-play games" };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Ply {
    pub(super) cell: Cell,
    pub(super) random: bool,
    /// Of the position before the move, for the mover.
    pub(super) value: i16,
}

/// Finished games of one size and goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Games {
    pub(super) size: BoardSize,
    pub(super) goal: Goal,
    pub(super) plies: Vec<Ply>,
}

/// A position, and the margin in discs that it is taken to be worth.
#[derive(Clone, Copy)]
pub(super) struct Sample<B> {
    pub(super) own: B,
    pub(super) other: B,
    pub(super) label: f32,
}

impl<B: Bits> Sample<B> {
    /// Its position, under the rules of `start`.
    #[inline(always)]
    pub(super) fn node<V: Variant<Bits = B>>(&self, start: Node<V>) -> Node<V> {
        Node { own: self.own, other: self.other, ..start }
    }
}

impl Games {
    /// The file that [`from_bytes`](Self::from_bytes) reads: a header, then four bytes a move.
    pub fn to_bytes(&self) -> Vec<u8> {
        let bytes = |ply: &Ply| [ply.cell.0, ply.random.into(), ply.value.to_le_bytes()[0], ply.value.to_le_bytes()[1]];
        HEADER.write(self.size, self.goal, &self.plies.iter().flat_map(bytes).collect::<Vec<u8>>())
    }

    /// Reads a file that [`to_bytes`](Self::to_bytes) wrote. Its moves are not checked until they are fitted to.
    ///
    /// # Errors
    ///
    /// If the bytes are of another kind or version, have a damaged header, or end inside a move.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, BadFile> {
        let Contents { size, goal, body, .. } = HEADER.read(bytes)?;
        let (plies, []) = body.as_chunks() else { return Err(BadFile::Damaged) };
        let ply = |&[cell, random, low, high]: &[u8; 4]| Ply {
            cell: Cell(cell),
            random: random != 0,
            value: i16::from_le_bytes([low, high]),
        };
        Ok(Self { size, goal, plies: plies.iter().map(ply).collect() })
    }

    /// A sample for each move of all these games, which are replayed from `start`. A label takes `later_share`
    /// from the one that followed.
    pub(super) fn samples<V: Variant>(
        all: &[Self],
        start: Node<V>,
        later_share: f32,
    ) -> Result<Vec<Sample<V::Bits>>, BadFile> {
        let mut samples = Vec::with_capacity(all.iter().map(|games| games.plies.len()).sum());
        all.iter().try_for_each(|games| games.label(start, later_share, &mut samples))?;
        Ok(samples)
    }

    fn label<V: Variant>(
        &self,
        start: Node<V>,
        later_share: f32,
        samples: &mut Vec<Sample<V::Bits>>,
    ) -> Result<(), BadFile> {
        if (self.size, self.goal) != (start.variant.size(), start.variant.goal()) {
            return Err(BadFile::WrongKind("self-play games for this size and goal"));
        }
        let (mut node, mut game) = (start, Vec::new());
        for &ply in &self.plies {
            if !node.moves().cells().any(|cell| cell == ply.cell) {
                return Err(BadFile::Damaged);
            }
            let after = node.play(ply.cell);
            let next = after.playable();
            game.push((node, ply, next.is_some_and(|next| next.own == after.own)));
            node = next.unwrap_or(start);
            if next.is_none() {
                label_backwards(&game, later_share, samples);
                game.clear();
            }
        }
        if game.is_empty() { Ok(()) } else { Err(BadFile::Damaged) }
    }
}

/// Temporal-difference labels: each position's own search value, mixed with the label of the one that followed. Later
/// values know more but also hold more luck. Across a random move only the surprise that came after it is passed back,
/// not what the move itself gave away.
fn label_backwards<V: Variant>(game: &[(Node<V>, Ply, bool)], later_share: f32, samples: &mut Vec<Sample<V::Bits>>) {
    // The label and the value of the position that followed.
    let mut later: Option<[f32; 2]> = None;
    for &(node, ply, turn_changes) in game.iter().rev() {
        let (value, sign) = (in_discs(ply.value.into()), if turn_changes { -1.0 } else { 1.0 });
        let surprise = later.map_or(0.0, |[label, next]| sign * label - if ply.random { sign * next } else { value });
        let label = value + later_share * surprise;
        samples.push(Sample { own: node.own, other: node.other, label });
        later = Some([label, value]);
    }
}
