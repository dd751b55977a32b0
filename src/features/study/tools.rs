//! The replay's menu of tools.

use bevy::prelude::*;

use super::aids::{Aid, Aids};
use crate::base::Menu;
use crate::features::coach::Practise;
use crate::features::exchange::Exchange;
use crate::features::in_play::Stakes;
use crate::features::library::{Collections, keep_switch};
use crate::features::new_game::Start;
use crate::game::validation::Session;
use crate::services::locale::t;
use crate::widgets::view::{AddView, Control, View, column};
use crate::widgets::{Shape, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::StudyTools, menu).add_observer(practise_lines);
}

#[derive(Event, Clone, Copy, Debug)]
struct PractiseLines;

fn practise_lines(_: On<PractiseLines>, ui: Ui, session: Res<Session>, mut commands: Commands) {
    let record = session.to_subject().whole().to_record();
    commands.trigger(Practise::records(t!(ui, "these-lines"), &[record]));
}

fn menu(ui: Ui, session: Res<Session>, aids: Res<Aids>, stakes: Stakes, mut collections: ResMut<Collections>) -> View {
    let switches = [
        Some(ui.switch(Control::switch(t!(ui, "move-numbers"), aids.numbers, Aid::Numbers))),
        Some(ui.switch(Control::switch(t!(ui, "stable-discs"), aids.stable_discs, Aid::StableDiscs))),
        keep_switch(&ui, &session, &mut collections),
    ];
    let is_free = stakes.game().is_none() && !stakes.bar_advice();
    let buttons = [
        ui.button("turn", Control::button(t!(ui, "turn-board"), Aid::Turn)),
        ui.button("copy", Control::button(t!(ui, "copy-position"), Exchange::CopyPosition)),
        ui.button("save", Control::button(t!(ui, "export"), Exchange::ChooseFormat)),
        ui.button("edit", Control::button(t!(ui, "edit"), Start::Editor).enabled(!stakes.bar_advice())),
        ui.button("lesson", Control::button(t!(ui, "practise-lines"), PractiseLines).enabled(is_free)),
        ui.close_button(),
    ];
    let (columns, width) = if ui.layout.shape == Shape::Strip { (3, 860.0) } else { (2, 540.0) };
    let switches = column(8.0).grid(if columns == 3 { 3 } else { 1 }).children(switches.into_iter().flatten());
    ui.dialog(
        t!(ui, "study-tools"),
        width,
        column(12.0).child(switches).child(column(10.0).grid(columns).children(buttons)),
    )
}
