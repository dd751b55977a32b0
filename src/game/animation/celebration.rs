//! The end of a game or of an exercise, once its last discs have turned.

use bevy::prelude::*;
use rules::Outcome;

use super::confetti::ThrowConfetti;
use super::flips::Playback;
use crate::base::Frames;
use crate::game::validation::{GameFinished, Revision, Session};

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
    mut celebration: ResMut<Celebration>,
    mut ended: MessageWriter<EndShown>,
    mut commands: Commands,
) {
    if finished.read().count() > 0 {
        celebration.due = Some(session.revision());
    }
    if playback.settled_at.is_some() && celebration.due.take() == Some(session.revision()) {
        let outcome = session.outcome().filter(|_| !session.mode().is_exercise());
        let beaten = session.against_computer().is_some_and(|(person, _)| outcome == Some(Outcome::Win(!person)));
        ended.write(EndShown { happy: !beaten });
        if !beaten && outcome != Some(Outcome::Draw) {
            commands.trigger(ThrowConfetti);
        }
    }
}
