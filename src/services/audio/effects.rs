//! The short sounds, and the way to play one.

use bevy::audio::{Decodable, Source};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::loudness;
use crate::platform::SoundOutput;
use crate::services::saving::Prefs;

#[derive(AssetCollection, Resource)]
pub(crate) struct Sounds {
    #[asset(path = "audio/drop.ogg")]
    pub(crate) drop: Handle<AudioSource>,
    #[asset(path = "audio/flip.ogg")]
    pub(crate) flip: Handle<AudioSource>,
    #[asset(path = "audio/refuse.ogg")]
    pub(crate) refuse: Handle<AudioSource>,
    #[asset(path = "audio/pass.ogg")]
    pub(crate) pass: Handle<AudioSource>,
    #[asset(path = "audio/win.ogg")]
    pub(crate) win: Handle<AudioSource>,
    #[asset(path = "audio/lose.ogg")]
    pub(crate) lose: Handle<AudioSource>,
    #[asset(path = "audio/click.ogg")]
    pub(crate) click: Handle<AudioSource>,
    #[asset(path = "audio/big.ogg")]
    pub(crate) big: Handle<AudioSource>,
    #[asset(path = "audio/corner.ogg")]
    pub(crate) corner: Handle<AudioSource>,
    #[asset(path = "audio/lead.ogg")]
    pub(crate) lead: Handle<AudioSource>,
    #[asset(path = "audio/star.ogg")]
    pub(crate) star: Handle<AudioSource>,
    #[asset(path = "audio/versus.ogg")]
    pub(crate) versus: Handle<AudioSource>,
}

#[derive(SystemParam)]
pub(crate) struct Speaker<'w> {
    sounds: Res<'w, Sounds>,
    sources: Res<'w, Assets<AudioSource>>,
    prefs: Res<'w, Prefs>,
    output: Res<'w, SoundOutput>,
}

impl Speaker<'_> {
    pub(crate) fn play(&self, sound: fn(&Sounds) -> &Handle<AudioSource>, pitch: f32) {
        if let Some(source) = self.sources.get(sound(&self.sounds)).filter(|_| self.output.is_connected()) {
            let volume = loudness(self.prefs.effects_volume, 1.0);
            self.output.play(source.decoder().speed(pitch).amplify(volume.to_linear()));
        }
    }
}
