//! The panel for stepping through a game.

use bevy::prelude::*;

use super::{Seats, add_panel};
use crate::exchange::Exchange;
use crate::locale::t;
use crate::navigation::{Go, Menu};
use crate::new_game::Start;
use crate::session::{Mode, SessionRequest};
use crate::theme::NextSkin;
use crate::ui::Ui;
use crate::ui::view::{Control, View, column, row};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, |session| session.mode == Mode::Replay, panel);
}

fn panel(ui: Ui, seats: Seats) -> View {
    let game = seats.session.game();
    let (ply, ahead) = (game.moves().len(), game.undone().len());
    let step =
        |icon, key, request, enabled| ui.icon_button(icon, Control::button(t!(ui, key), request).enabled(enabled));
    let steps = row(7.0)
        .rigid()
        .child(step("first", "step-first", SessionRequest::Seek(0), ply > 0))
        .child(step("previous", "step-back", SessionRequest::Undo, ply > 0))
        .child(ui.text(format!("{ply} / {}", ply + ahead)).centre().share())
        .child(step("next", "step-on", SessionRequest::Redo, ahead > 0))
        .child(step("last", "step-last", SessionRequest::Seek(usize::MAX), ahead > 0));
    let room = ui.layout.panel.height() - ui.wide_or_tall(370.0, 305.0) * ui.text_scale().sqrt();
    let body = column(9.0)
        .child(seats.cards(&ui, false, None))
        .children(ui.move_list(game, room, true, |_, _| None))
        .child(steps);
    let can_play_on = game.position().turn().is_some();
    let tools = [
        ui.tile("play", Control::button(t!(ui, "play-on"), Go::Open(Menu::PlayOn)).enabled(can_play_on)),
        ui.tile("edit", Control::button(t!(ui, "edit"), Start::Editor)),
        ui.tile("save", Control::button(t!(ui, "export"), Exchange::ChooseFormat)),
        ui.tile("skin", Control::button(t!(ui, "skin"), NextSkin)),
    ];
    ui.side_panel(body, tools)
}
