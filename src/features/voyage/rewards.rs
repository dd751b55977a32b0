//! What the game on the board has just earned: cards for its ending, and a chime.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use coach::{Island, Medal};
use skins::Mood;

use super::gallery::Gallery;
use super::index_of;
use crate::base::{Frames, Upkeep};
use crate::features::coach::GameRewarded;
use crate::game::validation::{Revision, Session};
use crate::services::audio::Speaker;
use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{Spoken, View, column, picture, row};

/// After the last move, so that the chime follows the ending's own sound.
const CHIME_AFTER: Duration = Duration::from_millis(1400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Earned>().add_observer(note_rewards).add_systems(Update, chime.in_set(Upkeep));
}

#[derive(Resource, Default)]
struct Earned {
    /// The ending that earned it.
    by: Option<Revision>,
    /// Whose opponent has become a character.
    island: Option<&'static Island>,
    medals: Vec<Medal>,
    chime_at: Option<Duration>,
}

#[derive(SystemParam)]
pub(crate) struct Rewards<'w> {
    earned: Res<'w, Earned>,
    session: Res<'w, Session>,
    gallery: Res<'w, Gallery>,
}

impl Rewards<'_> {
    /// A card for the character and for each medal that this ending has earned. They come once the store has counted it.
    pub(crate) fn cards(&self, ui: &Ui) -> Vec<View> {
        if self.earned.by != Some(self.session.revision()) {
            return Vec::new();
        }
        let character = self.earned.island.map(|island| {
            let portrait = self.gallery.portrait(index_of(island), Mood::Pleased);
            card(ui, portrait, t!(ui, "new-character"), t!(ui, island.opponent_key()))
        });
        let medal = |&medal: &Medal| card(ui, self.gallery.medal(medal), t!(ui, "new-medal"), t!(ui, medal.name_key()));
        character.into_iter().chain(self.earned.medals.iter().map(medal)).collect()
    }
}

fn card(ui: &Ui, image: Handle<Image>, kind: String, name: String) -> View {
    let colors = ui.colors();
    let words = column(0.0)
        .flex_1()
        .child(ui.figure(&kind, 15.0).color(colors.muted))
        .child(ui.figure(&name, 21.0).color(colors.accent));
    row(10.0)
        .min_height(64.0)
        .padding(8.0, 2.0)
        .gradient(colors.panel.mix(&colors.accent, 0.12), colors.panel)
        .border(3.0, colors.accent)
        .round(16.0)
        .shadow()
        .spoken(Spoken::Live(format!("{kind}: {name}")))
        .child(picture(image).square(54.0))
        .child(words)
}

fn note_rewards(rewarded: On<GameRewarded>, time: Res<Time<Real>>, mut earned: ResMut<Earned>) {
    let is_news = rewarded.has_more_stars || !rewarded.new_medals.is_empty();
    *earned = Earned {
        by: Some(rewarded.revision),
        island: rewarded.island_won,
        medals: rewarded.new_medals.clone(),
        chime_at: is_news.then(|| time.elapsed() + CHIME_AFTER),
    };
}

fn chime(time: Res<Time<Real>>, speaker: Speaker, mut earned: ResMut<Earned>, mut frames: ResMut<Frames>) {
    match earned.chime_at {
        Some(at) if time.elapsed() < at => frames.want_in(at - time.elapsed()),
        Some(_) => {
            earned.chime_at = None;
            speaker.play(|sounds| &sounds.star, 1.0);
        }
        None => {}
    }
}
