//! Why a move was bad. A reason is something that happens in the line played and does not in the best one.

use std::fmt;

use rules::{Goal, Position, Square, SquareSet, Step};
use serde::{Deserialize, Serialize};

use super::Verdict;
use super::fork::{Fork, HORIZON};
use super::shapes::{LARGEST_REGION, corners, edge_of, region_of};

/// A harm that follows the move played, and not the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cause {
    /// The opponent takes a corner, and not in trade for another.
    GaveUpCorner,
    /// The opponent answers on an edge that this move opened, and gains there.
    OpenedEdge,
    /// After the answer, the mover has few moves: at most half as many as after the best one.
    TooFewMoves,
    /// The opponent gets the last move in a small region of empty squares.
    LostLastMove,
}

/// Why a move was bad, of four causes. An [`Explanation`](super::Explanation) knows many more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// The kind of harm.
    pub cause: Cause,
    /// What to mark: the corner, the opponent's part of the edge, the moves that are left, or the region.
    pub squares: SquareSet,
    /// The moves that show it, from the one played on.
    pub line: Vec<Square>,
}

impl Cause {
    /// Every cause, in the order declared.
    pub const ALL: [Self; 4] = [Self::GaveUpCorner, Self::OpenedEdge, Self::TooFewMoves, Self::LostLastMove];

    /// The message key of its explanation.
    pub fn key(self) -> &'static str {
        ["reason-gave-up-corner", "reason-opened-edge", "reason-too-few-moves", "reason-lost-last-move"][self as usize]
    }
}

/// As the command line spells it.
impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key().trim_start_matches("reason-"))
    }
}

impl Reason {
    pub(super) fn find(verdict: &Verdict) -> Option<Self> {
        let Verdict { position, exact, played_line, best_line, .. } = verdict;
        let fork = Fork::new(position, played_line, best_line, *exact)?;
        // Where the fewest discs win, corners, edges and last moves are no prize.
        if position.rules().goal == Goal::Fewest {
            return fork.too_few_moves();
        }
        fork.gave_up_corner()
            .or_else(|| fork.lost_last_move())
            .or_else(|| fork.too_few_moves())
            .or_else(|| fork.opened_edge())
    }
}

impl Fork {
    /// A reason that is shown by the line played, up to and with the move at `index`.
    fn reason(&self, cause: Cause, squares: SquareSet, index: usize) -> Reason {
        Reason { cause, squares, line: self.played[..=index].iter().map(|step| step.played.square).collect() }
    }

    /// The squares that the opponent could not reach before the move, nor after the best one.
    fn opened(&self) -> SquareSet {
        let reach = |position: &Position| position.board().moves(!self.mover);
        let after = |line: &[Step]| line.first().map_or(SquareSet::EMPTY, |step| reach(&step.after));
        after(&self.played) - after(&self.best) - reach(&self.position)
    }

    /// The opponent takes a corner that the best line denies them, and it is not merely traded for another.
    pub(super) fn gave_up_corner(&self) -> Option<Reason> {
        let corners = corners(self.size());
        let length = self.played.len().min(self.best.len());
        let held = |line: &[Step], side| Some(line[..length].last()?.after.board().discs(side) & corners);
        let (lost, lost_anyway) = (held(&self.played, !self.mover)?, held(&self.best, !self.mover)?);
        let (won, won_anyway) = (held(&self.played, self.mover)?, held(&self.best, self.mover)?);
        if lost.len() + won_anyway.len() <= lost_anyway.len() + won.len() {
            return None;
        }
        // A strong player often leaves a corner that cannot run away until later.
        let is_plain = |index: usize, corner| index < HORIZON || self.opened().contains(corner);
        let mut squares = self.played.iter().map(|step| step.played.square).enumerate();
        let (index, corner) = squares.find(|&(index, at)| (lost - lost_anyway).contains(at) && is_plain(index, at))?;
        Some(self.reason(Cause::GaveUpCorner, SquareSet::from_iter([corner]), index))
    }

    /// The opponent answers on an edge square that only this move lets them reach, and gains on that edge.
    pub(super) fn opened_edge(&self) -> Option<Reason> {
        let answer = self.played.get(1).filter(|step| step.played.side != self.mover)?;
        let (square, opponent) = (answer.played.square, !self.mover);
        let edge = edge_of(square, self.size())?;
        // Beside an opened corner, the edge is not the story.
        let is_new =
            self.opened().contains(square) && !self.size().corners().iter().any(|&at| self.opened().contains(at));
        let length = self.played.len().min(self.best.len());
        let held = |step: &Step| step.after.board().discs(opponent) & edge;
        let gains = held(&self.played[length - 1]).len() > held(&self.best[length - 1]).len();
        (is_new && gains).then(|| self.reason(Cause::OpenedEdge, held(answer), 1))
    }

    /// After the opponent's answer the mover has only a few moves, and would have had at least twice as many.
    fn too_few_moves(&self) -> Option<Reason> {
        let choice = |line: &[Step]| {
            let answer = line.get(1).filter(|step| step.played.side != self.mover && step.after.turn().is_some())?;
            Some(if answer.after.turn() == Some(self.mover) { answer.after.legal_moves() } else { SquareSet::EMPTY })
        };
        let (left, instead) = (choice(&self.played)?, choice(&self.best)?);
        let is_few = left.len() <= u16::from(self.size().get() / 2) && instead.len() >= 2 * left.len().max(1);
        (is_few && instead.len() >= left.len() + 2).then(|| self.reason(Cause::TooFewMoves, left, 1))
    }

    /// The opponent fills the region that was played in, or should have been; in the best line the mover does.
    pub(super) fn lost_last_move(&self) -> Option<Reason> {
        if !self.exact {
            return None;
        }
        [self.played.first()?, self.best.first()?].into_iter().find_map(|first| {
            let region = region_of(first.played.square, self.position.board().empties());
            let last_in = |line: &[Step]| line.iter().rposition(|step| region.contains(step.played.square));
            let (index, best_index) = (last_in(&self.played)?, last_in(&self.best)?);
            let changes_hands =
                self.played[index].played.side != self.mover && self.best[best_index].played.side == self.mover;
            (changes_hands && region.len() <= LARGEST_REGION).then(|| self.reason(Cause::LostLastMove, region, index))
        })
    }
}
