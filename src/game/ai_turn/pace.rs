//! When the computer, or the coach, may next change the board.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rules::Square;

use crate::base::Frames;
use crate::game::animation::Playback;
use crate::game::validation::{MoveRequested, Mover, Session};

/// Long enough to read that one has had to pass.
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1100);

#[derive(SystemParam)]
pub(crate) struct Pace<'w> {
    session: Res<'w, Session>,
    playback: Res<'w, Playback>,
    time: Res<'w, Time<Real>>,
    pub(crate) frames: ResMut<'w, Frames>,
    requests: MessageWriter<'w, MoveRequested>,
}

impl Pace<'_> {
    /// Whether the board has been at rest for this long. It asks for the frame in which it will have been.
    pub(crate) fn has_rested(&mut self, pause: Duration) -> bool {
        let Some(settled_at) = self.playback.settled_at else { return false };
        let wait = (settled_at + pause).saturating_sub(self.time.elapsed());
        self.frames.want_in(wait);
        wait.is_zero()
    }

    /// Call it in every frame until the move is on the board.
    pub(crate) fn reply(&mut self, square: Square, pause: Duration) {
        if self.has_rested(if self.session.position().passed().is_some() { PAUSE_AFTER_PASS } else { pause }) {
            self.requests.write(MoveRequested { square, by: Mover::Computer, revision: self.session.revision() });
        }
    }
}
