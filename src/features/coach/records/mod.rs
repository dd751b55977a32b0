//! Counts each finished game once: for the stars of its island, or for the record against its level.

mod view;

use bevy::prelude::*;
use coach::{Island, Progress};
use referee::Referee;
use rules::Outcome;

use super::progress::ProgressStored;
use crate::base::Upkeep;
use crate::features::in_play::Autosaving;
use crate::game::validation::{GameFinished, Revision, Session};
use crate::services::saving::Storage;

pub(crate) use view::{record_against, suggestion_card};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Counted>().add_plugins(view::plugin).add_observer(take_count);
    let count = count_finished_game.run_if(on_message::<GameFinished>);
    app.add_systems(Update, count.after(Autosaving).in_set(Upkeep));
}

/// The ending that was counted last.
#[derive(Resource, Default)]
pub(crate) struct Counted(Option<Revision>);

impl Counted {
    pub(crate) fn includes(&self, session: &Session) -> bool {
        self.0 == Some(session.revision())
    }
}

/// The progress with the ending in it, unless the store knew of help or of an earlier ending in another window.
#[derive(Event)]
struct EndingCounted(Revision, Option<Progress>);

/// A win needs to be the player's own. A loss with help still says that the level is too hard.
fn counts(referee: &Referee, island: Option<&Island>) -> bool {
    let Some((person, _)) = referee.terms().against_computer() else { return false };
    let is_a_claim = island.is_some() || referee.outcome() == Some(Outcome::Win(person));
    if is_a_claim { referee.is_ranked() } else { referee.state().counts }
}

fn count_finished_game(session: Res<Session>, storage: Res<Storage>, mut counted: ResMut<Counted>) {
    let (Some((person, level)), Some(outcome)) = (session.against_computer(), session.outcome()) else { return };
    let (id, revision, island, end) = (session.stored().id, session.revision(), session.island(), *session.position());
    counted.0 = counts(session.referee(), island).then_some(revision);
    let count = move |progress: &mut Progress| match island {
        Some(island) => progress.finish_island(island, &end),
        None => progress.finish_game(level, person, outcome),
    };
    storage.ask(move |store| {
        let ending = store.games().first_ending(id).filter(|ending| counts(ending, island));
        EndingCounted(revision, ending.map(|_| store.update(count)))
    });
}

fn take_count(mut ending: On<EndingCounted>, mut counted: ResMut<Counted>, mut commands: Commands) {
    match ending.1.take() {
        Some(progress) => commands.trigger(ProgressStored(progress)),
        None => _ = counted.0.take_if(|revision| *revision == ending.0),
    }
}
