//! What the coach draws over the board.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use coach::Grade;
use rules::Square;

use super::analysis::Analysis;
use super::badges::{DARK_INK, grade_badge};
use super::lessons::Learning;
use super::review::{Retrying, Reviewing};
use crate::base::Screen;
use crate::game::animation::{Playback, Shake};
use crate::game::ui::{Grid, over_the_squares};
use crate::game::validation::{Mode, Session};
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Slot, View};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Slot::Notes, || true, notes);
}

fn notes(
    ui: Ui,
    session: Res<Session>,
    screen: Res<State<Screen>>,
    (playback, shake): (Res<Playback>, Res<Shake>),
    (analysis, reviewing): (Res<Analysis>, Res<Reviewing>),
    (learning, retrying): (Option<Res<Learning>>, Option<Res<Retrying>>),
) -> View {
    if *screen != Screen::Board {
        return View::default();
    }
    let pen = Pen { ui: &ui, grid: Grid::of(&ui.layout, session.position().board().size()) };
    let marks = match session.mode() {
        // Notes are about the session's board, which the picture has yet to reach.
        _ if playback.settled_at.is_none() => None,
        Mode::Lesson => learning.map(|learning| learning.notes(&pen)),
        Mode::Retry => retrying.map(|retrying| retrying.notes(&pen, &session)),
        Mode::Replay => Some(reviewing.notes(&pen, &session, !analysis.is_on())),
        _ => None,
    };
    let values = playback.settled_at.and_then(|_| analysis.notes(&pen));
    let layer = || View::default().cover();
    over_the_squares(&ui.layout, &shake)
        .child(layer().children(marks.into_iter().flatten()))
        .child(layer().children(values.into_iter().flatten()))
}

/// Draws on the squares of the board that is played on.
pub(super) struct Pen<'a, 'w> {
    pub(super) ui: &'a Ui<'w>,
    pub(super) grid: Grid,
}

impl Pen<'_, '_> {
    pub(super) fn frame(&self, square: Square, color: Color) -> View {
        let (cell, stroke) = (self.grid.cell, self.grid.stroke());
        let frame = |inset: f32, width, color| {
            let place = Rect::new(inset, inset, cell - inset, cell - inset);
            View::default().at(place).border(width, color).round(cell * 0.18 - inset)
        };
        View::default()
            .at(self.grid.rect(square, 1.0))
            .children([frame(0.0, stroke + 3.0, DARK_INK), frame(1.5, stroke, color)])
    }

    /// A frame with an arrow that points into it.
    pub(super) fn pointer(&self, square: Square, color: Color) -> View {
        let cell = self.grid.cell;
        let arrow = |size: f32, color| {
            let place = Rect::from_center_size(vec2(cell / 2.0, 0.0), Vec2::splat(size));
            self.ui.icon("play", size, color).at(place).transform(UiTransform::from_rotation(Rot2::radians(FRAC_PI_2)))
        };
        self.frame(square, color).children([arrow(cell * 0.52, DARK_INK), arrow(cell * 0.4, color)])
    }

    /// The width of a badge in a square's corner, which stays legible on the largest board.
    pub(super) fn badge_size(&self) -> f32 {
        (self.grid.cell * 0.42).clamp(22.0, 40.0)
    }

    /// Pins a badge to a corner of a square: `corner` points to it from the middle.
    pub(super) fn pin(&self, badge: View, square: Square, corner: Vec2) -> View {
        let centre = self.grid.rect(square, 1.0).center() + corner * self.grid.cell * 0.32;
        badge.at(Rect::from_center_size(centre, Vec2::splat(self.badge_size())))
    }

    pub(super) fn grade(&self, square: Square, grade: Grade) -> View {
        self.pin(grade_badge(self.ui, grade, self.badge_size()), square, vec2(1.0, -1.0))
    }
}
