//! A game is shown in its own skin, and takes the one that the player chooses.

use bevy::prelude::*;

use crate::base::Switching;
use crate::game::validation::{Mode, Session, SessionRequest, SessionStarted};
use crate::services::saving::Prefs;
use crate::services::skin::{ChooseSkin, SkinCatalog};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(note_chosen_skin);
    app.add_systems(Update, show_games_skin.run_if(on_message::<SessionStarted>).in_set(Switching));
}

fn note_chosen_skin(chosen: On<ChooseSkin>, mut commands: Commands) {
    commands.trigger(SessionRequest::NoteSkin(chosen.0.clone()));
}

/// A look at an old game shows its skin, but does not make that the player's choice.
fn show_games_skin(session: Res<Session>, mut catalog: ResMut<SkinCatalog>, mut prefs: ResMut<Prefs>) {
    catalog.show(&session.stored().skin);
    if session.mode() == Mode::Play {
        prefs.theme = Some(session.stored().skin.clone());
    }
}
