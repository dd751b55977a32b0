//! The panel during a game.

use std::time::Duration;

use bevy::prelude::*;

use crate::base::{Frames, Menu};
use crate::features::coach::{Analysis, analysis_switch};
use crate::features::in_play::Stakes;
use crate::features::panel::{Seats, add_panel, move_list, side_panel, skin_tile, undo_tile};
use crate::features::voyage::island_talk;
use crate::game::ai_turn::{AskForHint, Hint};
use crate::game::validation::{Mode, Mover, Session, SessionRequest};
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Control, View, column, row};

const DOT_EVERY: Duration = Duration::from_millis(350);

pub(super) fn plugin(app: &mut App) {
    add_panel(app, |session| session.mode() == Mode::Play && session.outcome().is_none(), panel);
}

fn panel(
    ui: Ui,
    seats: Seats,
    stakes: Stakes,
    (hint, analysis): (Res<Hint>, Res<Analysis>),
    menu: Res<State<Menu>>,
    time: Res<Time<Real>>,
    mut frames: ResMut<Frames>,
) -> View {
    let (session, roomy) = (&seats.session, !ui.layout.has_low_panel());
    let busy = hint.is_searching() || session.mover() == Some(Mover::Computer);
    let doing = if busy {
        if *menu == Menu::None {
            frames.want_in(DOT_EVERY);
        }
        let dots = 1 + (time.elapsed().as_millis() / DOT_EVERY.as_millis() % 3) as usize;
        format!("{} {}", t!(ui, "thinking"), "•".repeat(dots))
    } else {
        t!(ui, "your-move")
    };
    let talk = island_talk(&ui, session);
    let body = column(9.0)
        .children(talk.or_else(|| roomy.then(|| ui.logo(50.0))))
        .child(seats.cards(&ui, roomy, Some(doing)))
        .child(row(8.0).rigid().child(status(&ui, &seats).flex_1()).child(analysis_switch(&ui, &analysis, false)))
        .children(stakes.warning(&ui.locale).map(|words| ui.caution(words)))
        .child(move_list(&ui, session.game(), false, |_, _| None));
    side_panel(&ui, body, tools(&ui, session))
}

/// A pass, or else the rules and what help would cost.
fn status(ui: &Ui, seats: &Seats) -> View {
    let (colors, position) = (ui.colors(), seats.session.position());
    let line = row(0.0).centre().min_height(32.0).round(9.0);
    if let Some(side) = position.passed() {
        let words = ui.sized(t!(ui, "passed", name = seats.name(ui, side)), 17.0);
        line.fill(colors.card).child(words.color(colors.card_text).centre())
    } else {
        let cost = cost_of_help(&seats.session).map(|key| ui.sized(t!(ui, key), 14.0).color(colors.accent).centre());
        let rules = ui.small(ui.locale.rules(position.rules())).centre();
        line.child(column(0.0).flex_1().child(rules).children(cost))
    }
}

fn cost_of_help(session: &Session) -> Option<&'static str> {
    session.against_computer().filter(|_| session.referee().state().counts)?;
    Some(match (session.referee().is_ranked(), session.island().is_some()) {
        (true, false) => "help-costs-top-ten",
        (true, true) => "help-costs-stars",
        (false, false) => "help-cost-top-ten",
        (false, true) => "help-cost-stars",
    })
}

fn tools(ui: &Ui, session: &Session) -> [View; 4] {
    let can_redo = !session.game().undone().is_empty();
    [
        undo_tile(ui, session),
        ui.tile("redo", Control::button(t!(ui, "redo"), SessionRequest::Redo).enabled(can_redo)),
        ui.tile("hint", Control::button(t!(ui, "hint"), AskForHint).enabled(session.mover() == Some(Mover::Person))),
        skin_tile(ui),
    ]
}
