//! The computer's own moves. It asks for them like any player.

use std::time::Duration;

use bevy::prelude::*;
use coach::Island;

use super::pace::Pace;
use super::thinker::{Search, Thinker};
use crate::base::{Stage, at_the_board};
use crate::game::animation::Opening;
use crate::game::validation::{Mode, Session};

/// Between the board settling and the reply, so that the two moves can be told apart.
const PAUSE: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thinking>();
    app.add_systems(Update, (search_for_move, request_found_move.run_if(at_the_board)).chain().in_set(Stage::AiTurn));
}

/// The search for the computer's move, while it is the computer's turn.
#[derive(Resource, Default)]
pub(crate) struct Thinking(Option<Search>);

impl Thinking {
    pub(crate) fn is_searching(&self) -> bool {
        self.0.as_ref().is_some_and(Search::is_running)
    }
}

fn search_for_move(session: Res<Session>, thinker: Thinker, mut thinking: ResMut<Thinking>) {
    thinking.0.take_if(|search| search.revision != session.revision());
    if let Some(search) = &mut thinking.0 {
        search.poll();
    } else if session.mode() == Mode::Play
        && let Some(level) = session.turn().and_then(|side| session.seat(side).level())
    {
        thinking.0 = Some(thinker.search(&session, level, session.island().map(Island::options).unwrap_or_default()));
    }
}

fn request_found_move(mut thinking: ResMut<Thinking>, opening: Res<Opening>, mut pace: Pace) {
    if let Some(square) = thinking.0.as_mut().and_then(Search::poll).filter(|_| opening.is_over()) {
        pace.reply(square, PAUSE);
    }
}
