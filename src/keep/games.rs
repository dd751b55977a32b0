//! Saves the game in play after every change, and files it under My games when it ends or is left for another.

use bevy::prelude::*;

use super::{Keeping, Kept, Prefs, for_real};
use crate::navigation::{Menu, Screen};
use crate::session::{Mode, Session, SessionStarted, in_mode};

pub(super) fn plugin(app: &mut App) {
    let systems = (shelve_the_old_game.run_if(on_message::<SessionStarted>), save.run_if(resource_changed::<Session>));
    app.add_systems(Update, systems.chain().run_if(in_mode(Mode::Play).and_then(for_real)).in_set(Keeping));
    app.init_resource::<Unfinished>()
        .add_systems(OnEnter(Screen::Title), look_up)
        .add_systems(OnEnter(Menu::Pause), look_up);
}

/// The game that Continue leads to, looked up whenever that button is about to show.
#[derive(Resource, Default)]
pub(crate) struct Unfinished(pub(crate) Option<storage::SavedGame>);

/// The game as it goes on: in the skin that the player chose, or played in, last.
pub(crate) fn in_chosen_skin(mut saved: storage::SavedGame, prefs: &Prefs) -> storage::SavedGame {
    saved.theme = prefs.theme.clone().unwrap_or(saved.theme);
    saved
}

fn look_up(kept: Res<Kept>, mut unfinished: ResMut<Unfinished>) {
    unfinished.0 = kept.current();
}

fn shelve_the_old_game(session: Res<Session>, kept: Res<Kept>) {
    if let Some(old) = kept.current().filter(|old| old.id != session.saved.id) {
        if !old.game.moves().is_empty() {
            kept.archive(&old);
        }
        kept.clear_current(old.id);
    }
}

fn save(session: Res<Session>, kept: Res<Kept>) {
    if session.outcome().is_some() {
        kept.archive(&session.saved);
        kept.clear_current(session.saved.id);
    } else {
        kept.save_current(&session.saved);
    }
}
