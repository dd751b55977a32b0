//! Parts that several of the coach's screens share.

use bevy::prelude::*;
use coach::{Grade, Island};
use rules::Side;

use crate::ui::view::{Spoken, View, column, row};
use crate::ui::{Seats, Ui};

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

impl Ui<'_> {
    /// A grade's sign: a star, a tick, or the question marks known from chess.
    pub(super) fn grade_badge(&self, grade: Grade, size: f32) -> View {
        let marks = |marks| self.figure(marks, (size * 0.62).round()).color(DARK_INK).spoken(Spoken::Silent);
        let sign = match grade {
            Grade::Best => self.icon("star", size * 0.7, DARK_INK),
            Grade::Good => self.icon("check", size * 0.7, DARK_INK),
            Grade::Inaccuracy => marks("?!"),
            Grade::Mistake => marks("?"),
            Grade::Blunder => marks("??"),
        };
        row(0.0).centre().square(size).circle().fill(grade_color(grade)).border(1.0, DARK_INK).child(sign)
    }

    /// An island's stars, of which `earned` are filled.
    pub(super) fn stars(&self, earned: u8, size: f32) -> View {
        let star = |index| match index < earned {
            true => self.icon("star", size, self.colors().accent),
            false => self.icon("star-outline", size, self.colors().muted),
        };
        row(size * 0.08).centre().rigid().children((0..Island::MOST_STARS).map(star))
    }

    /// A light card for words that are said to the player, who hears them too.
    pub(super) fn speech(&self, speaker: Option<View>, words: String, size: f32) -> View {
        let colors = self.colors();
        let words = self.sized(&words, size).color(colors.card_text).spoken(Spoken::Live(words));
        row(10.0).rigid().padding(14.0, 8.0).round(16.0).fill(colors.card).children(speaker).child(words.share())
    }
}

impl Seats<'_, '_> {
    /// Both players on one line, each with a note beneath the name.
    pub(crate) fn strip(&self, ui: &Ui, note: impl Fn(Side) -> Option<String>) -> View {
        let colors = ui.colors();
        let seat = |side| {
            let (name, note, on_turn) = (self.name(ui, side), note(side), self.session.turn() == Some(side));
            let spoken = format!("{name}: {}. {}", self.score(side), note.as_deref().unwrap_or_default());
            let pointer = on_turn.then(|| ui.icon("play", 12.0, colors.accent));
            let name =
                row(2.0).share().clip().children(pointer).child(ui.sized(ui.shortened(&name, 10), 15.0).one_line());
            let top = row(4.0).child(name).child(ui.figure(self.score(side).to_string(), 21.0));
            let note = note.map(|note| ui.sized(note, 14.0 / ui.text_scale().sqrt()).color(colors.muted));
            row(5.0)
                .share()
                .padding(6.0, 0.0)
                .round(12.0)
                .fill(colors.panel)
                .border(2.0, if on_turn { colors.accent } else { colors.muted.with_alpha(0.2) })
                .spoken(Spoken::Label(spoken))
                .child(self.portrait(ui, side, 38.0))
                .child(column(0.0).share().child(top).children(note))
        };
        row(6.0).stretch().min_height(52.0).children(self.order().map(seat))
    }
}
