//! A tune that keeps its place while it is not played.
//!
//! A paused player would still mix silence, sample by sample. So music that is off leaves the mixer, and later goes on
//! from where it stopped.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use bevy::audio::{ChannelCount, Sample, SampleRate, Source, Volume};
use bevy::prelude::*;

use crate::platform::{SoundOutput, Waker};

/// The mixer takes so many samples of each channel at a time, so that it never leaves a track between two channels.
const BATCH: usize = 512;

pub(super) struct ResumableTrack {
    tune: Arc<Tune>,
    /// The mixer plays for as long as this lives.
    gain: Option<Arc<Mutex<f32>>>,
}

struct Tune {
    samples: Mutex<Box<dyn Iterator<Item = Sample> + Send>>,
    channels: ChannelCount,
    rate: SampleRate,
    has_ended: AtomicBool,
    waker: Waker,
}

struct Playback {
    tune: Arc<Tune>,
    gain: Weak<Mutex<f32>>,
    batch: std::vec::IntoIter<Sample>,
}

impl ResumableTrack {
    /// If the source ends, the app is woken to go on with another.
    pub(super) fn new(source: impl Source + Send + 'static, waker: &Waker) -> Self {
        let (channels, rate) = (source.channels(), source.sample_rate());
        let samples = Mutex::new(Box::new(source) as Box<_>);
        Self {
            tune: Arc::new(Tune { samples, channels, rate, has_ended: default(), waker: waker.clone() }),
            gain: None,
        }
    }

    /// Sets the volume, and starts playing if no mixer has the track: a lost device takes its mixer along.
    pub(super) fn play(&mut self, volume: Volume, output: &SoundOutput) {
        let has_ended = self.has_ended();
        let gain = self.gain.get_or_insert_default();
        if let Ok(mut gain) = gain.lock() {
            *gain = volume.to_linear();
        }
        if Arc::weak_count(gain) == 0 && !has_ended {
            output.play(Playback { tune: self.tune.clone(), gain: Arc::downgrade(gain), batch: default() });
        }
    }

    pub(super) fn pause(&mut self) {
        self.gain = None;
    }

    pub(super) fn has_ended(&self) -> bool {
        self.tune.has_ended.load(Ordering::Relaxed)
    }
}

impl Iterator for Playback {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.batch.as_slice().is_empty() {
            let gain = *self.gain.upgrade()?.lock().ok()?;
            let samples = &mut *self.tune.samples.lock().ok()?;
            let batch = samples.take(BATCH * usize::from(self.tune.channels.get())).map(|sample| sample * gain);
            self.batch = batch.collect::<Vec<_>>().into_iter();
            if self.batch.as_slice().is_empty() && !self.tune.has_ended.swap(true, Ordering::Relaxed) {
                self.tune.waker.wake();
            }
        }
        self.batch.next()
    }
}

impl Source for Playback {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.tune.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.tune.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
