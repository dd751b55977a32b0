//! A frame is drawn only when something asks for one: input, an animation, an alarm or a finished job.

#[cfg_attr(target_family = "wasm", path = "../platform/web/alarm.rs")]
mod alarm;

use std::sync::Arc;
use std::time::Duration;

use alarm::Alarm;
use bevy::prelude::*;
use bevy::time::TimeReceiver;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

/// Bevy's reactive mode needs some limit to its sleep.
const LONGEST_SLEEP: Duration = Duration::from_secs(24 * 60 * 60);

const LOOK_AT_PICTURES_EVERY: Duration = Duration::from_millis(40);

pub(crate) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    // The renderer's clock lags a frame behind, which would put a whole sleep into an animation's first step.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<Waker>().init_resource::<Alarm>().init_resource::<Frames>();
    app.add_systems(
        Last,
        (
            want_one.run_if(on_message::<AssetEvent<Image>>.or_else(on_message::<AssetEvent<Shader>>)),
            await_pictures,
            ask,
        )
            .chain(),
    );
}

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

/// Wakes the app from any thread.
#[derive(Resource, Clone)]
pub(crate) struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub(crate) fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    pub(crate) fn wake(&self) {
        (self.0)();
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let event_loop = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Self::new(move || {
            // Without a window, or once it has closed, there is nothing to wake.
            let _ = event_loop.as_ref().map(|event_loop| event_loop.send_event(WinitUserEvent::WakeUp));
        })
    }
}

/// The asset server does not wake the app when it has finished a picture.
fn await_pictures(
    pictures: Query<&ImageNode, Changed<ImageNode>>,
    server: Res<AssetServer>,
    mut awaited: Local<Vec<AssetId<Image>>>,
    mut frames: ResMut<Frames>,
) {
    awaited.extend(pictures.iter().map(|picture| picture.image.id()));
    awaited.retain(|&picture| server.load_state(picture).is_loading());
    if !awaited.is_empty() {
        frames.want_in(LOOK_AT_PICTURES_EVERY);
    }
}

fn ask(mut frames: ResMut<Frames>, alarm: Res<Alarm>, mut redraw: MessageWriter<RequestRedraw>) {
    let before = frames.asked;
    frames.asked = frames.wanted_in.take();
    if frames.asked == Some(Duration::ZERO) {
        redraw.write(RequestRedraw);
    } else if frames.asked != before || frames.asked.is_some() {
        alarm.set(frames.asked);
    }
}
