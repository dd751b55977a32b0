//! Wakes the app at the last time that it was set to, if any.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use bevy::prelude::*;

use crate::platform::{LONGEST_SLEEP, Waker};

#[derive(Resource)]
pub(crate) struct Alarm(Sender<Option<Instant>>);

impl FromWorld for Alarm {
    fn from_world(world: &mut World) -> Self {
        let (sender, settings) = channel();
        let waker = world.resource::<Waker>().clone();
        std::thread::spawn(move || ring(&settings, &waker));
        Self(sender)
    }
}

impl Alarm {
    pub(crate) fn set(&self, delay: Option<Duration>) {
        let _ = self.0.send(delay.map(|delay| Instant::now() + delay));
    }
}

fn ring(settings: &Receiver<Option<Instant>>, waker: &Waker) {
    let mut due: Option<Instant> = None;
    loop {
        match settings.recv_timeout(due.map_or(LONGEST_SLEEP, |due| due.saturating_duration_since(Instant::now()))) {
            Ok(setting) => due = setting,
            Err(RecvTimeoutError::Timeout) => {
                due = None;
                waker.wake();
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
