//! Says which of the skin's tunes suits the screen and the game.

use bevy::prelude::*;
use rules::{Position, Side};
use skins::Tune;

use crate::base::{Screen, Switching, Upkeep};
use crate::game::validation::{Mode, Session};
use crate::services::audio::WantedTune;

/// The last stretch is this part of a game's moves: 10 of 60 on the usual board.
const LAST_STRETCH: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose_tune.after(Switching).before(Upkeep));
}

fn choose_tune(screen: Res<State<Screen>>, session: Res<Session>, mut wanted: ResMut<WantedTune>) {
    let tune = match **screen {
        Screen::Board if is_last_stretch(&session) => Tune::Tense,
        Screen::Board => Tune::Play,
        // A look at one of these, from the title or from a game, does not interrupt the tune.
        Screen::Settings | Screen::HowToPlay | Screen::Skins | Screen::SkinMaker | Screen::Cast => return,
        _ => Tune::Title,
    };
    wanted.set_if_neq(WantedTune(tune));
}

fn is_last_stretch(session: &Session) -> bool {
    let is_in_play = session.mode() == Mode::Play && session.outcome().is_none();
    is_in_play && moves_left(session.position()) * LAST_STRETCH <= moves_left(session.game().start())
}

/// At most: each takes a square, and a disc if those are counted.
fn moves_left(position: &Position) -> u32 {
    let squares = position.board().empties().iter().count() as u32;
    let discs: Option<u32> = Side::BOTH.into_iter().map(|side| position.stock(side).map(u32::from)).sum();
    discs.map_or(squares, |discs| discs.min(squares))
}
