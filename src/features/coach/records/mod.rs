//! Counts each finished game once: for its island's stars, its level's record or the Rival, and for medals.

mod view;

use bevy::prelude::*;
use coach::{Island, Medal, Medals, Progress};
use referee::{Origin, Referee};
use rules::Outcome;
use storage::{ProfileId, Roster, Store};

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
pub(crate) struct Counted {
    revision: Option<Revision>,
    is_stored: bool,
}

impl Counted {
    pub(crate) fn includes(&self, session: &Session) -> bool {
        self.revision == Some(session.revision())
    }

    /// Whether the player's progress has this ending in it by now.
    pub(crate) fn has_stored(&self, session: &Session) -> bool {
        self.includes(session) && self.is_stored
    }
}

/// What a counted ending has earned that the player did not have. All of it is stored by now.
#[derive(Event)]
pub(crate) struct GameRewarded {
    pub(crate) revision: Revision,
    pub(crate) player: ProfileId,
    pub(crate) new_medals: Vec<Medal>,
    /// The island, if this was the first win there.
    pub(crate) island_won: Option<&'static Island>,
    pub(crate) has_more_stars: bool,
    /// Old and new.
    pub(crate) medals: Medals,
}

/// The progress with the ending in it, unless the store knew of help or of an earlier ending in another window, or
/// the player has been deleted.
#[derive(Event)]
struct EndingCounted(Revision, Option<(Progress, GameRewarded)>);

/// A win needs to be the player's own. A loss with help still says that the level is too hard. A game
/// with a handicap says nothing of how strong the Rival should be.
fn counts(referee: &Referee, island: Option<&Island>) -> bool {
    let Some((person, _)) = referee.terms().against_computer() else { return false };
    let terms = referee.terms();
    if terms.rival().is_some() && matches!(terms.origin, Origin::Handicap(_)) {
        return false;
    }
    let is_a_claim = island.is_some() || referee.outcome() == Some(Outcome::Win(person));
    if is_a_claim { referee.is_ranked() } else { referee.state().counts }
}

fn count_finished_game(session: Res<Session>, storage: Res<Storage>, mut counted: ResMut<Counted>) {
    let (Some((person, level)), Some(outcome)) = (session.against_computer(), session.outcome()) else { return };
    let (id, revision, island, end) = (session.stored().id, session.revision(), session.island(), *session.position());
    let player = session.stored().owner;
    *counted = Counted { revision: counts(session.referee(), island).then_some(revision), is_stored: false };
    if counted.revision.is_none() {
        return;
    }
    let count = move |store: &Store, ending: Referee| {
        let mut before = Progress::default();
        let after = store.update_for(player, |progress: &mut Progress| {
            before.clone_from(progress);
            match (island, ending.terms().rival()) {
                (Some(island), _) => progress.finish_island(island, &end),
                (None, Some(rival)) => {
                    progress.finish_rival_game(end.rules().size, rival, person, outcome, storage::today());
                }
                (None, None) => progress.finish_game(level, person, outcome),
            }
        });
        let feats = if ending.is_ranked() { Medal::feats(ending.game(), person) } else { Vec::new() };
        let mut new_medals = Vec::new();
        let medals = store.update_for(player, |medals: &mut Medals| new_medals = medals.award(&feats, &before, &after));
        let bettered = island.filter(|island| after.stars(island) > before.stars(island));
        let island_won = bettered.filter(|island| before.stars(island) == 0);
        (after, GameRewarded { revision, player, new_medals, island_won, has_more_stars: bettered.is_some(), medals })
    };
    storage.ask(move |store| {
        let ending = store.games().first_ending(id).filter(|ending| counts(ending, island));
        let ending = ending.filter(|_| store.load::<Roster>().has(player));
        EndingCounted(revision, ending.map(|ending| count(store, ending)))
    });
}

fn take_count(mut ending: On<EndingCounted>, mut counted: ResMut<Counted>, mut commands: Commands) {
    match ending.1.take() {
        Some((progress, rewarded)) => {
            counted.is_stored = counted.revision == Some(ending.0);
            commands.trigger(ProgressStored(rewarded.player, progress));
            commands.trigger(rewarded);
        }
        None => _ = counted.revision.take_if(|revision| *revision == ending.0),
    }
}
