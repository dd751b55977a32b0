//! Who is playing. Each window has its own current player, and all share the list.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use referee::Terms;
use rules::Side;
use storage::{PlayerName, ProfileId, Roster, StoredGame};

use super::Storage;
use crate::base::{Screen, Upkeep, saving_enabled};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Announced(app.world().resource::<Players>().current()));
    app.add_observer(|stored: On<RosterStored>, mut players: ResMut<Players>| players.0.clone_from(&stored.0));
    app.add_observer(take_list).add_systems(OnEnter(Screen::Players), read_list.run_if(saving_enabled));
    // Another window may have changed the list meanwhile.
    let read_again = read_list.run_if(on_message::<WindowFocused>.and_then(saving_enabled));
    app.add_systems(Update, (read_again, announce_switch.run_if(resource_changed::<Players>)).in_set(Upkeep));
}

#[derive(Resource, Deref)]
pub(crate) struct Players(Roster);

/// Somebody else is playing now.
#[derive(Event)]
pub(crate) struct PlayerSwitched(pub(crate) ProfileId);

/// The player whose documents have last been asked for.
#[derive(Resource, PartialEq)]
struct Announced(ProfileId);

#[derive(Event)]
struct RosterStored(Roster);

#[derive(Event)]
struct RosterRead(Roster);

impl Players {
    /// With the player that `--name` asks for, if it does.
    pub(crate) fn load(storage: &Storage, name: Option<&PlayerName>, saving_enabled: bool) -> Self {
        let mut roster: Roster = storage.load_at_launch();
        if let Some(name) = name.cloned() {
            let spare = ProfileId::fresh();
            roster.enter(name.clone(), spare);
            if saving_enabled {
                storage.ask(move |store| RosterStored(store.update(|stored: &mut Roster| stored.enter(name, spare))));
            }
        }
        Self(roster)
    }

    /// The current player's, unless nobody has a name. It is set on [`Screen::Players`].
    pub(crate) fn name(&self) -> Option<&str> {
        self.name_of(self.current())
    }

    /// Changes the list: at once on the screen, and then in the store.
    pub(crate) fn change(&mut self, storage: &Storage, change: impl Fn(&mut Roster) + Send + 'static) {
        let current = self.current();
        change(&mut self.0);
        let change = move |stored: &mut Roster| {
            stored.select(current);
            change(stored);
        };
        storage.ask(|store| RosterStored(store.update(change)));
    }

    /// A game that starts now. Against the computer, it is the current player's.
    pub(crate) fn new_game(&self, terms: Terms, skin: impl Into<String>) -> StoredGame {
        self.claim(StoredGame::new(terms, skin))
    }

    /// As [`new_game`](Self::new_game), for a game that has come from elsewhere.
    pub(crate) fn claim(&self, mut game: StoredGame) -> StoredGame {
        if game.referee.terms().against_computer().is_some() {
            game.owner = self.current();
        }
        game
    }

    /// The name of whoever plays this side against the computer.
    pub(crate) fn name_at(&self, game: &StoredGame, side: Side) -> Option<&str> {
        game.referee.terms().against_computer().filter(|&(person, _)| person == side)?;
        self.name_of(game.owner)
    }
}

fn read_list(storage: Res<Storage>) {
    storage.ask(|store| RosterRead(store.load()));
}

fn take_list(read: On<RosterRead>, mut players: ResMut<Players>) {
    let current = players.current();
    players.0.clone_from(&read.0);
    players.0.select(current);
}

fn announce_switch(players: Res<Players>, mut announced: ResMut<Announced>, mut commands: Commands) {
    if announced.set_if_neq(Announced(players.current())) {
        commands.trigger(PlayerSwitched(players.current()));
    }
}
