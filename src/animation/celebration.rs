//! The end of a game or of an exercise, once its last discs have turned.

use std::time::Duration;

use bevy::prelude::*;
use rules::Outcome;

use super::Playback;
use crate::frames::Frames;
use crate::keep::Prefs;
use crate::session::{GameFinished, Revision, Session};

const LASTS: Duration = Duration::from_millis(2600);

/// The end can be seen on the board. It is happy unless the computer has beaten a person.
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
    /// When confetti began to fall, and on which board.
    since: Option<(Duration, Revision)>,
    /// From 0 to 1, while confetti falls.
    pub(crate) progress: Option<f32>,
}

pub(super) fn cheer(
    _: On<Cheer>,
    session: Res<Session>,
    mut celebration: ResMut<Celebration>,
    mut frames: ResMut<Frames>,
) {
    celebration.due = Some(session.revision);
    frames.want();
}

pub(super) fn celebrate(
    mut finished: MessageReader<GameFinished>,
    playback: Res<Playback>,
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
    if playback.settled_at.is_some() && celebration.due.take() == Some(session.revision) {
        let outcome = session.outcome().filter(|_| !session.mode.is_exercise());
        let beaten = session.against_computer().is_some_and(|(person, _)| outcome == Some(Outcome::Win(!person)));
        ended.write(EndShown { happy: !beaten });
        let confetti = !beaten && outcome != Some(Outcome::Draw) && !prefs.reduced_motion;
        celebration.since = confetti.then(|| (time.elapsed(), session.revision));
    }
    celebration.since.take_if(|&mut (since, board)| time.elapsed() >= since + LASTS || board != session.revision);
    celebration.progress = celebration.since.map(|(since, _)| (time.elapsed() - since).div_duration_f32(LASTS));
    if celebration.progress.is_some() {
        frames.want();
    }
}
