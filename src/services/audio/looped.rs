//! A tune, round and round.

use std::sync::Arc;
use std::time::Duration;

use bevy::audio::{ChannelCount, Sample, SampleRate, Source};

use super::{Decoder, decoder};

/// Decodes the tune anew in each round. Rodio's `repeat_infinite` would keep it all in memory, and ends at the empty
/// span that some MP3 files begin with.
pub(super) struct Looped {
    file: Arc<[u8]>,
    decoder: Decoder,
    /// Read ahead, so that the end of a round is known as it is reached.
    next: Sample,
    /// The samples given in this round.
    played: u64,
    channels: ChannelCount,
    rate: SampleRate,
}

impl Looped {
    /// `None` if the file gives no sample.
    pub(super) fn new(file: &Arc<[u8]>) -> Option<Self> {
        let mut decoder = decoder(file)?;
        let (channels, rate) = (decoder.channels(), decoder.sample_rate());
        Some(Self { file: file.clone(), next: decoder.next()?, decoder, played: 0, channels, rate })
    }

    /// How many samples of each channel this round has given.
    pub(super) fn frames_played(&self) -> u64 {
        self.played / u64::from(self.channels.get())
    }
}

impl Iterator for Looped {
    type Item = Sample;

    fn next(&mut self) -> Option<Sample> {
        let sample = self.next;
        self.played += 1;
        match self.decoder.next() {
            Some(next) => self.next = next,
            None => *self = Self::new(&self.file)?,
        }
        Some(sample)
    }
}

impl Source for Looped {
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
