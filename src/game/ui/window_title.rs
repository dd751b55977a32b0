//! The window's title follows the session. Scripts read it.

use bevy::prelude::*;

use super::wording::{score_line, seat_name, verdict};
use crate::base::{Screen, Stage};
use crate::game::validation::{Mode, Session};
use crate::services::locale::{Locale, t};
use crate::services::skin::SkinCatalog;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_title.in_set(Stage::Ui));
}

fn update_title(
    screen: Res<State<Screen>>,
    session: Res<Session>,
    catalog: Res<SkinCatalog>,
    locale: Res<Locale>,
    mut window: Single<&mut Window>,
) {
    let subject = match **screen {
        Screen::Board if session.mode() != Mode::Editor => game(&session, &catalog, &locale),
        screen => t!(locale, screen.name_key()),
    };
    window.reborrow().map_unchanged(|window| &mut window.title).set_if_neq(format!("{subject} · Turncoat"));
}

fn game(session: &Session, catalog: &SkinCatalog, locale: &Locale) -> String {
    let name = |side| seat_name(locale, session, catalog.chosen(), side);
    let state = match (session.outcome(), session.turn()) {
        (Some(outcome), _) => verdict(locale, outcome, name),
        (None, turn) => t!(locale, "to-move", name = turn.map(name).unwrap_or_default()),
    };
    format!("{} · {state}", score_line(session.position().board(), name))
}
