//! Music and sound effects. Without a sound device everything here runs, and nothing is heard.

mod effects;
mod music;
mod track;

use bevy::audio::{AudioLoader, Volume};
use bevy::prelude::*;
use storage::Percent;

pub(crate) use effects::{Sounds, Speaker};
pub(crate) use music::{DEFAULT_TUNE, Music, MusicSwitch};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<AudioSource>().init_asset_loader::<AudioLoader>();
    app.add_plugins(music::plugin);
}

/// Squared, so that equal steps of the setting sound about equal.
fn loudness(setting: Percent, share: f32) -> Volume {
    Volume::Linear((setting.fraction() * share).powi(2))
}
