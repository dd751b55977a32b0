//! Proves that a tune or a sound will play, because the game's audio panics on one that does not.

use std::io::Cursor;
use std::panic::catch_unwind;
use std::sync::Arc;

use rodio::{Decoder, Source};

use crate::{Fault, limits};

/// A small file can unpack to days of silence.
const MOST_SAMPLES: usize = 48_000 * 2 * 60 * 60;

type Samples = Decoder<Cursor<Arc<[u8]>>>;

/// Decodes the whole tune just as the game will.
pub(crate) fn prove(tune: &Arc<[u8]>) -> Result<(), Fault> {
    decode(tune, |samples| count(samples, MOST_SAMPLES).map(drop))
}

/// Likewise, but no further than a sound may last.
pub(crate) fn prove_sound(sound: &Arc<[u8]>) -> Result<(), Fault> {
    decode(sound, |samples| {
        let seconds = limits::SOUND_SECONDS;
        let most = u64::from(samples.sample_rate().get()) * u64::from(samples.channels().get()) * u64::from(seconds);
        let found = count(samples, usize::try_from(most + 1).unwrap_or(usize::MAX))?;
        if found as u64 > most { Err(Fault::TooLong { seconds }) } else { Ok(()) }
    })
}

fn decode(bytes: &Arc<[u8]>, check: fn(Samples) -> Result<(), Fault>) -> Result<(), Fault> {
    let checked = catch_unwind(|| {
        let built = Decoder::builder().with_byte_len(bytes.len() as u64).with_data(Cursor::new(bytes.clone())).build();
        check(built.map_err(|_| Fault::NotATune)?)
    });
    checked.unwrap_or(Err(Fault::NotATune))
}

/// Stops at `enough`. A tune without samples would spin when looped.
fn count(samples: Samples, enough: usize) -> Result<usize, Fault> {
    let count = samples.take(enough.min(MOST_SAMPLES)).count();
    if (1..MOST_SAMPLES).contains(&count) { Ok(count) } else { Err(Fault::NotATune) }
}

/// The ending that a tune's first bytes call for.
pub(crate) fn ending(tune: &[u8]) -> &'static str {
    match tune.first_chunk() {
        Some(b"OggS") => "ogg",
        Some(b"RIFF") => "wav",
        Some(b"fLaC") => "flac",
        _ => "mp3",
    }
}
