//! The record against each level: a screen of its own, and its part of the result screen.

use bevy::prelude::*;
use coach::{Progress, Suggestion, Tally};
use engine::Level;

use crate::base::Screen;
use crate::features::coach::progress::PlayerProgress;
use crate::features::new_game::Start;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, Spoken, View, column, row};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Records, screen);
}

fn screen(ui: Ui, progress: Res<PlayerProgress>) -> View {
    let cell = |content: View| row(0.0).centre().width(ui.wide_or_tall(150.0, 92.0)).rigid().child(content);
    let line = || row(6.0).padding(12.0, 2.0).round(8.0);
    let captions = ["record-wins", "record-draws", "record-losses"].map(|key| cell(ui.small(t!(ui, key)).one_line()));
    let level = |(index, level): (usize, Level)| {
        let Tally { wins, draws, losses } = progress.tally(level);
        let ink = |count| if count == 0 { ui.colors().muted } else { ui.colors().text };
        let counts = [wins, draws, losses].map(|count| cell(ui.figure(count.to_string(), 26.0).color(ink(count))));
        let trophy = row(0.0).square(26.0).children((wins > 0).then(|| ui.icon("trophy", 26.0, ui.colors().accent)));
        line()
            .min_height(56.0)
            .fill(ui.colors().text.with_alpha(if index.is_multiple_of(2) { 0.02 } else { 0.0 }))
            .spoken(Spoken::Label(tally(&ui, &progress, level)))
            .child(trophy)
            .child(ui.sized(ui.locale.level_name(level), 20.0).flex_1())
            .children(counts)
    };
    let table = ui
        .panel(3.0)
        .child(line().child(View::default().flex_1()).children(captions))
        .children(Level::ALL.into_iter().enumerate().map(level));
    ui.page(
        t!(ui, "my-record"),
        column(0.0).child(table),
        [ui.link("rival", Screen::Rival), ui.link("medal", Screen::Medals)],
    )
}

fn tally(ui: &Ui, progress: &Progress, level: Level) -> String {
    let Tally { wins, draws, losses } = progress.tally(level);
    t!(ui, "record-against", level = ui.locale.level_name(level), wins = wins, draws = draws, losses = losses)
}

pub(crate) fn record_against(ui: &Ui, progress: &Progress, level: Level) -> View {
    ui.small(tally(ui, progress, level)).centre()
}

pub(crate) fn suggestion_card(ui: &Ui, suggestion: Suggestion) -> View {
    let name = ui.locale.level_name(suggestion.level());
    let button = ui.button("computer", Control::button(&name, Start::RematchAt(suggestion.level())));
    ui.speech(None, t!(ui, suggestion.key(), level = name), 16.0).padding(10.0, 6.0).child(button)
}
