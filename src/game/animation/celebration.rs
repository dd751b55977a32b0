//! The end of a game or of an exercise, once its last discs have turned.

use std::time::Duration;

use bevy::prelude::*;
use rules::Outcome;

use super::confetti::ThrowConfetti;
use super::flips::Playback;
use super::timing;
use crate::base::Frames;
use crate::game::validation::{GameFinished, Revision, Session};
use crate::services::saving::Prefs;

/// For a look at the last move, before the ending hides the board.
const LAST_LOOK: Duration = Duration::from_millis(700);

/// The end can be seen on the board. It is happy unless the one person at this screen has lost.
#[derive(Message)]
pub(crate) struct EndShown {
    pub(crate) happy: bool,
}

/// The person has done what an exercise asked for.
#[derive(Event)]
pub(crate) struct Cheer;

#[derive(Resource, Default)]
pub(crate) struct Celebration {
    /// The end that waits for the board to settle.
    due: Option<Revision>,
}

impl Celebration {
    pub(crate) fn is_due(&self) -> bool {
        self.due.is_some()
    }
}

pub(super) fn cheer(
    _: On<Cheer>,
    session: Res<Session>,
    mut celebration: ResMut<Celebration>,
    mut frames: ResMut<Frames>,
) {
    celebration.due = Some(session.revision());
    frames.want();
}

pub(super) fn show_the_end(
    mut finished: MessageReader<GameFinished>,
    playback: Res<Playback>,
    session: Res<Session>,
    (prefs, time): (Res<Prefs>, Res<Time<Real>>),
    mut frames: ResMut<Frames>,
    mut celebration: ResMut<Celebration>,
    mut ended: MessageWriter<EndShown>,
    mut commands: Commands,
) {
    if finished.read().count() > 0 {
        celebration.due = Some(session.revision());
    }
    celebration.due.take_if(|due| *due != session.revision());
    let Some(settled_at) = playback.settled_at.filter(|_| celebration.is_due()) else { return };
    let look = if session.mode().is_exercise() { 0.0 } else { timing::stretch(prefs.animation).min(1.0) };
    let wait = (settled_at + LAST_LOOK.mul_f32(look)).saturating_sub(time.elapsed());
    frames.want_in(wait);
    if wait.is_zero() {
        celebration.due = None;
        let outcome = session.outcome().filter(|_| !session.mode().is_exercise());
        let beaten = outcome.is_some() && session.is_lost();
        ended.write(EndShown { happy: !beaten });
        let cheered = match outcome {
            Some(Outcome::Win(winner)) => Some(winner).filter(|_| !beaten),
            Some(Outcome::Draw) => None,
            None => session.game().start().turn(),
        };
        if let Some(side) = cheered {
            commands.trigger(ThrowConfetti(side));
        }
    }
}
