//! The eight ways to turn or mirror a board onto itself.

use rules::{BoardSize, Position, Square, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    transpose: bool,
    mirror_columns: bool,
    mirror_rows: bool,
}

impl Symmetry {
    pub(crate) const IDENTITY: Self = Self { transpose: false, mirror_columns: false, mirror_rows: false };

    /// The identity comes first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self { transpose: bits & 4 != 0, mirror_columns: bits & 1 != 0, mirror_rows: bits & 2 != 0 })
    }

    pub(crate) fn inverse(self) -> Self {
        if self.transpose {
            Self { mirror_columns: self.mirror_rows, mirror_rows: self.mirror_columns, ..self }
        } else {
            self
        }
    }

    pub(crate) fn apply(self, square: Square, size: BoardSize) -> Square {
        let (column, row) =
            if self.transpose { (square.row(), square.column()) } else { (square.column(), square.row()) };
        let mirrored = |line: u8, mirror: bool| if mirror { size.get() - 1 - line } else { line };
        Square::new(mirrored(column, self.mirror_columns), mirrored(row, self.mirror_rows)).unwrap_or(square)
    }
}

/// The mover's discs and its opponent's, whatever their colours: a key for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape([[u16; 16]; 2]);

impl Shape {
    pub(crate) fn of(position: &Position, symmetry: Symmetry) -> Self {
        let (board, mover) = (position.board(), position.turn().unwrap_or(position.due()));
        let image = |side| board.discs(side).iter().map(|square| symmetry.apply(square, board.size())).collect();
        Self([mover, !mover].map(image).map(SquareSet::rows))
    }

    /// The same for all of a position's images.
    pub(crate) fn canonical(position: &Position) -> Self {
        Symmetry::all()
            .map(|symmetry| Self::of(position, symmetry))
            .fold(Self::of(position, Symmetry::IDENTITY), Self::min)
    }
}
