//! Music and sound effects. Without a sound device everything here runs, and nothing is heard.

mod effects;
mod music;
mod reel;

use bevy::audio::Volume;
use bevy::prelude::*;
pub(crate) use effects::Sounds;
pub(crate) use music::{DEFAULT_TUNE, Music, MusicSwitch};
use storage::Percent;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((reel::plugin, music::plugin, effects::plugin));
}

/// Squared, so that equal steps of the setting sound about equal.
fn loudness(setting: Percent, share: f32) -> Volume {
    Volume::Linear((setting.fraction() * share).powi(2))
}
