//! Which games are in play, and going on with one of them.

use bevy::prelude::*;
use bevy::window::WindowFocused;
use storage::{GameId, ProfileId, StoredGame};

use super::Autosaving;
use crate::base::{Menu, Notice, RunOptions, Screen, Switching, Upkeep};
use crate::game::validation::{SessionRequest, SessionStarted};
use crate::services::locale::{Locale, t};
use crate::services::saving::Storage;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InPlay>().add_observer(take_list).add_observer(load_game).add_observer(play_loaded_game);
    let mark = |mut in_play: ResMut<InPlay>| in_play.mark_outdated();
    let may_have_changed = on_message::<SessionStarted>.or_eager(on_message::<WindowFocused>);
    app.add_systems(OnEnter(Screen::Title), mark).add_systems(OnEnter(Menu::Pause), mark);
    app.add_systems(Update, mark.run_if(may_have_changed).in_set(Switching));
    let is_outdated = |in_play: Res<InPlay>| in_play.is_outdated;
    app.add_systems(Update, read_list.run_if(is_outdated).after(Autosaving).in_set(Upkeep));
    // So that the title's first frame has its Continue.
    app.add_systems(Startup, read_list);
}

/// The games in play, the latest first, as the store last gave them.
#[derive(Resource, Default)]
pub(crate) struct InPlay {
    games: Vec<StoredGame>,
    /// The unfinished game of the room that the player is in. It comes first.
    online: Option<StoredGame>,
    is_outdated: bool,
    lists_to_come: usize,
}

/// Goes on with a game, as it stands in the store.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct Continue(pub(crate) GameId);

#[derive(Event)]
struct ListRead(Vec<StoredGame>);

#[derive(Event)]
struct GameLoaded(Option<StoredGame>);

impl InPlay {
    pub(super) fn games(&self) -> impl Iterator<Item = &StoredGame> {
        self.online.iter().chain(&self.games)
    }

    pub(crate) fn set_online(&mut self, game: Option<StoredGame>) {
        self.online = game.filter(|game| !game.is_finished());
    }

    /// Without the games that other players have against the computer.
    pub(crate) fn games_for(&self, player: ProfileId) -> impl Iterator<Item = &StoredGame> {
        self.games().filter(move |game| game.is_for(player))
    }

    pub(crate) fn mark_outdated(&mut self) {
        self.is_outdated = true;
    }

    pub(super) fn is_up_to_date(&self) -> bool {
        !self.is_outdated && self.lists_to_come == 0
    }

    /// Keeps the list right between two readings, so that the title seldom changes as it opens.
    pub(super) fn note(&mut self, saved: &StoredGame) {
        if let Some(index) = self.games.iter().position(|game| game.id == saved.id) {
            self.games.remove(index);
            self.games.splice(..0, (!saved.is_finished()).then(|| saved.clone()));
        }
    }

    /// Changes a game that is not being played on this board.
    pub(super) fn change(&mut self, storage: &Storage, id: GameId, change: impl Fn(&mut StoredGame) + Send + 'static) {
        self.games.iter_mut().filter(|game| game.id == id).for_each(&change);
        storage.run(move |store| store.games().change(id, change));
        // A list that is on its way does not have the change.
        self.mark_outdated();
    }
}

fn read_list(storage: Res<Storage>, run: Res<RunOptions>, mut in_play: ResMut<InPlay>) {
    in_play.is_outdated = false;
    in_play.lists_to_come += 1;
    let may_write = run.saving_enabled;
    storage.ask(move |store| {
        if may_write {
            store.games().tidy();
        }
        ListRead(store.games().in_play())
    });
}

fn take_list(mut read: On<ListRead>, mut in_play: ResMut<InPlay>) {
    in_play.games = std::mem::take(&mut read.0);
    in_play.lists_to_come -= 1;
}

fn load_game(wanted: On<Continue>, storage: Res<Storage>, in_play: Res<InPlay>, mut commands: Commands) {
    let id = wanted.0;
    match in_play.online.as_ref().filter(|game| game.id == id) {
        Some(game) => commands.trigger(SessionRequest::play(game.clone())),
        None => storage.ask(move |store| GameLoaded(store.games().load(id))),
    }
}

fn play_loaded_game(
    mut loaded: On<GameLoaded>,
    locale: Res<Locale>,
    mut in_play: ResMut<InPlay>,
    mut commands: Commands,
) {
    match loaded.0.take() {
        Some(game) => commands.trigger(SessionRequest::play(game)),
        None => {
            commands.trigger(Notice::brief(t!(locale, "game-is-gone")));
            in_play.mark_outdated();
        }
    }
}
