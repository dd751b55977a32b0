//! Where sounds go: to the mixer of whichever sound device is open.
//!
//! Bevy 0.19 opens its output once, and cannot notice that it has gone. So Bevy only loads the sounds, and
//! `open_sound_device` connects a device here whenever it has one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::audio::Source;
use bevy::prelude::*;
use rodio::mixer::Mixer;

#[derive(Resource, Clone, Default)]
pub(crate) struct SoundOutput(Arc<Mutex<Option<Mixer>>>);

impl SoundOutput {
    pub(crate) fn connect(&self, mixer: Mixer) {
        *self.mixer() = Some(mixer);
    }

    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn disconnect(&self) {
        *self.mixer() = None;
    }

    pub(crate) fn is_connected(&self) -> bool {
        self.mixer().is_some()
    }

    /// Without a device the sound is dropped.
    pub(crate) fn play(&self, sound: impl Source + Send + 'static) {
        if let Some(mixer) = &*self.mixer() {
            mixer.add(sound);
        }
    }

    fn mixer(&self) -> MutexGuard<'_, Option<Mixer>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
