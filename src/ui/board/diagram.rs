//! A small board, to explain something with.

use bevy::prelude::*;
use rules::{Position, Square};

use super::Grid;
use crate::ui::Ui;
use crate::ui::view::{View, picture};

impl Ui<'_> {
    /// A position with a move about to be played, or else with all the legal ones marked.
    pub(crate) fn diagram(&self, position: &Position, cell: f32, play: Option<Square>) -> View {
        let (grid, board) = (Grid { cell }, position.board());
        let disc = |square| Some(picture(self.theme.piece(board.get(square)?).clone()).at(grid.rect(square, 1.0)));
        let marks: Vec<View> = match play.and_then(|square| position.check(square).ok()) {
            Some(played) => vec![self.preview(grid, position, played, true)],
            None => position.legal_moves().iter().map(|square| grid.dot(square, self.colors().legal)).collect(),
        };
        View::default()
            .square(cell * f32::from(board.size().get()))
            .child(picture(self.theme.board.clone()).cover())
            .children(grid.lines(board.size(), self))
            .children(board.size().squares().filter_map(disc))
            .children(marks)
    }
}
