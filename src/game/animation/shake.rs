//! The board shakes its head at a refused move.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::prelude::*;
use rules::Square;

use crate::base::Frames;
use crate::game::validation::MoveRejected;
use crate::services::saving::Prefs;

const LASTS: Duration = Duration::from_millis(350);
const SWINGS: f32 = 3.0;
const REACH: f32 = 6.0;

#[derive(Resource, Default)]
pub(crate) struct Shake {
    /// The refused square, and when it was refused.
    pub(crate) refused: Option<(Square, Duration)>,
    /// Sideways, in UI units.
    pub(crate) offset: f32,
}

pub(super) fn shake_board(
    mut rejected: MessageReader<MoveRejected>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut shake: ResMut<Shake>,
    mut frames: ResMut<Frames>,
) {
    if let Some(rejected) = rejected.read().last() {
        shake.refused = Some((rejected.square, time.elapsed()));
    }
    let Some((_, since)) = shake.refused else { return };
    let progress = (time.elapsed() - since).div_duration_f32(LASTS);
    if progress >= 1.0 {
        *shake = default();
        return;
    }
    if !prefs.reduced_motion {
        shake.offset = (progress * SWINGS * TAU).cos() * REACH * (1.0 - progress);
    }
    frames.want();
}
