//! An endless tune whose tense part comes and goes on a bar line.
//!
//! A frame only says which part is wanted. The change is made here, by counting samples, so it is on the beat however
//! late the frame was. A "frame" below is one sample of each channel.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::audio::{ChannelCount, Sample, SampleRate, Source};
use bevy::prelude::*;
use rodio::source::UniformSourceIterator;

use super::looped::Looped;

/// In seconds, as is the next: a part dies away just before the bar line, so that the cut makes no click.
const RELEASE: f32 = 0.03;
const ATTACK: f32 = 0.002;
/// For a skin that states no bar, the change comes at once, or as good as.
const SHORTEST_BAR: Duration = Duration::from_millis(100);

/// The files that a track is made of.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Score {
    pub(super) tune: Arc<[u8]>,
    pub(super) tense: Option<Arc<[u8]>>,
    pub(super) bar: Option<Duration>,
}

/// Tells an arrangement, on the sound's thread, which part is wanted.
#[derive(Component, Clone, Default)]
pub(super) struct Tension(Arc<Wish>);

#[derive(Default)]
struct Wish {
    tense: AtomicBool,
    at_once: AtomicBool,
}

impl Tension {
    /// A track that is not heard has no beat to keep, and comes back in the right part.
    pub(super) fn set(&self, tense: bool, is_heard: bool) {
        if self.0.tense.swap(tense, Ordering::Relaxed) != tense {
            self.0.at_once.store(!is_heard, Ordering::Relaxed);
        }
    }
}

pub(super) struct Arrangement {
    tune: Looped,
    tense_file: Option<Arc<[u8]>>,
    /// While it plays: the tense part in the tune's format, and how many frames it has given.
    tense: Option<(UniformSourceIterator<Looped>, u64)>,
    tension: Tension,
    /// In frames.
    bar: f64,
    /// Of the next sample.
    channel: u16,
    level: f32,
}

impl Arrangement {
    /// `None` if the tune does not decode.
    pub(super) fn new(score: &Score, tension: Tension) -> Option<Self> {
        let tune = Looped::new(&score.tune)?;
        let bar = score.bar.unwrap_or(SHORTEST_BAR).as_secs_f64() * f64::from(tune.sample_rate().get());
        Some(Self { tune, tense_file: score.tense.clone(), tense: None, tension, bar, channel: 0, level: 1.0 })
    }

    fn frames_to_bar_line(&self) -> f64 {
        let played = self.tense.as_ref().map_or(self.tune.frames_played(), |(_, frames)| *frames) as f64;
        // A bar is seldom a whole number of frames, so each line lies on the nearest.
        (((played - 0.5) / self.bar).ceil() * self.bar - played).round()
    }

    fn begin_frame(&mut self) {
        let (wish, rate) = (&self.tension.0, self.tune.sample_rate().get() as f32);
        let wants_tense = self.tense_file.is_some() && wish.tense.load(Ordering::Relaxed);
        let at_once = wish.at_once.load(Ordering::Relaxed) && wish.at_once.swap(false, Ordering::Relaxed);
        let mut ceiling = 1.0;
        if wants_tense != self.tense.is_some() {
            let frames_left = self.frames_to_bar_line() as f32;
            if at_once || frames_left <= 0.0 {
                self.change_part(wants_tense);
            } else {
                ceiling = (frames_left / (RELEASE * rate)).min(1.0);
            }
        }
        self.level = (self.level + (ATTACK * rate).recip()).min(ceiling);
        if let Some((_, frames)) = &mut self.tense {
            *frames += 1;
        }
    }

    /// The tense part always starts from its beginning. The tune waits at its bar line.
    fn change_part(&mut self, tense: bool) {
        let part = self.tense_file.as_ref().filter(|_| tense).and_then(Looped::new);
        if tense && part.is_none() {
            self.tense_file = None;
        }
        self.tense =
            part.map(|part| (UniformSourceIterator::new(part, self.tune.channels(), self.tune.sample_rate()), 0));
        self.level = 0.0;
    }
}

impl Iterator for Arrangement {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        if self.channel == 0 {
            self.begin_frame();
        }
        self.channel = (self.channel + 1) % self.tune.channels().get();
        let sample = match &mut self.tense {
            Some((part, _)) => part.next(),
            None => self.tune.next(),
        };
        Some(sample? * self.level)
    }
}

impl Source for Arrangement {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.tune.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.tune.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
