//! The end of a game, once its last discs have turned.

use std::time::Duration;

use bevy::prelude::*;
use rules::Outcome;

use super::BoardSettled;
use crate::frames::Frames;
use crate::keep::Prefs;
use crate::session::{GameFinished, Revision, Session};

const LASTS: Duration = Duration::from_millis(2600);

/// The end can be seen on the board. It is happy unless the computer has beaten a person.
#[derive(Message)]
pub(crate) struct EndShown {
    pub(crate) happy: bool,
}

#[derive(Resource, Default)]
pub(crate) struct Celebration {
    /// The end that waits for the board to settle.
    due: Option<Revision>,
    since: Option<Duration>,
    /// From 0 to 1, while confetti falls.
    pub(crate) progress: Option<f32>,
}

pub(super) fn celebrate(
    mut finished: MessageReader<GameFinished>,
    mut settled: MessageReader<BoardSettled>,
    session: Res<Session>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut celebration: ResMut<Celebration>,
    mut ended: MessageWriter<EndShown>,
    mut frames: ResMut<Frames>,
) {
    if finished.read().count() > 0 {
        celebration.due = Some(session.revision);
    }
    let at_rest = settled.read().count() > 0 || session.saved.lost_on_time.is_some();
    if at_rest && celebration.due.take() == Some(session.revision) {
        let beaten =
            session.against_computer().is_some_and(|(person, _)| session.outcome() == Some(Outcome::Win(!person)));
        ended.write(EndShown { happy: !beaten });
        let confetti = !beaten && session.outcome() != Some(Outcome::Draw) && !prefs.reduced_motion;
        celebration.since = confetti.then(|| time.elapsed());
    }
    celebration.since.take_if(|since| time.elapsed() >= *since + LASTS || session.outcome().is_none());
    celebration.progress = celebration.since.map(|since| (time.elapsed() - since).div_duration_f32(LASTS));
    if celebration.progress.is_some() {
        frames.want();
    }
}
