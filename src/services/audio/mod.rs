//! Music and sound effects. Without a sound device everything here runs, and nothing is heard.

mod arrangement;
mod effects;
mod looped;
mod music;
mod own_music;
mod skin_music;
mod track;

use std::io::Cursor;
use std::sync::Arc;

use bevy::audio::{AudioLoader, Volume};
use bevy::prelude::*;
use storage::Percent;

use crate::base::Upkeep;

pub(crate) use effects::{Sounds, Speaker};
pub(crate) use music::{Music, MusicSwitch};
pub(crate) use own_music::{NextTune, OwnMusic, UseMusicFolder};
pub(crate) use skin_music::WantedTune;

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<AudioSource>().init_asset_loader::<AudioLoader>();
    app.add_plugins((effects::plugin, music::plugin, own_music::plugin, skin_music::plugin));
    let systems = (own_music::play_own_music, skin_music::play_skin_music, music::fade_tracks);
    app.add_systems(Update, systems.chain().in_set(Upkeep));
}

type Decoder = rodio::Decoder<Cursor<Arc<[u8]>>>;

/// Bevy's own way panics on a file that is no tune, which is what a page may be served in place of one.
fn decoder(file: &Arc<[u8]>) -> Option<Decoder> {
    Decoder::builder().with_byte_len(file.len() as u64).with_data(Cursor::new(file.clone())).build().ok()
}

/// Squared, so that equal steps of the setting sound about equal.
fn loudness(setting: Percent, share: f32) -> Volume {
    Volume::Linear((setting.fraction() * share).powi(2))
}
