//! The skin's two tracks, for the title and for a game. Each is loaded when it is first to be heard.

use bevy::prelude::*;
use skins::{Skin, SkinError, Tune};

use super::arrangement::{Arrangement, Score, Tension};
use super::music::{CurrentTrack, Music, Retired, Track};
use super::own_music::OwnMusic;
use super::track::ResumableTrack;
use crate::base::{BackgroundTasks, Notice};
use crate::platform::{Waker, tunes};
use crate::services::locale::Locale;
use crate::services::skin::Theme;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WantedTune(Tune::Title)).init_resource::<SkinMusic>().add_observer(keep_score);
}

/// Which of the skin's tunes suits the moment. A skin that lacks it plays the one for a game.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct WantedTune(pub(crate) Tune);

#[derive(Resource, Default)]
pub(super) struct SkinMusic {
    skin: Option<Skin>,
    title: Slot,
    /// With its tense part.
    game: Slot,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Slot {
    #[default]
    Unasked,
    Loading,
    Empty,
    Ready(Entity),
}

#[derive(Event)]
struct ScoreLoaded {
    skin: Skin,
    tune: Tune,
    score: Option<Score>,
    faults: Vec<SkinError>,
}

impl SkinMusic {
    fn slot(&mut self, tune: Tune) -> &mut Slot {
        if tune == Tune::Title { &mut self.title } else { &mut self.game }
    }

    fn is_of(&self, skin: &Skin) -> bool {
        self.skin.as_ref().is_some_and(|own| own.has_same_board(skin))
    }
}

pub(super) fn play_skin_music(
    theme: Res<Theme>,
    wanted: Res<WantedTune>,
    music: Res<Music>,
    own_music: Res<OwnMusic>,
    tracks: Query<(Entity, &Track, &Tension)>,
    mut slots: ResMut<SkinMusic>,
    mut current: ResMut<CurrentTrack>,
    mut tasks: BackgroundTasks,
    mut commands: Commands,
) {
    if !slots.is_of(&theme.skin) {
        *slots = SkinMusic { skin: Some(theme.skin.board().clone()), ..default() };
        for (entity, ..) in &tracks {
            commands.entity(entity).insert(Retired);
        }
    }
    if !music.on || own_music.is_in_use() {
        // Switching the music on again is a new try at what could not be had.
        for tune in [Tune::Title, Tune::Play] {
            if *slots.slot(tune) == Slot::Empty {
                *slots.slot(tune) = Slot::Unasked;
            }
        }
        return;
    }
    let tune = if wanted.0 == Tune::Title && slots.title != Slot::Empty { Tune::Title } else { Tune::Play };
    match *slots.slot(tune) {
        Slot::Unasked => {
            *slots.slot(tune) = Slot::Loading;
            let skin = theme.skin.board().clone();
            tasks.wait_for(async move || load_score(skin, tune).await);
        }
        // Until then, what was playing goes on.
        Slot::Loading => {}
        Slot::Empty => current.0 = None,
        Slot::Ready(entity) => {
            current.0 = Some(entity);
            if let Ok((_, track, tension)) = tracks.get(entity) {
                tension.set(wanted.0 == Tune::Tense, track.presence > 0.0);
            }
        }
    }
}

async fn load_score(skin: Skin, tune: Tune) -> ScoreLoaded {
    let mut faults = Vec::new();
    let mut noting = |file: Result<_, SkinError>| file.map_err(|fault| faults.push(fault)).ok().flatten();
    let own = noting(tunes::of_skin(&skin, tune).await);
    let score = if tune == Tune::Title {
        own.map(|tune| Score { tune, tense: None, bar: None })
    } else {
        let tense = noting(tunes::of_skin(&skin, Tune::Tense).await);
        match own {
            Some(tune) => Some(Score { tune, tense, bar: skin.bar() }),
            None => tunes::default_tune().await.map(|tune| Score { tune, tense, bar: None }),
        }
    };
    ScoreLoaded { skin, tune, score, faults }
}

fn keep_score(
    loaded: On<ScoreLoaded>,
    tracks: Query<(Entity, &Score)>,
    locale: Res<Locale>,
    waker: Res<Waker>,
    mut slots: ResMut<SkinMusic>,
    mut commands: Commands,
) {
    if !slots.is_of(&loaded.skin) {
        return;
    }
    for fault in &loaded.faults {
        commands.trigger(Notice::warning(locale.skin_error(fault)));
    }
    let track = loaded.score.as_ref().and_then(|score| {
        // Two skins with one tune hand it over unbroken.
        if let Some((same, _)) = tracks.iter().find(|&(_, playing)| playing == score) {
            return Some(commands.entity(same).remove::<Retired>().id());
        }
        let tension = Tension::default();
        let samples = ResumableTrack::new(Arrangement::new(score, tension.clone())?, &waker);
        Some(commands.spawn((Name::new("Skin's tune"), Track { samples, presence: 0.0 }, score.clone(), tension)).id())
    });
    *slots.slot(loaded.tune) = track.map_or(Slot::Empty, Slot::Ready);
}
