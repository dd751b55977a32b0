//! The signs of a move's grade.

use bevy::prelude::*;
use coach::Grade;

use crate::widgets::Ui;
use crate::widgets::view::{Spoken, View, row};

/// The grades look the same in every skin. Each colour is light, and bears this ink.
pub(super) const DARK_INK: Color = Color::srgb(0.08, 0.07, 0.1);

pub(super) fn grade_color(grade: Grade) -> Color {
    match grade {
        Grade::Best => Color::srgb(0.45, 0.9, 0.55),
        Grade::Good => Color::srgb(0.68, 0.86, 0.98),
        Grade::Inaccuracy => Color::srgb(1.0, 0.9, 0.42),
        Grade::Mistake => Color::srgb(1.0, 0.69, 0.33),
        Grade::Blunder => Color::srgb(1.0, 0.48, 0.45),
    }
}

/// A grade's sign: a star, a tick, or the question marks known from chess.
pub(crate) fn grade_badge(ui: &Ui, grade: Grade, size: f32) -> View {
    let marks = |marks| ui.figure(marks, (size * 0.62).round()).color(DARK_INK).spoken(Spoken::Silent);
    let sign = match grade {
        Grade::Best => ui.icon("star", size * 0.7, DARK_INK),
        Grade::Good => ui.icon("check", size * 0.7, DARK_INK),
        Grade::Inaccuracy => marks("?!"),
        Grade::Mistake => marks("?"),
        Grade::Blunder => marks("??"),
    };
    row(0.0).centre().square(size).circle().fill(grade_color(grade)).border(1.0, DARK_INK).child(sign)
}
