//! The player's own folder of music, which plays in place of the skin's. Only the tune that plays is in memory.

use std::path::PathBuf;

use bevy::prelude::*;
use skins::{Fault, Playlist, SkinError, TuneFile};

use super::decoder;
use super::music::{CurrentTrack, Music, Retired, Track};
use super::track::ResumableTrack;
use crate::base::{BackgroundTasks, Notice};
use crate::platform::{IS_PAGE, Waker};
use crate::services::locale::{Locale, t};
use crate::services::saving::Prefs;

pub(super) fn plugin(app: &mut App) {
    let folder = app.world().resource::<Prefs>().more.music_folder.clone().filter(|_| !IS_PAGE);
    app.insert_resource(OwnMusic { state: State::starting(folder), choice: 0 });
    app.add_observer(use_folder).add_observer(skip_tune).add_observer(start_tune);
}

#[derive(Resource)]
pub(crate) struct OwnMusic {
    state: State,
    /// Rises with each choice of a folder, so that a late tune from the last one is dropped.
    choice: u32,
}

#[derive(Default)]
enum State {
    /// There is no folder, or nothing in it plays.
    #[default]
    Unused,
    /// The next tune is read as soon as music is on.
    Due(Playlist),
    Reading,
    Playing {
        playlist: Playlist,
        track: Entity,
        name: String,
    },
}

/// With none, the skin's music plays again.
#[derive(Event, Clone, Debug)]
pub(crate) struct UseMusicFolder(pub(crate) Option<PathBuf>);

#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct NextTune;

#[derive(Event)]
struct TuneRead {
    choice: u32,
    playlist: Playlist,
    found: Result<Option<Result<TuneFile, SkinError>>, SkinError>,
}

impl OwnMusic {
    pub(crate) fn is_in_use(&self) -> bool {
        !matches!(self.state, State::Unused)
    }

    /// The name of the tune's file.
    pub(crate) fn now_playing(&self) -> Option<&str> {
        if let State::Playing { name, .. } = &self.state { Some(name) } else { None }
    }

    fn end_tune(&mut self, commands: &mut Commands) {
        self.state = match std::mem::take(&mut self.state) {
            State::Playing { playlist, track, .. } => {
                commands.entity(track).insert(Retired);
                State::Due(playlist)
            }
            other => other,
        };
    }
}

impl State {
    fn starting(folder: Option<PathBuf>) -> Self {
        folder.map_or(Self::Unused, |folder| Self::Due(Playlist::new(folder)))
    }
}

fn use_folder(folder: On<UseMusicFolder>, mut own: ResMut<OwnMusic>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    own.end_tune(&mut commands);
    own.state = State::starting(folder.0.clone());
    own.choice += 1;
    prefs.more.music_folder.clone_from(&folder.0);
}

fn skip_tune(_: On<NextTune>, mut own: ResMut<OwnMusic>, mut current: ResMut<CurrentTrack>, mut commands: Commands) {
    own.end_tune(&mut commands);
    current.0 = None;
}

pub(super) fn play_own_music(
    music: Res<Music>,
    tracks: Query<&Track>,
    mut own: ResMut<OwnMusic>,
    mut current: ResMut<CurrentTrack>,
    mut tasks: BackgroundTasks,
    mut commands: Commands,
) {
    if !music.on {
        return;
    }
    if let State::Playing { track, .. } = own.state {
        current.0 = Some(track);
        if tracks.get(track).is_ok_and(|track| track.samples.has_ended()) {
            own.end_tune(&mut commands);
        }
    }
    own.state = match std::mem::take(&mut own.state) {
        State::Due(mut playlist) => {
            let choice = own.choice;
            tasks.run(move || TuneRead { choice, found: playlist.advance(), playlist });
            State::Reading
        }
        other => other,
    };
}

fn start_tune(
    read: On<TuneRead>,
    locale: Res<Locale>,
    music: Res<Music>,
    prefs: Res<Prefs>,
    waker: Res<Waker>,
    mut own: ResMut<OwnMusic>,
    mut commands: Commands,
) {
    if read.choice != own.choice {
        return;
    }
    let playlist = read.playlist.clone();
    let folder = prefs.more.music_folder.clone().unwrap_or_default().display().to_string();
    let (state, warning) = match &read.found {
        Ok(Some(Ok(tune))) => match decoder(tune.bytes()) {
            Some(source) => {
                // A song has an opening of its own, which a fade would cut.
                let presence = if music.on { 1.0 } else { 0.0 };
                let track = Track { samples: ResumableTrack::new(source, &waker), presence };
                let track = commands.spawn((Name::new("Player's tune"), track)).id();
                (State::Playing { playlist, track, name: tune.name().to_owned() }, None)
            }
            None => (State::Due(playlist), None),
        },
        Ok(Some(Err(fault))) => {
            (State::Due(playlist), Some(t!(locale, "tune-skipped", why = locale.skin_error(fault))))
        }
        Ok(None) => (State::Unused, Some(t!(locale, "music-folder-empty", folder = folder))),
        Err(SkinError { fault: Fault::Missing, .. }) => {
            (State::Unused, Some(t!(locale, "music-folder-missing", folder = folder)))
        }
        Err(SkinError { fault: Fault::TooManyParts { limit }, .. }) => {
            (State::Unused, Some(t!(locale, "music-folder-vast", folder = folder, limit = *limit)))
        }
        Err(fault) => (State::Unused, Some(t!(locale, "music-folder-closed", why = locale.skin_error(fault)))),
    };
    own.state = state;
    if let Some(warning) = warning {
        commands.trigger(Notice::warning(warning));
    }
}
