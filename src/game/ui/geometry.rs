//! Where squares lie.

use bevy::prelude::*;
use rules::{BoardSize, Square};

use crate::widgets::Layout;
use crate::widgets::view::Cell;

/// A playing surface. Its places are counted from the top left of its squares.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// The width of a square, in UI units.
    pub(crate) cell: f32,
    size: BoardSize,
    turns: u8,
}

impl Grid {
    /// The board that is played on.
    pub(crate) fn of(layout: &Layout, size: BoardSize) -> Self {
        Self { cell: Self::field(layout).width() / f32::from(size.get()), size, turns: layout.board_turns }
    }

    /// A small board, which is never turned.
    pub(super) fn upright(cell: f32, size: BoardSize) -> Self {
        Self { cell, size, turns: 0 }
    }

    pub(super) fn cell_of(self, square: Square) -> Cell {
        Cell { column: square.column(), row: square.row() }.turned(self.size.get(), self.turns)
    }

    /// Where that board's squares lie in the window.
    pub(crate) fn field(layout: &Layout) -> Rect {
        layout.board.inflate(-layout.board.width() * skins::FRAME_BAND)
    }

    pub(super) fn centre(self, square: Square) -> Vec2 {
        let cell = self.cell_of(square);
        (vec2(cell.column.into(), cell.row.into()) + 0.5) * self.cell
    }

    /// The middle of a square, this share of its width across.
    pub(crate) fn rect(self, square: Square, share: f32) -> Rect {
        Rect::from_center_size(self.centre(square), Vec2::splat(self.cell * share))
    }

    pub(crate) fn stroke(self) -> f32 {
        (self.cell * 0.05).clamp(2.4, 5.0)
    }

    /// A bar from the middle of one square to that of another, and the angle to turn it by.
    pub(super) fn line(self, from: Square, to: Square) -> (Rect, f32) {
        let (from, to, width) = (self.centre(from), self.centre(to), self.stroke() * 1.5);
        (Rect::from_center_size(from.midpoint(to), vec2(from.distance(to) + width, width)), (to - from).to_angle())
    }

    /// The lines between the squares.
    pub(super) fn lines(self, size: BoardSize, layout: &Layout) -> impl Iterator<Item = Rect> + use<> {
        let whole = f32::from(size.get()) * self.cell;
        // In whole pixels, or rounding would make some lines thicker than others.
        let width = (1.2 / layout.pixel).round().max(1.0) * layout.pixel;
        (1..size.get()).flat_map(move |index| {
            let (from, to) = (f32::from(index) * self.cell - width / 2.0, f32::from(index) * self.cell + width / 2.0);
            [Rect::new(from, 0.0, to, whole), Rect::new(0.0, from, whole, to)]
        })
    }
}
