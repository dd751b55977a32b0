//! The panel for stepping through a game, with the coach's review of it.

use bevy::prelude::*;

use super::comments::{comment_button, comment_card};
use super::lines::line_tools;
use super::move_tree::move_tree;
use crate::base::{Go, Menu};
use crate::features::coach::{Analysis, Reviewing, analysis_tile};
use crate::features::in_play::{Continue, Stakes};
use crate::features::library::{Browsing, Explorer};
use crate::features::panel::{Seats, add_panel, hint_card, side_panel_with_foot};
use crate::game::ai_turn::Hint;
use crate::game::ui::early_end;
use crate::game::validation::{Mode, Session, SessionRequest, Source};
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, View, column, row};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, |session| session.mode() == Mode::Replay, panel);
}

fn panel(
    ui: Ui,
    seats: Seats,
    (reviewing, analysis, hint): (Res<Reviewing>, Res<Analysis>, Res<Hint>),
    (explorer, browsing): (Res<Explorer>, Res<Browsing>),
    stakes: Stakes,
) -> View {
    let session = &*seats.session;
    let players = seats.strip(&ui, |side| reviewing.accuracy(&ui, side));
    let occasion = occasion(&ui, &seats, &browsing);
    // Most of the coach's comments fit in this, so what is beneath them stays still.
    let steady = |card: View| card.rigid().min_height(ui.high_or_low(138.0, 118.0) * ui.text_scale().powi(2));
    let (overview, cards) = match stakes.warning(&ui.locale) {
        Some(warning) => (None, vec![steady(offer_of_help(&ui, warning, &stakes))]),
        None => {
            // The explorer has the values too, and needs the room.
            let best_lines = analysis.best_lines(&ui, session).filter(|_| !explorer.is_on());
            let asked_for = [hint_card(&ui, &hint), best_lines, explorer.table(&ui, session, &analysis)];
            let mut cards: Vec<View> = asked_for.into_iter().flatten().collect();
            let has_room = !explorer.is_on() && !session.is_on_a_side_line();
            if cards.is_empty() {
                cards.push(steady(reviewing.comment(&ui, &seats)));
            }
            (reviewing.overview(&ui, session, ui.high_or_low(84.0, 72.0)).filter(|_| has_room), cards)
        }
    };
    let (comment, moves) = (comment_card(&ui, session), move_tree(&ui, session, &reviewing));
    let (steps, line_tools) = (steps(&ui, session), line_tools(&ui, session));
    // A low panel may scroll, so there the steps come first.
    let (body, foot) = if ui.layout.has_low_panel() {
        let head = column(6.0).child(steps).children(line_tools).children(comment).children(cards);
        (head.children(overview).child(players).children(occasion).child(moves), None)
    } else {
        let head = column(6.0).child(players).children(occasion).children(cards).children(overview);
        (head.children(comment).child(moves), Some(column(6.0).children(line_tools).child(steps)))
    };
    let play = if session.can_continue() {
        Control::button(t!(ui, "continue"), Continue(session.stored().id))
    } else {
        Control::button(t!(ui, "play-on"), Go::Open(Menu::PlayOn))
            .enabled(session.turn().is_some() && !stakes.bar_advice())
    };
    let tools = [
        ui.tile("play", play),
        analysis_tile(&ui, &analysis, &stakes),
        explorer.tile(&ui, &stakes),
        ui.tile("tools", Control::button(t!(ui, "study-tools"), Go::Open(Menu::StudyTools))),
    ];
    side_panel_with_foot(&ui, body, foot, tools)
}

fn steps(ui: &Ui, session: &Session) -> View {
    let (ply, ahead) = (session.game().moves().len(), session.game().undone().len());
    let step =
        |icon, key, request, enabled| ui.icon_button(icon, Control::button(t!(ui, key), request).enabled(enabled));
    row(6.0)
        .rigid()
        .child(step("first", "step-first", SessionRequest::Seek(0), ply > 0))
        .child(step("previous", "step-back", SessionRequest::Undo, ply > 0))
        .child(ui.text(format!("{ply} / {}", ply + ahead)).centre().flex_1())
        .child(step("next", "step-on", SessionRequest::Redo, ahead > 0))
        .child(step("last", "step-last", SessionRequest::Seek(usize::MAX), ahead > 0))
        .child(comment_button(ui))
}

/// The event, the date and any result that the board does not show, beside the way to the games before and after.
fn occasion(ui: &Ui, seats: &Seats, browsing: &Browsing) -> Option<View> {
    let name = |side| seats.name(ui, side);
    let (event, date, stated) = match seats.session.source() {
        Source::File(record) => {
            let stated = record.result_beyond_board().map(|result| ui.locale.recorded_result(result, name));
            (record.event.as_deref(), record.date.as_deref(), stated)
        }
        _ => (None, None, seats.session.referee().state().early_end.map(|end| early_end(&ui.locale, end, name))),
    };
    let event = ui.locale.occasion(event, date).map(|event| ui.sized(ui.shortened(&event, 120), 15.0).centre());
    let result = stated.map(|result| t!(ui, "recorded-result", result = result));
    let result = result.map(|result| ui.sized(result, 16.0).color(ui.colors().accent).centre());
    let place = browsing.place(ui, &seats.session).map(|place| ui.sized(place, 14.0).color(ui.colors().muted).centre());
    let words: Vec<View> = [event, result, place].into_iter().flatten().collect();
    let (earlier, later) = browsing.neighbours(ui, &seats.session).unzip();
    (!words.is_empty()).then(|| {
        let line = row(6.0).rigid().padding(3.0, 2.0).round(12.0).fill(ui.colors().panel);
        line.children(earlier).child(column(0.0).flex_1().children(words)).children(later)
    })
}

/// In place of the review of a game that is still in play.
fn offer_of_help(ui: &Ui, warning: String, stakes: &Stakes) -> View {
    let ask = ui.button("hint", Control::button(t!(ui, "ask-the-coach"), SessionRequest::TakeAdvice));
    ui.panel(8.0).padding(12.0, 10.0).child(ui.caution(warning).grow()).children((!stakes.bar_advice()).then_some(ask))
}
