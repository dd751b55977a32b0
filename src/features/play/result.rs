//! The result beside the final board, once the ending has been put away.

use bevy::prelude::*;
use rules::Outcome;

use super::ending::Ending;
use super::is_over;
use super::summary::{Summary, name_entry};
use crate::base::Screen;
use crate::features::panel::{Seats, export_tile, side_panel, skin_tool, top_ten_tool, undo_tool};
use crate::features::voyage::island_talk;
use crate::game::animation::Celebration;
use crate::game::validation::Session;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Slot, Spoken, View, column, row};

pub(super) fn plugin(app: &mut App) {
    let shows = |session: Res<Session>, celebration: Res<Celebration>, ending: Res<Ending>| {
        is_over(&session, &celebration) && !ending.is_open()
    };
    app.add_view(Slot::Page, in_state(Screen::Board).and_then(shows), panel);
}

fn panel(ui: Ui, summary: Summary) -> View {
    let (session, notes) = (&summary.seats.session, summary.notes(&ui));
    let is_crowded = session.island().is_some() || notes.len() > 1;
    let next = [ui.button("new-game", summary.rematch(&ui)), ui.button("review", summary.review(&ui))];
    let card = ui
        .panel(6.0)
        .padding(16.0, ui.high_or_low(10.0, 8.0))
        .grow()
        .border(2.0, ui.colors().accent)
        .style(|node| node.justify_content = JustifyContent::SpaceEvenly)
        .child(ui.heading(summary.verdict(&ui), ui.high_or_low(39.0, 34.0)).centre())
        .child(score(&ui, &summary.seats, summary.outcome(), is_crowded))
        .children(island_talk(&ui, session))
        .children(name_entry(&ui, &summary.standing))
        .children(notes)
        .children(summary.sail_on(&ui).map(|control| ui.button("voyage", control)))
        .child(column(8.0).grid(2).children(next));
    let tools =
        [undo_tool(&ui, session), top_ten_tool(&ui), skin_tool(&ui)].map(|(icon, control)| ui.tile(icon, control));
    let tools = tools.into_iter().chain([export_tile(&ui)]).filter(|_| !ui.layout.has_low_panel());
    side_panel(&ui, column(0.0).child(card), tools).keyed(&summary.outcome())
}

/// The winner's portrait is the larger.
fn score(ui: &Ui, seats: &Seats, outcome: Outcome, is_crowded: bool) -> View {
    let is_large = !is_crowded && !ui.layout.has_low_panel();
    let side = |side| {
        let count = seats.session.position().board().count(side);
        let size = if outcome == Outcome::Win(side) { 1.0 } else { 0.76 }
            * if is_large { 156.0 } else { ui.high_or_low(96.0, 76.0) };
        let spoken = Spoken::Label(format!("{}: {count}", seats.name(ui, side)));
        let both = if is_large { column(2.0) } else { row(6.0) }.centre().spoken(spoken);
        both.child(seats.portrait(ui, side, size)).child(ui.figure(count.to_string(), 46.0))
    };
    let pair = row(if is_large { 22.0 } else { 14.0 }).centre().rigid().children(seats.order().map(side));
    pair.when(is_large, |pair| pair.style(|node| node.align_items = AlignItems::End))
}
