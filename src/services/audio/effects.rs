//! The short sounds, and the way to play one.

use std::sync::Arc;

use bevy::audio::{Decodable, Source};
use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use skins::{Skin, SkinError, Sound};

use super::loudness;
use crate::base::{BackgroundTasks, Notice, Upkeep};
use crate::platform::SoundOutput;
use crate::services::locale::Locale;
use crate::services::saving::Prefs;
use crate::services::skin::Theme;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SkinSounds>().add_observer(keep_skin_sounds);
    app.add_systems(Update, load_skin_sounds.run_if(resource_exists_and_changed::<Theme>).in_set(Upkeep));
}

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

impl Sounds {
    /// What a skin calls this sound, if it may have its own.
    fn kind_of(&self, sound: &Handle<AudioSource>) -> Option<Sound> {
        let kinds = [
            (&self.drop, Sound::Drop),
            (&self.flip, Sound::Flip),
            (&self.big, Sound::Big),
            (&self.corner, Sound::Corner),
        ];
        kinds.into_iter().find(|&(handle, _)| handle == sound).map(|(_, kind)| kind)
    }
}

/// The sounds that the skin has of its own.
#[derive(Resource, Default)]
struct SkinSounds {
    skin: Option<Skin>,
    sources: HashMap<Sound, AudioSource>,
}

#[derive(Event)]
struct SoundsLoaded {
    skin: Skin,
    files: Vec<(Sound, Result<Option<Arc<[u8]>>, SkinError>)>,
}

#[derive(SystemParam)]
pub(crate) struct Speaker<'w> {
    sounds: Res<'w, Sounds>,
    of_the_skin: Res<'w, SkinSounds>,
    sources: Res<'w, Assets<AudioSource>>,
    prefs: Res<'w, Prefs>,
    output: Res<'w, SoundOutput>,
}

impl Speaker<'_> {
    /// Plays one of the game's sounds, or the skin's own in its place.
    pub(crate) fn play(&self, sound: fn(&Sounds) -> &Handle<AudioSource>, pitch: f32) {
        let handle = sound(&self.sounds);
        let own = self.sounds.kind_of(handle).and_then(|kind| self.of_the_skin.sources.get(&kind));
        if let Some(source) = own.or(self.sources.get(handle)).filter(|_| self.output.is_connected()) {
            let volume = loudness(self.prefs.effects_volume, 1.0);
            self.output.play(source.decoder().speed(pitch).amplify(volume.to_linear()));
        }
    }
}

fn load_skin_sounds(theme: Res<Theme>, mut sounds: ResMut<SkinSounds>, mut tasks: BackgroundTasks) {
    if sounds.skin.as_ref().is_none_or(|skin| !skin.has_same_board(&theme.skin)) {
        let skin = sounds.skin.insert(theme.skin.board().clone()).clone();
        tasks.run(move || SoundsLoaded { files: Sound::ALL.map(|sound| (sound, skin.sound(sound))).into(), skin });
    }
}

fn keep_skin_sounds(
    loaded: On<SoundsLoaded>,
    locale: Res<Locale>,
    mut sounds: ResMut<SkinSounds>,
    mut commands: Commands,
) {
    if sounds.skin.as_ref().is_none_or(|skin| !skin.has_same_board(&loaded.skin)) {
        return;
    }
    sounds.sources.clear();
    for (sound, file) in &loaded.files {
        match file {
            Ok(file) => sounds.sources.extend(file.clone().map(|bytes| (*sound, AudioSource { bytes }))),
            Err(fault) => commands.trigger(Notice::warning(locale.skin_error(fault))),
        }
    }
}
