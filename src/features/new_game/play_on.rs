//! Asks whom to play against from the position on the board.

use bevy::prelude::*;
use engine::Level;
use referee::Seat;

use super::{Start, usual_opponent};
use crate::base::Menu;
use crate::features::in_play::Stakes;
use crate::game::validation::Session;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, View, column};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::PlayOn, menu);
}

fn menu(ui: Ui, session: Res<Session>, stakes: Stakes) -> View {
    let usual = usual_opponent(&session);
    let button = |icon, name, opponent| {
        ui.button(icon, Control::button(name, Start::FromHere { opponent }).preferred(opponent == usual))
    };
    let levels = Level::ALL.map(|level| button("computer", ui.locale.level_name(level), Seat::Computer(level)));
    let side = session.position().turn().map(|side| ui.side_name(side)).unwrap_or_default();
    let body = column(12.0)
        .child(ui.text(t!(ui, "play-on-as", name = side)).centre())
        .children(stakes.warning(&ui.locale).map(|words| ui.caution(words)))
        .child(button("person", t!(ui, "a-friend"), Seat::Person))
        .child(column(10.0).grid(2).children(levels))
        .child(ui.close_button());
    ui.dialog(t!(ui, "play-on"), 500.0, body)
}
