//! A position in the search tree.

use rules::{Board, Goal, Side};

use super::{Bits, Cell, Grid, Variant};
use crate::score::{DISC, Score};

/// A position from the mover's side. Unlike in [`rules::Position`], a pass is a step of its own.
#[derive(Clone, Copy)]
pub(crate) struct Node<V: Variant> {
    pub(crate) own: V::Bits,
    pub(crate) other: V::Bits,
    pub(crate) variant: V,
}

impl<V: Variant> Node<V> {
    pub(super) fn new(board: &Board, mover: Side, variant: V) -> Self {
        let [own, other] = [mover, !mover].map(|side| V::Bits::from_squares(board.discs(side).iter()));
        Self { own, other, variant }
    }

    #[inline(always)]
    pub(crate) fn empties(self) -> V::Bits {
        self.variant.geometry().area ^ (self.own | self.other)
    }

    /// The most moves that the game can still have.
    #[inline(always)]
    pub(crate) fn moves_left(self) -> u32 {
        let [own, other] = self.variant.stocks();
        self.empties().count().min(u32::from(own) + u32::from(other))
    }

    /// Whether the stocks will run out before the board fills.
    #[inline(always)]
    pub(crate) fn ends_early(self) -> bool {
        !V::STANDARD && self.moves_left() < self.empties().count()
    }

    #[inline(always)]
    pub(crate) fn moves(self) -> V::Bits {
        if self.variant.stocks()[0] == 0 {
            return V::Bits::default();
        }
        V::Bits::outflanks(self.variant.cpu(), self.own, self.other) & self.empties()
    }

    #[inline(always)]
    pub(crate) fn flips(self, cell: Cell) -> V::Bits {
        V::Bits::flips(self.variant.cpu(), self.own, self.other, cell)
    }

    #[inline(always)]
    pub(crate) fn play(self, cell: Cell) -> Self {
        self.play_flipping(cell, self.flips(cell))
    }

    #[inline(always)]
    pub(crate) fn play_flipping(self, cell: Cell, flips: V::Bits) -> Self {
        let other = self.own ^ flips ^ V::Bits::single(cell);
        Self { own: self.other ^ flips, other, variant: self.variant.next_turn(1) }
    }

    #[inline(always)]
    pub(crate) fn pass(self) -> Self {
        Self { own: self.other, other: self.own, variant: self.variant.next_turn(0) }
    }

    /// This node if the mover has a move, or else the one after its pass, or `None` if the game is over.
    pub(crate) fn playable(self) -> Option<Self> {
        [self, self.pass()].into_iter().find(|node| !node.moves().is_empty())
    }

    /// How many more discs the mover has; how many fewer, where fewest wins.
    #[inline(always)]
    pub(crate) fn lead(self) -> i32 {
        let lead = self.own.count().cast_signed() - self.other.count().cast_signed();
        if self.variant.goal() == Goal::Most { lead } else { -lead }
    }

    /// The mover's margin if the game ends here: the empty squares go to the winner.
    #[inline(always)]
    pub(crate) fn final_score(self) -> Score {
        let lead = self.lead();
        DISC * (lead + lead.signum() * self.empties().count().cast_signed())
    }

    /// A hash of the discs and the rules.
    #[inline(always)]
    pub(crate) fn key(self) -> u64 {
        let mut key = 0x243f_6a88_85a3_08d3;
        if !V::STANDARD {
            // A stock that outlasts the board is as good as any other that does.
            let [own, other] = self.variant.stocks().map(|stock| u64::from(self.empties().count().min(stock.into())));
            key = mix(key
                ^ own
                ^ other << 16
                ^ u64::from(self.variant.size().get()) << 32
                ^ (self.variant.goal() as u64) << 40);
        }
        for (own, other) in self.own.words().iter().zip(self.other.words()) {
            key = mix(mix(key ^ own) ^ other);
        }
        key
    }
}

#[inline(always)]
fn mix(word: u64) -> u64 {
    let product = u128::from(word) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
