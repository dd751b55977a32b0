//! In a game with the computer, a clock is charged for thinking alone: not for flips, nor for the pause before a reply.

use bevy::prelude::*;

use super::opponent::Thinking;
use crate::base::Frames;
use crate::game::animation::Playback;
use crate::game::validation::{ClockStop, Mover, Session};

pub(super) fn stop_the_clock(
    (session, thinking, playback): (Res<Session>, Res<Thinking>, Res<Playback>),
    time: Res<Time<Real>>,
    mut stop: ResMut<ClockStop>,
    mut frames: ResMut<Frames>,
) {
    let (terms, now) = (session.referee().terms(), time.elapsed());
    let has_computer = terms.seats.black.level().or(terms.seats.white.level()).is_some();
    let from = match session.mover().filter(|_| has_computer && terms.clocks.is_some()) {
        // If its answer comes late, that is the machine's slowness, which must not lose it the game.
        Some(Mover::Computer) if thinking.is_searching() => thinking.due(),
        Some(Mover::Computer) => Some(now),
        Some(Mover::Person) if playback.settled_at.is_none() => Some(now),
        Some(Mover::Person | Mover::Remote) | None => None,
    };
    // The clock starts in the next frame, which nothing else may ask for.
    if stop.set_if_neq(ClockStop(from)) && from.is_none() {
        frames.want();
    }
}
