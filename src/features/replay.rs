//! The panel for stepping through a game, with the coach's review of it.

use bevy::prelude::*;

use crate::base::{Go, Menu};
use crate::features::coach::{Analysis, Reviewing, analysis_switch};
use crate::features::in_play::{Continue, Stakes};
use crate::features::new_game::Start;
use crate::features::panel::{Seats, add_panel, export_tile, move_list, side_panel};
use crate::game::ui::early_end;
use crate::game::validation::{Mode, SessionRequest, Source};
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, View, column, row};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, |session| session.mode() == Mode::Replay, panel);
}

fn panel(ui: Ui, seats: Seats, reviewing: Res<Reviewing>, analysis: Res<Analysis>, stakes: Stakes) -> View {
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
    let name = |side| seats.name(&ui, side);
    let stated = match seats.session.source() {
        Source::File(record) => record.result_beyond_board().map(|result| ui.locale.recorded_result(result, name)),
        _ => seats.session.referee().state().early_end.map(|end| early_end(&ui.locale, end, name)),
    };
    let result = stated
        .map(|result| ui.text(t!(ui, "recorded-result", result = result)).color(ui.colors().accent).centre().rigid());
    let players = seats.strip(&ui, |side| reviewing.accuracy(&ui, side));
    let (overview, comment) = match stakes.warning(&ui.locale) {
        Some(warning) => (None, offer_of_help(&ui, warning, &stakes)),
        None => (reviewing.overview(&ui, ply, ui.high_or_low(84.0, 72.0)), reviewing.comment(&ui, &seats)),
    };
    // Most comments fit in this, so what is beneath them stays still.
    let comment = comment.min_height(ui.high_or_low(138.0, 118.0) * ui.text_scale().powi(2));
    let moves = move_list(&ui, game, true, |ply, _| reviewing.badge(&ui, ply));
    // A low panel may scroll, so there the steps come first.
    let body = if ui.layout.has_low_panel() {
        column(6.0).child(steps).children(result).child(comment).children(overview).child(players).child(moves)
    } else {
        column(6.0).child(players).children(result).children(overview).child(comment).child(moves).child(steps)
    };
    let play = if seats.session.can_continue() {
        Control::button(t!(ui, "continue"), Continue(seats.session.stored().id))
    } else {
        Control::button(t!(ui, "play-on"), Go::Open(Menu::PlayOn))
            .enabled(game.position().turn().is_some() && !stakes.bar_advice())
    };
    let tools = [
        ui.tile("play", play),
        ui.tile("edit", Control::button(t!(ui, "edit"), Start::Editor).enabled(!stakes.bar_advice())),
        export_tile(&ui),
        analysis_switch(&ui, &analysis, &stakes, true),
    ];
    side_panel(&ui, body, tools)
}

/// In place of the review of a game that is still in play.
fn offer_of_help(ui: &Ui, warning: String, stakes: &Stakes) -> View {
    let ask = ui.button("hint", Control::button(t!(ui, "ask-the-coach"), SessionRequest::TakeAdvice));
    ui.panel(8.0).padding(12.0, 10.0).child(ui.caution(warning).grow()).children((!stakes.bar_advice()).then_some(ask))
}
