//! A game is shown in its own skin, and takes the one that the player chooses.

use bevy::prelude::*;

use crate::base::{Menu, Screen, Stage, Switching};
use crate::game::validation::{Mode, Session, SessionRequest, SessionStarted};
use crate::services::saving::Prefs;
use crate::services::skin::{ChooseSkin, SkinCatalog};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(note_chosen_skin);
    app.add_systems(Update, show_games_skin.run_if(on_message::<SessionStarted>).in_set(Switching));
    // An island's menu shows that island already, so that the game which follows has its pictures from the start.
    let show_island = show_island.run_if(not(in_state(Menu::Island)));
    app.add_systems(Update, show_island.after(Switching).before(Stage::FlipAnimation));
}

fn note_chosen_skin(chosen: On<ChooseSkin>, mut commands: Commands) {
    commands.trigger(SessionRequest::NoteSkin(chosen.0.clone()));
}

/// A look at an old game, or somebody else's room, shows its skin, but does not make that the player's choice.
fn show_games_skin(
    session: Res<Session>,
    mut catalog: ResMut<SkinCatalog>,
    mut prefs: ResMut<Prefs>,
    mut commands: Commands,
) {
    let (stored, is_played) = (&session.stored().skin, session.mode() == Mode::Play && !session.is_online());
    catalog.show(stored);
    if is_played {
        prefs.theme = Some(catalog.wanted().to_owned());
    }
    // A game that goes on from an island's position is no visit.
    if session.island().is_none() && catalog.wanted() != stored {
        commands.trigger(SessionRequest::NoteSkin(catalog.wanted().to_owned()));
    }
}

/// A game on an island keeps the character that the player came with.
fn show_island(
    session: Res<Session>,
    screen: Res<State<Screen>>,
    prefs: Res<Prefs>,
    mut catalog: ResMut<SkinCatalog>,
    mut commands: Commands,
) {
    let island = session.island().filter(|_| *screen == Screen::Board);
    let kept = island.and_then(|_| catalog.get(&session.stored().skin).visiting_side());
    SkinCatalog::sail_to(&mut catalog, island, kept.or(prefs.more.own_side));
    if kept.is_none() && session.mode() == Mode::Play && catalog.chosen().visiting_side().is_some() {
        commands.trigger(SessionRequest::NoteSkin(catalog.chosen().id().to_owned()));
    }
}
