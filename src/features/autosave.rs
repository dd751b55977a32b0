//! Saves the game in play after every change, and files it under My games when it ends or is left for another.

use bevy::prelude::*;

use crate::base::{Menu, Screen, Upkeep, saving_enabled};
use crate::game::validation::{Mode, Session, SessionStarted, in_mode};
use crate::services::saving::{Prefs, Storage};

pub(super) fn plugin(app: &mut App) {
    let systems =
        (shelve_the_old_game.run_if(on_message::<SessionStarted>), save_game.run_if(resource_changed::<Session>));
    app.add_systems(Update, systems.chain().run_if(in_mode(Mode::Play).and_then(saving_enabled)).in_set(Upkeep));
    app.init_resource::<Unfinished>()
        .add_systems(OnEnter(Screen::Title), look_up_unfinished)
        .add_systems(OnEnter(Menu::Pause), look_up_unfinished);
}

/// The game that Continue leads to, looked up whenever that button is about to show.
#[derive(Resource, Default)]
pub(crate) struct Unfinished(pub(crate) Option<storage::SavedGame>);

/// The game as it goes on: in the skin that the player chose, or played in, last.
pub(crate) fn in_chosen_skin(mut saved: storage::SavedGame, prefs: &Prefs) -> storage::SavedGame {
    saved.theme = prefs.theme.clone().unwrap_or(saved.theme);
    saved
}

fn look_up_unfinished(storage: Res<Storage>, mut unfinished: ResMut<Unfinished>) {
    unfinished.0 = storage.current();
}

fn shelve_the_old_game(session: Res<Session>, storage: Res<Storage>) {
    if let Some(old) = storage.current().filter(|old| old.id != session.saved().id) {
        if !old.game.moves().is_empty() {
            storage.archive(&old);
        }
        storage.clear_current(old.id);
    }
}

fn save_game(session: Res<Session>, storage: Res<Storage>) {
    if session.outcome().is_some() {
        storage.archive(session.saved());
        storage.clear_current(session.saved().id);
    } else {
        storage.save_current(session.saved());
    }
}
