//! Settings. Each applies at once.

mod music;

use bevy::prelude::*;
use storage::{AnimationSpeed, TextSize};

use crate::base::Screen;
use crate::platform::IS_PAGE;
use crate::services::locale::{Language, t};
use crate::services::saving::Prefs;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, View, column};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Settings, screen).add_observer(apply_change).add_plugins(music::plugin);
}

#[derive(Event, Clone, Copy, Debug)]
enum Change {
    LegalMoves,
    FlipLines,
    Talk,
    ReducedMotion,
    FullScreen,
    Speed(AnimationSpeed),
    TextSize(TextSize),
}

fn apply_change(change: On<Change>, mut prefs: ResMut<Prefs>) {
    match *change {
        Change::LegalMoves => prefs.show_legal_moves ^= true,
        Change::FlipLines => prefs.show_flip_lines ^= true,
        Change::Talk => prefs.more.talk ^= true,
        Change::ReducedMotion => prefs.reduced_motion ^= true,
        Change::FullScreen => prefs.full_screen ^= true,
        Change::Speed(speed) => prefs.animation = speed,
        Change::TextSize(size) => prefs.text_size = size,
    }
}

fn screen(ui: Ui) -> View {
    let prefs = &ui.prefs;
    let switch = |key, on, change| ui.switch(Control::switch(t!(ui, key), on, change));
    let choice = |key: String, chosen, change| ui.choice(Control::choice(t!(ui, key.to_lowercase()), chosen, change));
    let speeds = AnimationSpeed::ALL
        .map(|speed| choice(format!("speed-{speed:?}"), prefs.animation == speed, Change::Speed(speed)));
    let sizes =
        TextSize::ALL.map(|size| choice(format!("text-{size:?}"), prefs.text_size == size, Change::TextSize(size)));
    let languages = Language::ALL
        .map(|language| ui.choice(Control::choice(language.own_name(), ui.locale.language == language, language)));
    let board = ui
        .panel(14.0)
        .child(ui.heading(t!(ui, "on-the-board"), 32.0))
        .child(switch("show-legal-moves", prefs.show_legal_moves, Change::LegalMoves))
        .child(switch("show-flip-lines", prefs.show_flip_lines, Change::FlipLines))
        .child(switch("characters-talk", prefs.more.talk, Change::Talk))
        .child(ui.choices(t!(ui, "animation-speed"), 4, speeds))
        .child(switch("reduced-motion", prefs.reduced_motion, Change::ReducedMotion));
    let window = ui
        .panel(14.0)
        .child(ui.heading(t!(ui, "words-and-window"), 32.0))
        .child(ui.choices(t!(ui, "language"), 2, languages))
        .child(ui.choices(t!(ui, "text-size"), 3, sizes))
        .children((!IS_PAGE).then(|| switch("full-screen", prefs.full_screen, Change::FullScreen)));
    let more = [ui.link("skin", Screen::Skins), ui.music_button()];
    let body = column(16.0).child(ui.spread([board, window])).child(column(16.0).grid(2).children(more));
    ui.page(t!(ui, "settings"), body, None)
}
