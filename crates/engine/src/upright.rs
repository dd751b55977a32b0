//! A position turned to the one of its eight images that stands for them all.
//!
//! What a selective search finds depends on the order of the squares, so only this makes equal positions equal.

use rules::{Board, BoardSize, Position, Square};

use crate::MoveValue;
use crate::symmetry::{Shape, Symmetry};

pub(crate) struct Upright {
    pub(crate) position: Position,
    /// The ways to get there: several, if the position is its own image.
    turns: Vec<Symmetry>,
}

impl Upright {
    pub(crate) fn new(position: &Position) -> Self {
        let (shape, size) = (Shape::canonical(position), position.rules().size);
        let turns: Vec<_> = Symmetry::all().filter(|&turn| Shape::of(position, turn) == shape).collect();
        let mut board = Board::empty(size);
        for square in size.squares() {
            board.set(turns[0].apply(square, size), position.board().get(square));
        }
        let position = Position::resume(position.rules(), board, position.due(), position.placed());
        Self { position: position.expect("turning a board changes neither its size nor the stocks"), turns }
    }

    fn size(&self) -> BoardSize {
        self.position.rules().size
    }

    /// These moves as they are named on the upright board, in order, with one standing for those equal to it.
    pub(crate) fn distinct(&self, squares: &[Square]) -> Vec<Square> {
        let image = |&square: &Square| self.turns.iter().map(|turn| turn.apply(square, self.size())).min();
        let mut images: Vec<_> = squares.iter().filter_map(image).collect();
        images.sort();
        images.dedup();
        images
    }

    /// The same value for every move of the first position that this one stands for, each with its own line.
    pub(crate) fn turned_back(&self, value: &MoveValue) -> Vec<MoveValue> {
        let turn_back = |turn: &Symmetry| {
            let back = |&square: &Square| turn.inverse().apply(square, self.size());
            MoveValue { square: back(&value.square), line: value.line.iter().map(back).collect(), ..*value }
        };
        let mut values: Vec<_> = self.turns.iter().map(turn_back).collect();
        values.sort_by_key(|value| value.square);
        values.dedup_by_key(|value| value.square);
        values
    }
}
