//! The panel for stepping through a game, with the coach's review of it.

use bevy::prelude::*;

use crate::base::{Go, Menu};
use crate::features::coach::{Analysis, Reviewing, analysis_switch};
use crate::features::exchange::OpenedRecord;
use crate::features::new_game::Start;
use crate::features::panel::{Seats, add_panel, export_tile, move_list, side_panel};
use crate::game::validation::{Mode, SessionRequest};
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, View, column, row};

/// The height of the players, the graph, the steps and the tools, with their gaps.
const TAKEN: f32 = 394.0;
/// The usual heights of the steps, the turning points, the comment's buttons and the tools. A phone raises them.
const CONTROL_ROWS: [f32; 5] = [44.0, 38.0, 40.0, 56.0, 56.0];

pub(super) fn plugin(app: &mut App) {
    add_panel(app, |session| session.mode() == Mode::Replay, panel);
}

fn panel(ui: Ui, seats: Seats, reviewing: Res<Reviewing>, analysis: Res<Analysis>, opened: Res<OpenedRecord>) -> View {
    let game = seats.session.game();
    let (ply, ahead) = (game.moves().len(), game.undone().len());
    let step =
        |icon, key, request, enabled| ui.icon_button(icon, Control::button(t!(ui, key), request).enabled(enabled));
    let steps = row(7.0)
        .rigid()
        .child(step("first", "step-first", SessionRequest::Seek(0), ply > 0))
        .child(step("previous", "step-back", SessionRequest::Undo, ply > 0))
        .child(ui.text(format!("{ply} / {}", ply + ahead)).centre().flex_1())
        .child(step("next", "step-on", SessionRequest::Redo, ahead > 0))
        .child(step("last", "step-last", SessionRequest::Seek(usize::MAX), ahead > 0));
    let comment_height = ui.high_or_low(138.0, 118.0) * ui.text_scale().powi(2);
    let result = opened.result(seats.session.saved()).map(|result| {
        let result = ui.locale.recorded_result(result, |side| seats.name(&ui, side));
        ui.text(t!(ui, "recorded-result", result = result)).color(ui.colors().accent).centre().rigid()
    });
    let result_height = if result.is_some() { 31.0 * ui.text_scale() } else { 0.0 };
    let for_fingers =
        ui.layout.least_control.map_or(0.0, |least| CONTROL_ROWS.iter().map(|row| (least - row).max(0.0)).sum());
    let room = ui.layout.panel.height() - TAKEN - comment_height - result_height - for_fingers;
    let moves = move_list(&ui, game, room, true, |ply, _| reviewing.badge(&ui, ply)).filter(|_| ply + ahead > 0);
    let comment = reviewing.comment(&ui, &seats).min_height(comment_height).when(moves.is_none(), View::grow);
    let graph_height = 84.0 + if moves.is_none() { (room - 12.0).clamp(-12.0, 60.0) } else { 0.0 };
    let (players, overview) =
        (seats.strip(&ui, |side| reviewing.accuracy(&ui, side)), reviewing.overview(&ui, ply, graph_height));
    // A panel too low for all of it scrolls, and then the steps come first.
    let body = match room < -32.0 {
        true => column(6.0).child(steps).children(result).child(comment).children(overview).child(players),
        false => {
            column(6.0).child(players).children(result).children(overview).child(comment).children(moves).child(steps)
        }
    };
    let can_play_on = game.position().turn().is_some();
    let tools = [
        ui.tile("play", Control::button(t!(ui, "play-on"), Go::Open(Menu::PlayOn)).enabled(can_play_on)),
        ui.tile("edit", Control::button(t!(ui, "edit"), Start::Editor)),
        export_tile(&ui),
        analysis_switch(&ui, &analysis, true),
    ];
    side_panel(&ui, body, tools)
}
