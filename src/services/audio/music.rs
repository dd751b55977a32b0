//! The skin's tune, looping, with a fade whenever it is switched.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::loudness;
use super::track::ResumableTrack;
use crate::base::{Frames, Upkeep};
use crate::platform::SoundOutput;
use crate::services::saving::Prefs;
use crate::services::skin::Theme;

/// For skins that bring none.
pub(crate) const DEFAULT_TUNE: &[u8] = include_bytes!("../../../assets/audio/calm.ogg");
const FADE: Duration = Duration::from_millis(400);
/// The first frame after a long sleep must not take the whole fade in one step.
const LONGEST_STEP: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    let on = app.world().resource::<Prefs>().music;
    app.insert_resource(Music { on }).add_observer(switch_music);
    app.add_systems(
        Update,
        (change_tune.run_if(resource_exists_and_changed::<Theme>), fade_tunes).chain().in_set(Upkeep),
    );
}

/// Whether music plays. It is on until the player says otherwise.
#[derive(Resource)]
pub(crate) struct Music {
    pub(crate) on: bool,
}

#[derive(Event, Clone, Copy, Debug)]
pub(crate) enum MusicSwitch {
    On,
    Off,
    Toggle,
}

#[derive(Component)]
struct Tune {
    bytes: Arc<[u8]>,
    track: ResumableTrack,
    /// From 0, silent, to 1.
    presence: f32,
    /// Another skin's tune has taken over.
    leaving: bool,
}

fn switch_music(switch: On<MusicSwitch>, mut music: ResMut<Music>, mut prefs: ResMut<Prefs>) {
    music.on = match *switch {
        MusicSwitch::On => true,
        MusicSwitch::Off => false,
        MusicSwitch::Toggle => !music.on,
    };
    prefs.music = music.on;
}

fn change_tune(
    theme: Res<Theme>,
    sources: Res<Assets<AudioSource>>,
    mut tunes: Query<&mut Tune>,
    mut commands: Commands,
) {
    let Some(source) = sources.get(&theme.music) else { return };
    // Two skins with one tune hand it over unbroken.
    tunes.iter_mut().for_each(|mut tune| tune.leaving = tune.bytes != source.bytes);
    if tunes.iter().all(|tune| tune.leaving) {
        let track = ResumableTrack::new(source);
        commands.spawn(Tune { bytes: source.bytes.clone(), track, presence: 0.0, leaving: false });
    }
}

fn fade_tunes(
    mut tunes: Query<(Entity, &mut Tune)>,
    music: Res<Music>,
    prefs: Res<Prefs>,
    output: Res<SoundOutput>,
    time: Res<Time<Real>>,
    mut frames: ResMut<Frames>,
    mut commands: Commands,
) {
    for (entity, mut tune) in &mut tunes {
        let wanted = if music.on && !tune.leaving { 1.0 } else { 0.0 };
        if !output.is_connected() {
            // It fades in when a device comes.
            tune.presence = 0.0;
        } else if tune.presence != wanted {
            let step = time.delta().min(LONGEST_STEP).div_duration_f32(FADE);
            tune.presence = wanted.clamp(tune.presence - step, tune.presence + step);
            frames.want_in(LONGEST_STEP / 4);
        }
        if tune.presence > 0.0 {
            let volume = loudness(prefs.music_volume, tune.presence);
            tune.track.play(volume, &output);
        } else if tune.leaving {
            commands.entity(entity).despawn();
        } else {
            tune.track.pause();
        }
    }
}
