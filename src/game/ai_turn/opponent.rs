//! The computer's own moves. It asks for them like any player.

use std::time::Duration;

use bevy::prelude::*;
use coach::Island;
use rules::Side;

use super::fair_clock::stop_the_clock;
use super::pace::Pace;
use super::thinker::{Search, Thinker};
use crate::base::{Stage, at_the_board};
use crate::game::animation::Opening;
use crate::game::validation::{Mode, Session};

/// Between the board settling and the reply, so that the two moves can be told apart.
const PAUSE: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thinking>();
    let systems = (search_for_move, request_found_move.run_if(at_the_board), stop_the_clock);
    app.add_systems(Update, systems.chain().in_set(Stage::AiTurn));
}

/// The search for the computer's move, while it is the computer's turn.
#[derive(Resource, Default)]
pub(crate) struct Thinking {
    search: Option<Search>,
    due: Option<Duration>,
}

impl Thinking {
    pub(crate) fn is_searching(&self) -> bool {
        self.search.as_ref().is_some_and(Search::is_running)
    }

    /// In a game with clocks, the real time at which the search has used up its budget.
    pub(super) fn due(&self) -> Option<Duration> {
        self.due
    }
}

fn search_for_move(session: Res<Session>, thinker: Thinker, time: Res<Time<Real>>, mut thinking: ResMut<Thinking>) {
    thinking.search.take_if(|search| search.revision != session.revision());
    if let Some(search) = &mut thinking.search {
        search.poll();
    } else if session.mode() == Mode::Play
        && let Some(side) = session.turn()
        && let Some(strength) = session.seat(side).strength()
    {
        let (budget, options) = (budget(&session, side), session.island().map(Island::options).unwrap_or_default());
        let options = match budget {
            Some(budget) => options.within(budget),
            None => options,
        };
        thinking.search = Some(thinker.search(&session, strength, options));
        thinking.due = budget.map(|budget| time.elapsed().saturating_add(budget));
    }
}

fn budget(session: &Session, side: Side) -> Option<Duration> {
    let (left, clock) = (session.referee().state().time_left?[side], session.referee().terms().clocks?[side]);
    Some(engine::time_budget(session.position(), left, clock.increment))
}

fn request_found_move(mut thinking: ResMut<Thinking>, opening: Res<Opening>, mut pace: Pace) {
    if let Some(square) = thinking.search.as_mut().and_then(Search::poll).filter(|_| opening.is_over()) {
        pace.reply(square, PAUSE);
    }
}
