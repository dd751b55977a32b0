//! Music on or off, and the fade from one track to the next.

use std::time::Duration;

use bevy::prelude::*;

use super::loudness;
use super::track::ResumableTrack;
use crate::base::Frames;
use crate::platform::SoundOutput;
use crate::services::saving::Prefs;

const FADE: Duration = Duration::from_millis(400);
/// The first frame after a long sleep must not take the whole fade in one step.
const LONGEST_STEP: Duration = Duration::from_millis(80);

pub(super) fn plugin(app: &mut App) {
    let on = app.world().resource::<Prefs>().music;
    app.insert_resource(Music { on }).init_resource::<CurrentTrack>().add_observer(switch_music);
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
pub(super) struct Track {
    pub(super) samples: ResumableTrack,
    /// From 0, silent, to 1.
    pub(super) presence: f32,
}

/// The track that is to be heard. Every other fades out, and waits at its place.
#[derive(Resource, Default)]
pub(super) struct CurrentTrack(pub(super) Option<Entity>);

/// A track that will not be wanted again. It goes once another has taken over.
#[derive(Component)]
pub(super) struct Retired;

fn switch_music(switch: On<MusicSwitch>, mut music: ResMut<Music>, mut prefs: ResMut<Prefs>) {
    music.on = match *switch {
        MusicSwitch::On => true,
        MusicSwitch::Off => false,
        MusicSwitch::Toggle => !music.on,
    };
    prefs.music = music.on;
}

pub(super) fn fade_tracks(
    mut tracks: Query<(Entity, &mut Track, Has<Retired>)>,
    mut current: ResMut<CurrentTrack>,
    music: Res<Music>,
    prefs: Res<Prefs>,
    output: Res<SoundOutput>,
    time: Res<Time<Real>>,
    mut frames: ResMut<Frames>,
    mut commands: Commands,
) {
    if !music.on {
        current.0 = None;
    }
    for (entity, mut track, is_retired) in &mut tracks {
        let is_current = current.0 == Some(entity);
        let wanted = if is_current { 1.0 } else { 0.0 };
        if !output.is_connected() || track.samples.has_ended() {
            // There is nothing to fade. Without a device, it fades in when one comes.
            track.presence = 0.0;
        } else if track.presence != wanted {
            let step = time.delta().min(LONGEST_STEP).div_duration_f32(FADE);
            track.presence = wanted.clamp(track.presence - step, track.presence + step);
            frames.want_in(LONGEST_STEP / 4);
        }
        if track.presence > 0.0 {
            let volume = loudness(prefs.music_volume, track.presence);
            track.samples.play(volume, &output);
        } else if is_retired && !is_current {
            commands.entity(entity).despawn();
        } else {
            track.samples.pause();
        }
    }
}
