//! The computer's own moves. It asks for them like any player.

use std::time::Duration;

use bevy::prelude::*;
use engine::Options;
use storage::Player;

use super::thinker::{Search, Thinker};
use crate::animation::Playback;
use crate::frames::Frames;
use crate::navigation::at_the_board;
use crate::session::{MoveRequested, Mover, Session};
use crate::stages::Stage;

/// Between the board settling and the reply, so that the two moves can be told apart.
const PAUSE: Duration = Duration::from_millis(300);
/// Long enough to read that one has had to pass.
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1100);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Thinking>();
    app.add_systems(Update, (think, reply.run_if(at_the_board)).chain().in_set(Stage::AiTurn));
}

/// The search for the computer's move, while it is the computer's turn.
#[derive(Resource, Default)]
pub(crate) struct Thinking(Option<Search>);

impl Thinking {
    pub(crate) fn is_searching(&self) -> bool {
        self.0.as_ref().is_some_and(Search::is_running)
    }
}

fn think(session: Res<Session>, thinker: Thinker, mut thinking: ResMut<Thinking>) {
    thinking.0.take_if(|search| search.revision != session.revision);
    if let Some(search) = &mut thinking.0 {
        search.poll();
    } else if session.mover() == Some(Mover::Computer)
        && let Some(Player::Computer(level)) = session.turn().map(|side| session.saved.players[side])
    {
        thinking.0 = Some(thinker.search(&session, level, Options::default()));
    }
}

fn reply(
    mut thinking: ResMut<Thinking>,
    session: Res<Session>,
    playback: Res<Playback>,
    time: Res<Time<Real>>,
    mut frames: ResMut<Frames>,
    mut requests: MessageWriter<MoveRequested>,
) {
    let (Some(square), Some(settled_at)) = (thinking.0.as_mut().and_then(Search::poll), playback.settled_at) else {
        return;
    };
    let pause = if session.position().passed().is_some() { PAUSE_AFTER_PASS } else { PAUSE };
    let wait = (settled_at + pause).saturating_sub(time.elapsed());
    frames.want_in(wait);
    if wait.is_zero() {
        requests.write(MoveRequested { square, by: Mover::Computer, revision: session.revision });
    }
}
