//! Counts each finished game once: for the stars of its island, or for the record against its level.

mod view;

use bevy::prelude::*;

use super::progress::update_progress;
use crate::base::Upkeep;
use crate::game::validation::{GameFinished, Revision, Session};

pub(crate) use view::{record_against, suggestion_card};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Counted>().add_plugins(view::plugin).add_systems(Update, count_finished_game.in_set(Upkeep));
}

/// The ending that was counted last.
#[derive(Resource, Default)]
pub(crate) struct Counted(Option<Revision>);

impl Counted {
    pub(crate) fn includes(&self, session: &Session) -> bool {
        self.0 == Some(session.revision())
    }
}

fn count_finished_game(
    mut finished: MessageReader<GameFinished>,
    session: Res<Session>,
    mut counted: ResMut<Counted>,
    mut commands: Commands,
) {
    let counts = finished.read().any(|finished| finished.counts);
    let (true, Some((person, level)), Some(outcome)) = (counts, session.against_computer(), session.outcome()) else {
        return;
    };
    let (island, end) = (session.island(), *session.position());
    counted.0 = Some(session.revision());
    commands.queue(update_progress(move |progress| match island {
        Some(island) => progress.finish_island(island, &end),
        None => progress.finish_game(level, person, outcome),
    }));
}
