//! Motion that only decorates, such as breathing. It stops when the player has gone, so that the game can sleep.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::input::Activity;
use crate::base::{Frames, Upkeep};
use crate::services::saving::Prefs;

/// From the last input. It dies away in the last second.
const LASTS: Duration = Duration::from_secs(15);
/// After a sleep, the motion goes on from where it stood.
const LONGEST_STEP: f32 = 0.12;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Ambience>().add_systems(Update, advance_ambience.in_set(Upkeep));
}

#[derive(Resource, Default)]
pub(crate) struct Ambience {
    last_input: Duration,
    is_unfocused: bool,
    is_running: bool,
    sway: Sway,
}

/// Where the ambient motion stands.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sway {
    /// The seconds for which it has run.
    pub(crate) clock: f32,
    /// From 0, at rest, to 1.
    pub(crate) strength: f32,
}

impl Sway {
    /// From -1 to 1, at so many radians a second.
    pub(crate) fn wave(self, speed: f32, phase: f32) -> f32 {
        (self.clock * speed + phase).sin() * self.strength
    }
}

#[derive(SystemParam)]
pub(crate) struct AmbientMotion<'w> {
    ambience: Res<'w, Ambience>,
    frames: ResMut<'w, Frames>,
}

impl AmbientMotion<'_> {
    /// Frames come only while something that shows asks for this.
    pub(crate) fn sway(&mut self) -> Sway {
        if self.ambience.is_running {
            self.frames.want_ambient();
        }
        self.ambience.sway
    }
}

fn advance_ambience(
    mut activity: MessageReader<Activity>,
    mut focus: MessageReader<WindowFocused>,
    prefs: Res<Prefs>,
    time: Res<Time<Real>>,
    mut ambience: ResMut<Ambience>,
) {
    if let Some(focus) = focus.read().last() {
        ambience.is_unfocused = !focus.focused;
    }
    if activity.read().count() > 0 {
        ambience.last_input = time.elapsed();
    }
    let left = (ambience.last_input + LASTS).saturating_sub(time.elapsed());
    ambience.is_running = !left.is_zero() && !ambience.is_unfocused && prefs.allow_flourishes();
    if ambience.is_running {
        let step = time.delta_secs().min(LONGEST_STEP);
        ambience.sway.strength = (ambience.sway.strength + 2.0 * step).min(left.as_secs_f32()).min(1.0);
        ambience.sway.clock += step * ambience.sway.strength;
    } else {
        ambience.sway.strength = 0.0;
    }
}
