//! Wakes the app later, by the page's timer.

use std::time::Duration;

use bevy::prelude::*;
use wasm_bindgen::prelude::Closure;

use super::host;
use crate::platform::Waker;

#[derive(Resource)]
pub(crate) struct Alarm;

impl FromWorld for Alarm {
    fn from_world(world: &mut World) -> Self {
        let waker = world.resource::<Waker>().clone();
        host::on_wake(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
        Self
    }
}

impl Alarm {
    pub(crate) fn set(&self, delay: Option<Duration>) {
        host::set_alarm(delay.map(|delay| delay.as_secs_f64() * 1000.0));
    }
}
