//! An endless tune that keeps its place while it is not played.
//!
//! A paused player would still mix silence, sample by sample. So music that is off leaves the mixer, and later goes on
//! from where it stopped.

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use bevy::audio::{ChannelCount, Decodable, Sample, SampleRate, Source, Volume};
use bevy::prelude::*;

use crate::platform::SoundOutput;

/// The mixer takes so many samples of each channel at a time, so that it never leaves a track between two channels.
const BATCH: usize = 512;

pub(super) struct ResumableTrack {
    samples: Arc<Mutex<Looped>>,
    /// The mixer plays for as long as this lives.
    gain: Option<Arc<Mutex<f32>>>,
}

/// Decodes the tune anew in each round. Rodio's `repeat_infinite` would keep it all in memory, and ends at the empty
/// span that some MP3 files begin with.
struct Looped {
    tune: AudioSource,
    decoder: <AudioSource as Decodable>::Decoder,
}

struct Playback {
    samples: Arc<Mutex<Looped>>,
    gain: Weak<Mutex<f32>>,
    batch: std::vec::IntoIter<Sample>,
    channels: ChannelCount,
    rate: SampleRate,
}

impl ResumableTrack {
    pub(super) fn new(tune: &AudioSource) -> Self {
        Self { samples: Arc::new(Mutex::new(Looped { tune: tune.clone(), decoder: tune.decoder() })), gain: None }
    }

    /// Sets the volume, and starts playing if no mixer has the track: a lost device takes its mixer along.
    pub(super) fn play(&mut self, volume: Volume, output: &SoundOutput) {
        let gain = self.gain.get_or_insert_default();
        if let Ok(mut gain) = gain.lock() {
            *gain = volume.to_linear();
        }
        if Arc::weak_count(gain) == 0
            && let Ok((channels, rate)) =
                self.samples.lock().map(|it| (it.decoder.channels(), it.decoder.sample_rate()))
        {
            let (samples, gain) = (self.samples.clone(), Arc::downgrade(gain));
            output.play(Playback { samples, gain, batch: default(), channels, rate });
        }
    }

    pub(super) fn pause(&mut self) {
        self.gain = None;
    }
}

impl Iterator for Looped {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        self.decoder.next().or_else(|| {
            self.decoder = self.tune.decoder();
            self.decoder.next()
        })
    }
}

impl Iterator for Playback {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.batch.as_slice().is_empty() {
            let gain = *self.gain.upgrade()?.lock().ok()?;
            let samples = &mut *self.samples.lock().ok()?;
            let batch = samples.take(BATCH * usize::from(self.channels.get())).map(|sample| sample * gain);
            self.batch = batch.collect::<Vec<_>>().into_iter();
        }
        self.batch.next()
    }
}

impl Source for Playback {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
