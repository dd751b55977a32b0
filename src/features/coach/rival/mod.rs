//! The Rival: its screen, with the player's strength over time, and its part of the result screen.

mod graph;

use bevy::prelude::*;
use coach::Rivalry;
use engine::Strength;
use rules::BoardSize;

use super::PlayerProgress;
use crate::base::{Go, Screen, Upkeep};
use crate::features::new_game::{NextRivals, Start, quick_setup};
use crate::services::locale::t;
use crate::services::saving::Prefs;
use crate::widgets::view::{AddView, Control, View, column, row};
use crate::widgets::{Shape, Ui};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ShownBoard(BoardSize::STANDARD)).add_screen(Screen::Rival, screen);
    app.add_observer(|chosen: On<ShowBoard>, mut shown: ResMut<ShownBoard>| shown.0 = chosen.0);
    app.add_systems(OnEnter(Screen::Rival), show_last_board);
    app.add_systems(Startup, fit_next_rivals);
    app.add_systems(Update, fit_next_rivals.run_if(resource_changed::<PlayerProgress>).in_set(Upkeep));
}

#[derive(Resource)]
struct ShownBoard(BoardSize);

#[derive(Event, Clone, Copy, Debug)]
struct ShowBoard(BoardSize);

fn fit_next_rivals(progress: Res<PlayerProgress>, mut rivals: ResMut<NextRivals>) {
    rivals.0 = BoardSize::ALL.map(|size| (size, progress.rivalry(size).strength())).into();
}

fn show_last_board(progress: Res<PlayerProgress>, prefs: Res<Prefs>, mut shown: ResMut<ShownBoard>) {
    shown.0 = progress.last_rival_board().unwrap_or(quick_setup(&prefs).rules.size);
}

fn screen(ui: Ui, progress: Res<PlayerProgress>, shown: Res<ShownBoard>) -> View {
    let rivalry = progress.rivalry(shown.0);
    let sizes =
        BoardSize::ALL.map(|size| ui.choice(Control::choice(size.to_string(), size == shown.0, ShowBoard(size))));
    let sizes = column(7.0).grid(ui.wide_or_tall(7, 4)).children(sizes);
    let panel = ui.panel(10.0).grow().child(standing(&ui, &rivalry)).child(graph::graph(&ui, &rivalry));
    let about = (ui.layout.shape != Shape::Strip).then(|| ui.small(t!(ui, "rival-explained")).centre());
    let play = Control::button(t!(ui, "play-the-rival"), Start::Rival(shown.0)).preferred(true);
    ui.page(t!(ui, "rival"), column(12.0).child(sizes).child(panel.children(about)), [ui.button("play", play)])
}

fn standing(ui: &Ui, rivalry: &Rivalry) -> View {
    if rivalry.games().is_empty() {
        return ui.sized(t!(ui, "rival-unplayed"), 20.0).centre().rigid();
    }
    let points = ui.figure(t!(ui, "your-strength", points = rivalry.rating().to_string()), 28.0);
    let level = if rivalry.rating() < Strength::LEAST.points() {
        t!(ui, "rival-at-gentlest")
    } else {
        t!(ui, "level-reached", level = ui.locale.level_name(rivalry.strength().level()))
    };
    let level = ui.text(level).color(ui.colors().muted);
    row(16.0).rigid().centre().wrap().child(points.color(ui.colors().accent)).child(level)
}

/// What the last game has done to the player's strength. It leads to the graph.
pub(crate) fn strength_change(ui: &Ui, rivalry: &Rivalry) -> Option<View> {
    let [.., before, after] = rivalry.ratings()[..] else { return None };
    let mut words = t!(ui, "your-strength", points = after.to_string());
    if after != before {
        words += &format!(" ({:+})", i32::from(after) - i32::from(before)).replace('-', "−");
    }
    Some(ui.button("rival", Control::button(words, Go::To(Screen::Rival))))
}

pub(crate) fn rival_offer(ui: &Ui) -> View {
    ui.button("rival", Control::button(t!(ui, "try-the-rival"), Start::RematchWithRival))
}
