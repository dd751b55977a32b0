//! What a player can see on a board without looking ahead: gaps, edges, walls, quiet moves and stable discs.

use rules::{Board, BoardSize, Direction, Position, Side, Square, SquareSet};

/// Larger gaps are not yet regions that a player counts.
pub(super) const LARGEST_REGION: u16 = 7;

/// The four lines through a square, each as its two directions.
const AXES: [[Direction; 2]; 4] = {
    let [left, right, up, down, up_left, up_right, down_left, down_right] = Direction::ALL;
    [[left, right], [up, down], [up_left, down_right], [up_right, down_left]]
};

pub(super) fn only(square: Square) -> SquareSet {
    SquareSet::from_iter([square])
}

pub(super) fn corners(size: BoardSize) -> SquareSet {
    SquareSet::from_iter(size.corners())
}

/// The squares that touch any of these. Some may lie beyond the board.
fn around(squares: SquareSet) -> SquareSet {
    Direction::ALL.into_iter().fold(SquareSet::EMPTY, |all, direction| all | squares.shifted(direction))
}

/// The whole edge that a square lies on, unless it is a corner or lies on none.
pub(super) fn edge_of(square: Square, size: BoardSize) -> Option<SquareSet> {
    let is_outer = |line: u8| line == 0 || line == size.get() - 1;
    match (is_outer(square.column()), is_outer(square.row())) {
        (true, false) => Some(size.squares().filter(|other| other.column() == square.column()).collect()),
        (false, true) => Some(size.squares().filter(|other| other.row() == square.row()).collect()),
        _ => None,
    }
}

/// The empty squares that can be reached from this one without crossing a disc.
pub(super) fn region_of(square: Square, empties: SquareSet) -> SquareSet {
    let mut region = only(square);
    loop {
        let grown = (region | around(region)) & empties;
        if grown == region {
            return region;
        }
        region = grown;
    }
}

/// The edges and long diagonals, each from corner to corner, once from either end.
pub(super) fn long_lines(size: BoardSize) -> impl Iterator<Item = Vec<Square>> {
    let from = move |corner: Square| {
        let ray = move |direction| {
            [corner].into_iter().chain(corner.ray(direction).take_while(|&at| size.contains(at))).collect::<Vec<_>>()
        };
        Direction::ALL.into_iter().map(ray)
    };
    size.corners().into_iter().flat_map(from).filter(|line| line.len() > 1)
}

/// The empty corner that this square touches diagonally, which makes it an X-square.
pub(super) fn corner_behind(square: Square, board: &Board) -> Option<Square> {
    let is_behind =
        |corner: &Square| (corner.column().abs_diff(square.column()), corner.row().abs_diff(square.row())) == (1, 1);
    board.size().corners().into_iter().find(is_behind).filter(|&corner| board.get(corner).is_none())
}

/// This side's discs that touch an empty square.
pub(super) fn frontier(position: &Position, side: Side) -> SquareSet {
    position.board().discs(side) & around(position.board().empties())
}

/// Where this side could play, were it on turn.
pub(super) fn moves(position: &Position, side: Side) -> SquareSet {
    if position.stock(side) == Some(0) { SquareSet::EMPTY } else { position.board().moves(side) }
}

/// The moves that are no X-square and open no corner to the opponent.
pub(super) fn safe_moves(position: &Position, side: Side) -> SquareSet {
    let board = position.board();
    let closed = corners(board.size()) - board.moves(!side);
    let is_safe =
        |&square: &Square| corner_behind(square, board).is_none() && (replies(board, side, square) & closed).is_empty();
    moves(position, side).iter().filter(is_safe).collect()
}

/// The safe moves that flip no disc beside an empty square.
pub(super) fn quiet_moves(position: &Position, side: Side) -> SquareSet {
    let board = position.board();
    let is_quiet = |&square: &Square| (board.flips(side, square) & around(board.empties() - only(square))).is_empty();
    safe_moves(position, side).iter().filter(is_quiet).collect()
}

/// The safe moves that give the opponent no new move.
pub(super) fn spare_moves(position: &Position, side: Side) -> SquareSet {
    let (board, known) = (position.board(), position.board().moves(!side));
    safe_moves(position, side).iter().filter(|&square| (replies(board, side, square) - known).is_empty()).collect()
}

fn replies(board: &Board, side: Side, square: Square) -> SquareSet {
    let mut after = *board;
    (board.flips(side, square) | only(square)).iter().for_each(|disc| after.set(disc, Some(side)));
    after.moves(!side)
}

/// This side's discs that plainly can never flip. Along each of its four lines, such a disc is in a full line, or
/// beside the rim or a stable disc of its own, or between two stable discs.
pub fn stable_discs(position: &Position, side: Side) -> SquareSet {
    let (board, all) = (position.board(), position.board().size().all());
    if position.turn().is_none() {
        return board.discs(side);
    }
    let settled = AXES.map(|[one, other]| {
        let spread = |open: SquareSet, _| (open | open.shifted(one) | open.shifted(other)) & all;
        let open = (1..board.size().get()).fold(board.empties(), spread);
        all - (open & all.shifted(one) & all.shifted(other))
    });
    let mut stable = SquareSet::EMPTY;
    loop {
        let held = |side| {
            let own = stable & board.discs(side);
            AXES.into_iter().zip(settled).fold(board.discs(side), |held, ([one, other], settled)| {
                held & (settled | own.shifted(one) | own.shifted(other) | (stable.shifted(one) & stable.shifted(other)))
            })
        };
        let grown = held(side) | held(!side);
        if grown == stable {
            return stable & board.discs(side);
        }
        stable = grown;
    }
}
