//! Where squares lie, and the shapes that are drawn on them.

use bevy::prelude::*;
use rules::{BoardSize, Square};

use crate::ui::Layout;
use crate::ui::view::{View, row};

/// A playing surface. What it draws goes into a node that covers exactly the squares.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    /// The width of a square, in UI units.
    pub(crate) cell: f32,
}

impl Grid {
    /// The board that is played on.
    pub(crate) fn of(layout: &Layout, size: BoardSize) -> Self {
        Self { cell: layout.board.width() * (1.0 - 2.0 * skins::FRAME_BAND) / f32::from(size.get()) }
    }

    fn centre(self, square: Square) -> Vec2 {
        (vec2(square.column().into(), square.row().into()) + 0.5) * self.cell
    }

    /// The middle of a square, this share of its width across.
    pub(crate) fn rect(self, square: Square, share: f32) -> Rect {
        Rect::from_center_size(self.centre(square), Vec2::splat(self.cell * share))
    }

    /// Centres its children on a square.
    pub(crate) fn on(self, square: Square) -> View {
        row(0.0).at(self.rect(square, 1.0)).centre()
    }

    pub(crate) fn stroke(self) -> f32 {
        (self.cell * 0.05).clamp(2.4, 5.0)
    }

    pub(crate) fn ring(self, square: Square, share: f32, color: Color) -> View {
        View::default().at(self.rect(square, share)).border(self.stroke(), color).circle()
    }

    /// The mark of a legal move.
    pub(crate) fn dot(self, square: Square, color: Color) -> View {
        self.ring(square, 0.38, color).fill(color.with_alpha(0.14))
    }

    pub(crate) fn line(self, from: Square, to: Square, color: Color) -> View {
        let (from, to, width) = (self.centre(from), self.centre(to), self.stroke() * 1.5);
        let line = Rect::from_center_size(from.midpoint(to), vec2(from.distance(to) + width, width));
        let turned = UiTransform::from_rotation(Rot2::radians((to - from).to_angle()));
        View::default().at(line).fill(color.with_alpha(0.85)).circle().transform(turned)
    }

    /// The lines between the squares.
    pub(crate) fn lines(self, size: BoardSize, color: Color) -> impl Iterator<Item = View> {
        let whole = f32::from(size.get()) * self.cell;
        let pair = move |index: u8| {
            let (from, to) = (f32::from(index) * self.cell - 0.7, f32::from(index) * self.cell + 0.7);
            [Rect::new(from, 0.0, to, whole), Rect::new(0.0, from, whole, to)]
        };
        (1..size.get()).flat_map(pair).map(move |line| View::default().at(line).fill(color))
    }
}
