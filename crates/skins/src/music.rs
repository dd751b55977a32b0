//! Proves that a tune will play, because the game's audio panics on one that does not.

use std::io::Cursor;
use std::panic::catch_unwind;
use std::sync::Arc;

use rodio::{Decoder, Source};

use crate::Fault;

/// Decodes the whole tune just as the game will.
pub(crate) fn prove(tune: &Arc<[u8]>) -> Result<(), Fault> {
    let plays = catch_unwind(|| {
        let decoder = Decoder::builder().with_byte_len(tune.len() as u64).with_data(Cursor::new(tune.clone())).build();
        decoder.is_ok_and(has_usable_length)
    });
    if plays.unwrap_or(false) { Ok(()) } else { Err(Fault::NotATune) }
}

/// A tune without samples would spin when looped; a small file can also unpack to days of silence.
fn has_usable_length(decoder: impl Source) -> bool {
    const MOST_SAMPLES: usize = 48_000 * 2 * 60 * 60;
    (1..MOST_SAMPLES).contains(&decoder.take(MOST_SAMPLES).count())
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
