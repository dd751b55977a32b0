//! Stage 2: asks the rules about each request. The only writer of the session.

mod clock;
mod history;
mod messages;
mod moves;
mod session;

use bevy::prelude::*;

use crate::base::{Go, Screen, Stage};

pub(crate) use messages::{
    BoardRewound, GameFinished, MovePlayed, MoveRejected, MoveRequested, Refusal, SessionRequest, SessionStarted,
};
pub(crate) use session::{Mode, Mover, Revision, Session, TWO_PEOPLE, in_mode};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Session::idle()).add_plugins(messages::plugin);
    let finish = finish_game.run_if(on_message::<MovePlayed>.or_eager(on_message::<clock::FlagFell>));
    app.add_message::<clock::FlagFell>().add_systems(
        Update,
        (
            clock::run_clock,
            history::handle_requests,
            moves::validate_moves,
            finish.run_if(in_mode(Mode::Play)),
            show_the_board.run_if(on_message::<SessionStarted>),
        )
            .chain()
            .in_set(Stage::Validation),
    );
}

fn finish_game(mut session: ResMut<Session>, mut finished: MessageWriter<GameFinished>) {
    if session.outcome().is_some() {
        let scored_before = std::mem::replace(&mut session.saved.scored, true);
        finished.write(GameFinished { counts: !scored_before });
    }
}

fn show_the_board(mut commands: Commands) {
    commands.trigger(Go::To(Screen::Board));
}
