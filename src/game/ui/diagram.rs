//! A small board, to explain something with. It is part of a screen, and so made of UI nodes.

use bevy::prelude::*;
use rules::{Move, Position, Square};

use super::geometry::Grid;
use crate::widgets::Ui;
use crate::widgets::view::{View, picture};

/// In a smaller square, a legal move's mark would pass for a disc.
const LEAST_FOR_MARKS: f32 = 14.0;

/// A position with a move about to be played, or else with all the legal ones marked.
pub(crate) fn board_diagram(ui: &Ui, position: &Position, cell: f32, play: Option<Square>) -> View {
    let (grid, board, green) = (Grid::upright(cell, position.board().size()), position.board(), ui.colors().legal);
    let disc = |side, square| picture(ui.theme.piece(side).clone()).at(grid.rect(square, 1.0));
    let ring = |square, share| View::default().at(grid.rect(square, share)).border(grid.stroke(), green).circle();
    let marks: Vec<View> = match play.and_then(|square| position.check(square).ok()) {
        Some(Move { side, square, flips }) => {
            let strokes = board.anchors(side, square).map(|anchor| grid.line(square, anchor)).map(|(bar, angle)| {
                let turned = UiTransform::from_rotation(Rot2::radians(angle));
                View::default().at(bar).fill(green.with_alpha(0.85)).circle().transform(turned)
            });
            let ghost = disc(side, square).color(Color::WHITE.with_alpha(0.5));
            [ghost].into_iter().chain(flips.iter().map(|flip| ring(flip, 0.98))).chain(strokes).collect()
        }
        None if cell < LEAST_FOR_MARKS => Vec::new(),
        None => position.legal_moves().iter().map(|square| ring(square, 0.38).fill(green.with_alpha(0.14))).collect(),
    };
    View::default()
        .square(cell * f32::from(board.size().get()))
        .child(picture(ui.theme.board.clone()).cover())
        .children(grid.lines(board.size(), &ui.layout).map(|line| View::default().at(line).fill(ui.colors().grid)))
        .children(board.size().squares().filter_map(|square| Some(disc(board.get(square)?, square))))
        .children(marks)
}
