//! Stage 2: asks the referee about each request. The only writer of the session.

mod changes;
mod clock;
mod messages;
mod moves;
mod requests;
mod session;
mod side_lines;
mod subject;

use bevy::prelude::*;

use crate::base::{Go, Screen, Stage};

pub(crate) use clock::ClockStop;
pub(crate) use messages::{
    BoardRewound, GameFinished, MovePlayed, MoveRejected, MoveRequested, Refusal, SessionRequest, SessionStarted,
};
pub(crate) use session::{Mode, Mover, Revision, Session, in_mode};
pub(crate) use side_lines::{LineEdit, SideLinesBarred};
pub(crate) use subject::{Source, Subject, TWO_PEOPLE};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Session::idle()).init_resource::<ClockStop>().add_plugins(messages::plugin);
    app.init_resource::<SideLinesBarred>().add_message::<LineEdit>();
    let show_the_board = show_the_board.run_if(on_message::<SessionStarted>);
    let systems = (clock::run_clock, requests::handle_requests, moves::validate_moves, show_the_board);
    app.add_systems(Update, systems.chain().in_set(Stage::Validation));
}

fn show_the_board(mut commands: Commands) {
    commands.trigger(Go::To(Screen::Board));
}
