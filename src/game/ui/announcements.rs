//! Tells of passes and refused moves, and a screen reader of every move and the result.

use bevy::prelude::*;

use super::wording::{early_end, seat_name, verdict};
use crate::base::{Notice, Stage, Views};
use crate::game::animation::{EndShown, MoveShown};
use crate::game::validation::{MoveRejected, Refusal, Session, SessionStarted};
use crate::services::locale::{Locale, t};
use crate::services::skin::SkinCatalog;
use crate::widgets::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, announce_moves.in_set(Stage::Ui).before(Views));
}

fn announce_moves(
    mut started: MessageReader<SessionStarted>,
    mut shown: MessageReader<MoveShown>,
    mut rejected: MessageReader<MoveRejected>,
    mut ended: MessageReader<EndShown>,
    (session, catalog, locale): (Res<Session>, Res<SkinCatalog>, Res<Locale>),
    time: Res<Time<Real>>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let name = |side: rules::Side| {
        let own = session.stored().names[side].clone().filter(|_| session.island().is_none());
        own.unwrap_or_else(|| seat_name(&locale, &session, catalog.chosen(), side))
    };
    if started.read().count() > 0 {
        notices.clear_brief_ones(&time);
    }
    for MoveShown(shown) in shown.read() {
        let (played, after) = (shown.played, shown.after);
        let square = played.square.to_string();
        notices.announcement =
            t!(locale, "announce-move", name = name(played.side), square = square, count = played.flips.len());
        if let Some(side) = after.passed() {
            let key = if after.stock(side) == Some(0) { "pass-no-discs" } else { "pass-no-move" };
            commands.trigger(Notice::brief(t!(locale, key, name = name(side))));
        }
    }
    if let (Some(_), Some(outcome)) = (ended.read().last(), session.outcome()) {
        let count = |side| session.position().board().count(side);
        let [black, white] = rules::Side::BOTH.map(|side| format!("{} {}", name(side), count(side)));
        let why = session.early_end().map(|end| early_end(&locale, end, name) + ". ").unwrap_or_default();
        notices.announcement = format!("{why}{}. {black}, {white}.", verdict(&locale, outcome, name));
    }
    if let Some(rejected) = rejected.read().last() {
        commands.trigger(Notice::brief(match rejected.why {
            Refusal::Illegal(why) => {
                t!(locale, "refused", square = rejected.square.to_string(), why = locale.illegal(why))
            }
            Refusal::NotYourTurn => t!(locale, "refused-not-your-turn"),
            Refusal::StillInPlay => t!(locale, "refused-still-in-play"),
            Refusal::TooManyLines => t!(locale, "too-many-lines", count = records::limits::MAX_TREE_MOVES),
            Refusal::OnlyWatching => t!(locale, "refused-not-seated"),
            // The exercise says why, in its own words.
            Refusal::NotAskedFor => return,
        }));
    }
}
