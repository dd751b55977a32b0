//! A frame is drawn only when something asks for one: input, an animation, an alarm or a finished job.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::platform::{Alarm, LONGEST_SLEEP};

/// Breathing and drifting are slow, so half the usual frames will do.
const AMBIENT_EVERY: Duration = Duration::from_millis(30);

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep }).init_resource::<Frames>();
    let has_new_assets = on_message::<AssetEvent<Image>>.or_eager(on_message::<AssetEvent<Shader>>);
    let is_changing = has_new_assets.or_else(any_with_component::<Animating>);
    app.add_systems(Last, (want_one.run_if(is_changing), request_next_frame).chain());
}

/// Frames keep coming for as long as any entity has this.
#[derive(Component, Default)]
pub(crate) struct Animating;

/// What this frame wants of the next.
#[derive(Resource, Default)]
pub(crate) struct Frames {
    wanted_in: Option<Duration>,
    wants_ambient: bool,
    /// What the last frame asked for, apart from ambient motion.
    pub(crate) asked: Option<Duration>,
    pub(crate) asked_for_ambient: bool,
}

impl Frames {
    /// Asks for another frame at once.
    pub(crate) fn want(&mut self) {
        self.want_in(Duration::ZERO);
    }

    /// Asks for a frame for motion that only decorates, and that nothing waits for.
    pub(crate) fn want_ambient(&mut self) {
        self.wants_ambient = true;
    }

    /// How soon the last frame asked for another, for whatever reason.
    fn next_in(&self) -> Option<Duration> {
        self.asked.into_iter().chain(self.asked_for_ambient.then_some(AMBIENT_EVERY)).min()
    }

    /// Asks for a frame after at most this long. The wish lasts until the next frame, whatever causes it.
    pub(crate) fn want_in(&mut self, delay: Duration) {
        self.wanted_in = Some(self.wanted_in.map_or(delay, |sooner| sooner.min(delay)));
    }
}

pub(crate) fn want_one(mut frames: ResMut<Frames>) {
    frames.want();
}

fn request_next_frame(mut frames: ResMut<Frames>, alarm: Res<Alarm>, mut redraw: MessageWriter<RequestRedraw>) {
    let before = frames.next_in();
    frames.asked = frames.wanted_in.take();
    frames.asked_for_ambient = std::mem::take(&mut frames.wants_ambient);
    match frames.next_in() {
        Some(Duration::ZERO) => _ = redraw.write(RequestRedraw),
        None if before.is_none() => {}
        delay => alarm.set(delay),
    }
}
