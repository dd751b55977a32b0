//! Stage 2: asks the rules about each request. The only writer of the session.

mod clock;
mod history;
mod moves;

use bevy::prelude::*;

use crate::session::{GameFinished, Mode, MovePlayed, Session, in_mode};
use crate::stages::Stage;

pub(crate) fn plugin(app: &mut App) {
    let finish = finish.run_if(on_message::<MovePlayed>.or_eager(on_message::<clock::FlagFell>));
    app.add_message::<clock::FlagFell>().add_systems(
        Update,
        (clock::run, history::handle_requests, moves::judge, finish.run_if(in_mode(Mode::Play)))
            .chain()
            .in_set(Stage::Validation),
    );
}

fn finish(mut session: ResMut<Session>, mut finished: MessageWriter<GameFinished>) {
    if session.outcome().is_some() {
        let scored_before = std::mem::replace(&mut session.saved.scored, true);
        finished.write(GameFinished { counts: !scored_before });
    }
}
