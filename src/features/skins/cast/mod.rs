//! Mix and match: a character for each side, and a board. Each choice is the player's skin at once.

mod offers;
mod screen;

use bevy::prelude::*;
use rules::{BySide, Side};

use crate::base::{BackStack, Go, Screen};
use crate::services::saving::Prefs;
use crate::services::skin::{ChooseSkin, SkinCatalog};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(OpenTab(Tab::Board)).add_plugins(screen::plugin);
    app.add_observer(|tab: On<Tab>, mut open: ResMut<OpenTab>| open.0 = *tab);
    app.add_observer(change_mix).add_observer(leave).add_systems(OnEnter(Screen::Cast), open_own_side);
}

/// A part of the mix. As an event, it brings up what there is to choose for that part.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
enum Tab {
    Side(Side),
    Board,
}

#[derive(Resource)]
struct OpenTab(Tab);

/// Characters and boards are named by their ids.
#[derive(Event, Clone, Debug)]
enum Change {
    Character(Side, String),
    Board(String),
    Swap,
}

/// Back to where the picker was opened from, which may be a game.
#[derive(Event, Clone, Copy, Debug)]
struct Done;

fn open_own_side(prefs: Res<Prefs>, mut open: ResMut<OpenTab>) {
    open.0 = Tab::Side(prefs.more.own_side.unwrap_or(Side::White));
}

fn change_mix(change: On<Change>, catalog: Res<SkinCatalog>, mut commands: Commands) {
    let now = catalog.own();
    let (mut board, mut cast) = (now.board(), BySide::from_fn(|side| now.character(side)));
    match change.event() {
        Change::Character(side, id) => {
            let Some(character) = catalog.skins.character(id) else { return };
            cast[*side] = character.clone();
        }
        Change::Board(id) => board = catalog.get(id),
        Change::Swap => std::mem::swap(&mut cast.black, &mut cast.white),
    }
    let mix = catalog.skins.mix(board, BySide::from_fn(|side| &cast[side]));
    commands.trigger(ChooseSkin(mix.id().to_owned()));
}

fn leave(_: On<Done>, mut back_stack: ResMut<BackStack>, mut commands: Commands) {
    back_stack.forget(Screen::Skins);
    commands.trigger(Go::Back);
}
