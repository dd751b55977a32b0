//! Reasons that happen at one place: in a corner, on an edge, along a diagonal or in a gap.

use rules::{Position, Side, Square, SquareSet, Step};

use super::{Explanation, Picture, Theme};
use crate::review::Reason;
use crate::review::fork::{Fork, HORIZON};
use crate::review::shapes::{LARGEST_REGION, corner_behind, corners, edge_of, long_lines, moves, only, region_of};

/// What is a reason whatever else happens: losing every disc, or a corner to the very next move.
pub(super) fn sudden(fork: &Fork) -> Option<Explanation> {
    wipe_out(fork).or_else(|| gave_up_corner(fork).filter(|lost| lost.line().len() == 2))
}

/// What is a reason unless it was clearly paid for.
pub(super) fn grave(fork: &Fork) -> Option<Explanation> {
    gave_up_corner(fork).or_else(|| missed_corner(fork)).or_else(|| lost_last_move(fork))
}

/// What good moves often allow too, and so is a reason only where the counts agree.
pub(super) fn small(fork: &Fork) -> Option<Explanation> {
    wedge(fork)
        .or_else(|| lasting(fork, Theme::Diagonal, |position| held_diagonals(position, !fork.mover)))
        .or_else(|| lasting(fork, Theme::UnbalancedEdge, |position| unbalanced_edges(position, fork.mover)))
        .or_else(|| lasting(fork, Theme::LostAccess, |position| closed_gaps(position, fork.mover)))
        .or_else(|| retold(fork, Theme::OpenedEdge, fork.opened_edge()?))
}

/// The same squares, after the same number of moves in both lines.
fn at(fork: &Fork, theme: Theme, index: usize, squares: SquareSet) -> Explanation {
    let picture = |line| Picture::new(line, index, squares);
    Explanation { theme, worse: picture(&fork.played), better: picture(&fork.best) }
}

fn retold(fork: &Fork, theme: Theme, reason: Reason) -> Option<Explanation> {
    Some(at(fork, theme, reason.line.len().checked_sub(1)?, reason.squares))
}

fn gave_up_corner(fork: &Fork) -> Option<Explanation> {
    retold(fork, Theme::GaveUpCorner, fork.gave_up_corner()?)
}

/// The better line runs on to the mover's own last move in the gap.
fn lost_last_move(fork: &Fork) -> Option<Explanation> {
    let reason = fork.lost_last_move()?;
    let last = fork.best.iter().rposition(|step| reason.squares.contains(step.played.square))?;
    let better = Picture::new(&fork.best, last, reason.squares);
    Some(Explanation { better, ..retold(fork, Theme::LostLastMove, reason)? })
}

fn wipe_out(fork: &Fork) -> Option<Explanation> {
    let is_wiped_out = |step: &Step| step.after.board().count(fork.mover) == 0;
    let index = fork.played.iter().take(HORIZON).position(is_wiped_out)?;
    (!fork.best.iter().any(is_wiped_out)).then(|| at(fork, Theme::WipeOut, index, fork.played[index].played.flips))
}

/// The better move takes a corner that the mover then does not get, nor another in its place.
fn missed_corner(fork: &Fork) -> Option<Explanation> {
    let corners = corners(fork.size());
    let corner = only(fork.best[0].played.square) & corners;
    let held = |step: &Step, side| step.after.board().discs(side) & corners;
    let (played, best) = fork.played.iter().zip(&fork.best).next_back()?;
    let is_missed = !(corner - held(played, fork.mover)).is_empty()
        && held(played, fork.mover).len() + held(best, !fork.mover).len()
            < held(best, fork.mover).len() + held(played, !fork.mover).len();
    is_missed.then(|| at(fork, Theme::MissedCorner, 0, corner))
}

/// The opponent plays on an edge between two of the mover's discs, which stay the mover's.
fn wedge(fork: &Fork) -> Option<Explanation> {
    let wedged = |step: &Step| {
        let (square, board) = (step.played.square, step.after.board());
        let beside: SquareSet =
            edge_of(square, board.size())?.iter().filter(|other| other.distance(square) == 1).collect();
        (step.played.side != fork.mover && (beside - board.discs(fork.mover)).is_empty()).then(|| beside | only(square))
    };
    let (index, squares) = fork.pairs().enumerate().find_map(|(index, (played, _))| Some((index, wedged(played)?)))?;
    fork.pairs().all(|(_, best)| wedged(best).is_none()).then(|| at(fork, Theme::Wedge, index, squares))
}

/// The move is an X-square, and the better line has the mover on none.
pub(super) fn x_square(fork: &Fork) -> Option<Explanation> {
    let behind =
        |step: &Step| corner_behind(step.played.square, step.after.board()).filter(|_| step.played.side == fork.mover);
    // On 4×4 the X-squares are the centre.
    let corner = behind(&fork.played[0]).filter(|_| fork.size().get() > 4)?;
    fork.pairs().all(|(_, best)| behind(best).is_none()).then(|| at(fork, Theme::XSquare, 0, only(corner)))
}

/// A shape that arises in the line played and is still there at the horizon, and that the better line never has.
fn lasting(fork: &Fork, theme: Theme, shapes: impl Fn(&Position) -> Vec<SquareSet>) -> Option<Explanation> {
    let anyway: Vec<_> = fork.pairs().flat_map(|(_, best)| shapes(&best.after)).collect();
    let is_new = |&shape: &SquareSet| anyway.iter().all(|&other| (other & shape).is_empty());
    let shape = shapes(&fork.pairs().last()?.0.after).into_iter().find(is_new)?;
    let has_shape = |position: &Position| shapes(position).contains(&shape);
    let index = fork.pairs().position(|(played, _)| has_shape(&played.after))?;
    (!has_shape(&fork.position)).then(|| at(fork, theme, index, shape))
}

/// The long diagonals that this side holds all the way between two empty corners.
fn held_diagonals(position: &Position, side: Side) -> Vec<SquareSet> {
    let board = position.board();
    let held = |line: Vec<Square>| {
        let [first, between @ .., last] = &line[..] else { return None };
        let is_open = [first, last].iter().all(|&&corner| board.get(corner).is_none());
        let is_held = between.iter().all(|&square| board.get(square) == Some(side));
        (is_open && is_held && edge_of(line[1], board.size()).is_none()).then(|| between.iter().copied().collect())
    };
    long_lines(board.size()).filter_map(held).collect()
}

/// This side's rows of discs that fill an edge but for both corners and the square beside one of them.
fn unbalanced_edges(position: &Position, side: Side) -> Vec<SquareSet> {
    let board = position.board();
    let unbalanced = |line: Vec<Square>| {
        let [first, row @ .., gap, last] = &line[..] else { return None };
        let is_open = [first, gap, last].iter().all(|&&square| board.get(square).is_none());
        let is_held = row.len() > 1 && row.iter().all(|&square| board.get(square) == Some(side));
        (is_open && is_held && edge_of(*gap, board.size()).is_some()).then(|| row.iter().copied().collect())
    };
    long_lines(board.size()).filter_map(unbalanced).collect()
}

/// The small gaps in which this side cannot play, and its opponent can.
fn closed_gaps(position: &Position, side: Side) -> Vec<SquareSet> {
    let own = moves(position, side);
    let gaps = moves(position, !side).iter().map(|square| region_of(square, position.board().empties()));
    gaps.filter(|&gap| gap.len() <= LARGEST_REGION && (gap & own).is_empty()).collect()
}
