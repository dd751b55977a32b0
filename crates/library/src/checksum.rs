//! A byte that a board shares with its images, and with few other boards.

use rules::{Board, BoardSize, Move, Side, Square, SquareSet};

/// The sum of a weight for each black disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Checksum(u8);

impl Checksum {
    pub(crate) fn of(board: &Board) -> Self {
        Self(weigh(board.discs(Side::Black), board.size()))
    }

    pub(crate) fn after(self, played: &Move, size: BoardSize) -> Self {
        let flipped = weigh(played.flips, size);
        Self(match played.side {
            Side::Black => self.0.wrapping_add(flipped).wrapping_add(weight(played.square, size)),
            Side::White => self.0.wrapping_sub(flipped),
        })
    }
}

fn weigh(squares: SquareSet, size: BoardSize) -> u8 {
    squares.iter().fold(0, |sum, square| sum.wrapping_add(weight(square, size)))
}

/// Depends only on how far the square is from the two nearest edges, which no symmetry changes. The numbers are
/// arbitrary.
fn weight(square: Square, size: BoardSize) -> u8 {
    let factor = |line: u8| [3u8, 37, 71, 113, 149, 181, 211, 239][usize::from(line.min(size.get() - 1 - line))];
    let (across, down) = (factor(square.column()), factor(square.row()));
    across.wrapping_mul(down).wrapping_add((across ^ down) >> 1)
}
