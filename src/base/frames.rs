//! A frame is drawn only when something asks for one: input, an animation, an alarm or a finished job.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::platform::{Alarm, LONGEST_SLEEP};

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
    /// What the last frame asked for.
    pub(crate) asked: Option<Duration>,
}

impl Frames {
    /// Asks for another frame at once.
    pub(crate) fn want(&mut self) {
        self.want_in(Duration::ZERO);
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
    let before = frames.asked;
    frames.asked = frames.wanted_in.take();
    if frames.asked == Some(Duration::ZERO) {
        redraw.write(RequestRedraw);
    } else if frames.asked != before || frames.asked.is_some() {
        alarm.set(frames.asked);
    }
}
