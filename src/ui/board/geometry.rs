//! Where squares lie, and the shapes that are drawn on them.

use bevy::prelude::*;
use rules::{BoardSize, Square};

use crate::ui::view::View;
use crate::ui::{Layout, Ui};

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
    pub(crate) fn lines(self, size: BoardSize, ui: &Ui) -> impl Iterator<Item = View> + use<> {
        let whole = f32::from(size.get()) * self.cell;
        // In whole pixels, or rounding would make some lines thicker than others.
        let (width, color) = ((1.2 / ui.layout.pixel).round().max(1.0) * ui.layout.pixel, ui.colors().grid);
        let pair = move |index: u8| {
            let (from, to) = (f32::from(index) * self.cell - width / 2.0, f32::from(index) * self.cell + width / 2.0);
            [Rect::new(from, 0.0, to, whole), Rect::new(0.0, from, whole, to)]
        };
        (1..size.get()).flat_map(pair).map(move |line| View::default().at(line).fill(color))
    }
}
