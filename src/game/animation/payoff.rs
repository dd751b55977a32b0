//! How much a move is worth cheering. The effects, the moods, the talk and the sounds all follow this one judgement.

use bevy::prelude::*;
use rules::{BoardSize, Direction, Goal, Move, Position, Side, Square};

use super::flips::MoveShown;
use crate::game::validation::{BoardRewound, MovePlayed, SessionStarted};

/// In the opening the lead changes with every move. It is news only after it has been held for so many.
const LEAD_WORTH_TAKING: u16 = 6;

/// A move's animation begins.
#[derive(Message, Clone, Copy)]
pub(crate) struct Payoff {
    pub(crate) played: Move,
    pub(crate) after: Position,
    pub(crate) haul: Haul,
    pub(crate) is_corner: bool,
    /// Who has taken a lead that the other side had long held.
    pub(crate) new_leader: Option<Side>,
    pub(crate) is_wipe_out: bool,
}

/// How many discs a move has turned, for its size of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Haul {
    Small,
    Fair,
    Big,
    Huge,
}

/// From the disc that was placed to the one that closes a run of captured discs.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    pub(crate) from: Square,
    pub(crate) to: Square,
}

#[derive(Default)]
pub(super) struct Lead {
    side: Option<Side>,
    moves: u16,
}

impl Haul {
    fn of(flips: u16, size: BoardSize) -> Self {
        let side = u16::from(size.get());
        let big = (side * 3 / 8).max(5);
        match flips {
            _ if flips >= big + side / 5 => Self::Huge,
            _ if flips >= big => Self::Big,
            3.. => Self::Fair,
            _ => Self::Small,
        }
    }
}

impl Line {
    pub(crate) fn length(self) -> u8 {
        self.from.distance(self.to)
    }
}

impl Payoff {
    /// Whom a capture or a corner helps. Where the fewest discs win, that is not the mover.
    pub(crate) fn gainer(&self) -> Side {
        if self.after.rules().goal == Goal::Most { self.played.side } else { !self.played.side }
    }

    pub(crate) fn is_notable(&self) -> bool {
        self.is_corner || self.haul >= Haul::Big
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        let Move { square: from, flips, .. } = self.played;
        Direction::ALL.into_iter().filter_map(move |direction| {
            let line = Line { from, to: from.ray(direction).find(|&square| !flips.contains(square))? };
            (line.length() > 1).then_some(line)
        })
    }
}

impl Lead {
    /// Returns who has taken over, if that is news.
    fn follow(&mut self, position: &Position) -> Option<Side> {
        let count = |side| position.board().count(side);
        let has_most = Side::BOTH.into_iter().find(|&side| count(side) > count(!side));
        let leader = has_most.map(|side| if position.rules().goal == Goal::Most { side } else { !side });
        if leader.is_none() || leader == self.side {
            self.moves += 1;
            return None;
        }
        let lost = std::mem::replace(self, Self { side: leader, moves: 1 });
        leader.filter(|_| lost.side.is_some() && lost.moves >= LEAD_WORTH_TAKING)
    }
}

pub(super) fn judge_moves(
    mut shown: MessageReader<MoveShown>,
    mut started: MessageReader<SessionStarted>,
    mut rewound: MessageReader<BoardRewound>,
    mut lead: Local<Lead>,
    mut payoffs: MessageWriter<Payoff>,
) {
    if started.read().count() + rewound.read().count() > 0 {
        *lead = default();
    }
    for &MoveShown(MovePlayed { played, after }) in shown.read() {
        let size = after.rules().size;
        payoffs.write(Payoff {
            played,
            after,
            haul: Haul::of(played.flips.len(), size),
            is_corner: size.corners().contains(&played.square),
            new_leader: lead.follow(&after),
            is_wipe_out: after.board().count(!played.side) == 0,
        });
    }
}
