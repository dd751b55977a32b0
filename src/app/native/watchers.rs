//! Wakes the sleeping app for what its window cannot hear: gamepads, screen readers and changed skin files.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{sleep, spawn};
use std::time::Duration;

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use bevy::winit::accessibility::{WinitActionRequestHandler, WinitActionRequestHandlers};

use crate::base::Listening;
use crate::platform::Waker;
use crate::services::saving::Storage;
use crate::services::skin::SkinsChanged;

const SKINS_EVERY: Duration = Duration::from_millis(700);
const READER_EVERY: Duration = Duration::from_millis(60);
/// Bevy's own reader of the same gamepad must have had the event too.
const GAMEPAD_LAG: Duration = Duration::from_millis(2);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, watch_gamepads);
    app.add_systems(Update, (watch_skins.in_set(Listening), watch_screen_reader.run_if(run_once_the_window_exists)));
}

fn watch_gamepads(waker: Res<Waker>) {
    let waker = waker.clone();
    spawn(move || {
        let Ok(mut gamepads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else { return };
        loop {
            if gamepads.next_event_blocking(None).is_none() {
                sleep(SKINS_EVERY);
                continue;
            }
            sleep(GAMEPAD_LAG);
            while gamepads.next_event().is_some() {}
            waker.wake();
        }
    });
}

/// Looks at a folder's files now and then, on a thread.
pub(super) struct FolderWatch(Arc<AtomicBool>);

impl FolderWatch {
    pub(super) fn start(folder: PathBuf, waker: &Waker) -> Self {
        let changed = Arc::<AtomicBool>::default();
        let (flag, waker) = (changed.clone(), waker.clone());
        spawn(move || {
            let mut seen = skins::fingerprint(&folder);
            loop {
                sleep(SKINS_EVERY);
                let now = skins::fingerprint(&folder);
                if std::mem::replace(&mut seen, now) != now {
                    flag.store(true, Ordering::Relaxed);
                    waker.wake();
                }
            }
        });
        Self(changed)
    }

    pub(super) fn take_change(&self) -> bool {
        self.0.swap(false, Ordering::Relaxed)
    }
}

fn watch_skins(
    storage: Res<Storage>,
    waker: Res<Waker>,
    mut watch: Local<Option<FolderWatch>>,
    mut commands: Commands,
) {
    if watch.is_none() {
        *watch = storage.themes_dir().map(|folder| FolderWatch::start(folder, &waker));
    }
    if watch.as_ref().is_some_and(FolderWatch::take_change) {
        commands.trigger(SkinsChanged);
    }
}

fn run_once_the_window_exists(handlers: Res<WinitActionRequestHandlers>, mut done: Local<bool>) -> bool {
    !handlers.is_empty() && !std::mem::replace(&mut *done, true)
}

fn watch_screen_reader(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    waker: Res<Waker>,
) {
    let queues: Vec<Arc<Mutex<WinitActionRequestHandler>>> = handlers.values().cloned().collect();
    let (requested, waker) = (requested.clone(), waker.clone());
    spawn(move || {
        while !requested.get() {
            sleep(SKINS_EVERY);
        }
        waker.wake();
        loop {
            sleep(READER_EVERY);
            if queues.iter().any(|queue| queue.lock().is_ok_and(|actions| !actions.is_empty())) {
                waker.wake();
            }
        }
    });
}
