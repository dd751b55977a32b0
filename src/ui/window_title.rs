//! The window's title follows the session. Scripts read it.

use bevy::prelude::*;

use super::wording::{score_line, verdict};
use crate::locale::{Locale, t};
use crate::navigation::Screen;
use crate::session::{Mode, Session};
use crate::stages::Stage;
use crate::theme::Wardrobe;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.in_set(Stage::Ui));
}

fn follow(
    screen: Res<State<Screen>>,
    session: Res<Session>,
    wardrobe: Res<Wardrobe>,
    locale: Res<Locale>,
    mut window: Single<&mut Window>,
) {
    let subject = match **screen {
        Screen::Board if session.mode != Mode::Editor => game(&session, &wardrobe, &locale),
        screen => t!(locale, screen.name_key()),
    };
    window.reborrow().map_unchanged(|window| &mut window.title).set_if_neq(format!("{subject} · Turncoat"));
}

fn game(session: &Session, wardrobe: &Wardrobe, locale: &Locale) -> String {
    let name = |side| locale.seat_name(session, wardrobe.chosen(), side);
    let state = match (session.outcome(), session.turn()) {
        (Some(outcome), _) => verdict(locale, outcome, name),
        (None, turn) => t!(locale, "to-move", name = turn.map(name).unwrap_or_default()),
    };
    format!("{} · {state}", score_line(session.position().board(), name))
}
