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
    /// They come once the store has counted the ending.
    pub(crate) fn are_there(&self) -> bool {
        self.earned.by == Some(self.session.revision())
            && (self.earned.island.is_some() || !self.earned.medals.is_empty())
    }

    /// A card for the character that this ending has earned, and one for its medals.
    pub(crate) fn cards(&self, ui: &Ui) -> Vec<View> {
        if !self.are_there() {
            return Vec::new();
        }
        let character = self.earned.island.map(|island| {
            let portrait = self.gallery.portrait(index_of(island), Mood::Pleased);
            card(ui, t!(ui, "new-character"), vec![(portrait, t!(ui, island.opponent_key()))])
        });
        let medals = self.earned.medals.iter().map(|&medal| (self.gallery.medal(medal), t!(ui, medal.name_key())));
        let medals = Some(medals.collect::<Vec<_>>()).filter(|medals| !medals.is_empty());
        let medals = medals.map(|medals| card(ui, t!(ui, "new-medals", count = medals.len()), medals));
        character.into_iter().chain(medals).collect()
    }
}

/// One prize has its name beside it. Several share the card, in rows.
fn card(ui: &Ui, kind: String, mut prizes: Vec<(Handle<Image>, String)>) -> View {
    let colors = ui.colors();
    let names: Vec<_> = prizes.iter().map(|(_, name)| name.as_str()).collect();
    let spoken = Spoken::Live(format!("{kind}: {}", names.join(", ")));
    let kind = ui.figure(&kind, 15.0).color(colors.muted);
    let content = if prizes.len() == 1 {
        let (image, name) = prizes.remove(0);
        let words = column(0.0).flex_1().child(kind).child(ui.figure(name, 21.0).color(colors.accent));
        row(10.0).child(picture(image).square(62.0)).child(words)
    } else {
        let prize = |(image, name)| {
            let name = ui.sized(name, 13.0 / ui.text_scale().sqrt()).color(colors.accent).centre();
            column(0.0).width(92.0).child(row(0.0).centre().child(picture(image).square(44.0))).child(name)
        };
        let all = row(2.0).wrap().centre().stretch().children(prizes.into_iter().map(prize));
        column(0.0).child(row(0.0).centre().child(kind)).child(all)
    };
    let card = content.rigid().padding(8.0, 3.0).gradient(colors.panel.mix(&colors.accent, 0.12), colors.panel);
    card.border(3.0, colors.accent).round(16.0).spoken(spoken)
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
