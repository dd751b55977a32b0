//! A skin's sounds and its tune, with the game's own for those that it lacks.

use std::sync::Arc;

use skins::{Skin, Sound};

use crate::Asset;
use crate::files::asset;

/// A phone has to hold the whole tune decoded, so a larger one gives way to the default.
const LARGEST: usize = 8 << 20;

/// A sound that the page plays.
#[derive(Clone, Copy)]
pub(crate) struct Cue {
    own: Option<Sound>,
    default: &'static [u8],
}

impl Cue {
    pub(crate) fn named(name: &str) -> Option<Self> {
        let (own, default) = match name {
            "drop" => (Some(Sound::Drop), asset!("audio/drop.ogg")),
            "flip" => (Some(Sound::Flip), asset!("audio/flip.ogg")),
            "big" => (Some(Sound::Big), asset!("audio/big.ogg")),
            "corner" => (Some(Sound::Corner), asset!("audio/corner.ogg")),
            "pass" => (None, asset!("audio/pass.ogg")),
            "win" => (None, asset!("audio/win.ogg")),
            "lose" => (None, asset!("audio/lose.ogg")),
            _ => return None,
        };
        Some(Self { own, default })
    }
}

pub(crate) fn sound(skin: &Skin, cue: Cue) -> Asset {
    own_or(cue.own.and_then(|sound| skin.sound(sound).ok()?), cue.default)
}

pub(crate) fn tune(skin: &Skin) -> Asset {
    own_or(skin.music().ok().flatten(), asset!("music/calm.ogg"))
}

fn own_or(own: Option<Arc<[u8]>>, default: &[u8]) -> Asset {
    let bytes = own.filter(|bytes| bytes.len() <= LARGEST).unwrap_or_else(|| default.into());
    let content_type = match bytes.first_chunk() {
        Some(b"OggS") => "audio/ogg",
        Some(b"RIFF") => "audio/wav",
        Some(b"fLaC") => "audio/flac",
        _ => "audio/mpeg",
    };
    Asset::new(bytes, content_type)
}
