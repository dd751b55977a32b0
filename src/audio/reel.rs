//! An endless tune that keeps its place between players.
//!
//! A paused player still mixes silence, sample by sample. So music that is off has no player, and the next one goes on
//! from where the last stopped.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlugin, ChannelCount, Decodable, Sample, SampleRate, Source};
use bevy::prelude::*;

/// A player takes so many samples of each channel at a time, so that it never leaves the reel between two channels.
const BATCH: usize = 512;

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Reel>();
    } else {
        app.init_asset::<Reel>();
    }
}

#[derive(Asset, TypePath, Clone)]
pub(super) struct Reel {
    samples: Arc<Mutex<dyn Iterator<Item = Sample> + Send>>,
    channels: ChannelCount,
    rate: SampleRate,
}

impl Reel {
    pub(super) fn new(tune: &AudioSource) -> Self {
        let decoder = tune.decoder();
        let (channels, rate) = (decoder.channels(), decoder.sample_rate());
        Self { samples: Arc::new(Mutex::new(decoder.repeat_infinite())), channels, rate }
    }
}

impl Decodable for Reel {
    type Decoder = Playback;

    fn decoder(&self) -> Playback {
        Playback { reel: self.clone(), batch: default() }
    }
}

pub(super) struct Playback {
    reel: Reel,
    batch: std::vec::IntoIter<Sample>,
}

impl Iterator for Playback {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.batch.as_slice().is_empty() {
            let samples = &mut *self.reel.samples.lock().ok()?;
            self.batch = samples.take(BATCH * usize::from(self.reel.channels.get())).collect::<Vec<_>>().into_iter();
        }
        self.batch.next()
    }
}

impl Source for Playback {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.reel.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.reel.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
