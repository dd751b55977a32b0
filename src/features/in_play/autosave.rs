//! Saves the game on the board after every change, and follows what another window has done to it.

use bevy::prelude::*;
use bevy::window::{ExitSystems, WindowFocused};
use storage::StoredGame;

use super::{Autosaving, InPlay};
use crate::base::{Notice, Screen, Upkeep, saving_enabled};
use crate::game::validation::{Mode, Revision, Session, SessionRequest, SessionStarted, in_mode};
use crate::services::locale::{Locale, t};
use crate::services::saving::{Flushing, Players, Storage};
use crate::services::skin::ChooseSkin;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastSaved>().add_observer(follow_the_store);
    app.add_observer(dress_waiting_game.run_if(saving_enabled));
    // An online game is its server's to keep.
    let is_saved =
        || in_mode(Mode::Play).and_then(saving_enabled).and_then(|session: Res<Session>| !session.is_online());
    let forget = (|mut last: ResMut<LastSaved>| last.0 = None).run_if(on_message::<SessionStarted>);
    // Coming back to a window is when another is likely to have played on.
    let is_due = resource_changed::<Session>.or_eager(on_message::<WindowFocused>);
    let save = save_game.run_if(is_due).run_if(is_saved());
    app.add_systems(Update, (forget, save).chain().in_set(Autosaving))
        .configure_sets(Update, Autosaving.in_set(Upkeep));
    let save_the_clock = save_game.run_if(on_message::<AppExit>.and_then(is_saved()));
    app.add_systems(Last, save_the_clock.after(ExitSystems).before(Flushing));
}

/// The store writes only what has changed since this.
#[derive(Resource, Default)]
struct LastSaved(Option<StoredGame>);

#[derive(Event)]
struct GameSaved {
    sent: StoredGame,
    revision: Revision,
    /// What the store has made of it.
    stored: StoredGame,
}

fn save_game(session: Res<Session>, storage: Res<Storage>, mut last: ResMut<LastSaved>) {
    let (sent, revision) = (session.stored().clone(), session.revision());
    let before = last.0.replace(sent.clone());
    storage.ask(move |store| GameSaved { stored: store.games().save(before.as_ref(), &sent), sent, revision });
}

fn follow_the_store(
    saved: On<GameSaved>,
    session: Res<Session>,
    locale: Res<Locale>,
    mut in_play: ResMut<InPlay>,
    mut commands: Commands,
) {
    let GameSaved { sent, revision, stored } = saved.event();
    in_play.note(stored);
    let is_news = stored.id != sent.id || stored.referee.state() != sent.referee.state();
    // A later save has been sent, and its answer will say the same.
    if !is_news || *revision != session.revision() || session.stored().id != sent.id {
        return;
    }
    if stored.game().moves() != sent.game().moves() {
        commands.trigger(Notice::brief(t!(locale, "played-on-elsewhere")));
    } else if stored.id != sent.id {
        commands.trigger(Notice::brief(t!(locale, "other-line-kept")));
    }
    commands.trigger(SessionRequest::CatchUp(Box::new(stored.clone()), *revision));
}

/// A skin that is chosen in a replay is for that game, and one chosen away from the board is for Continue's.
fn dress_waiting_game(
    chosen: On<ChooseSkin>,
    session: Res<Session>,
    screen: Res<State<Screen>>,
    players: Res<Players>,
    storage: Res<Storage>,
    mut in_play: ResMut<InPlay>,
) {
    let (skin, shown) = (chosen.0.clone(), (*screen == Screen::Board).then_some(session.stored().id));
    if session.mode() == Mode::Play && session.outcome().is_none() {
        return;
    }
    let player = players.current();
    storage.run(move |store| {
        let latest = || store.games().in_play().iter().find(|game| game.is_for(player)).map(|game| game.id);
        if let Some(id) = shown.or_else(latest) {
            store.games().change(id, |game| game.skin = skin);
        }
    });
    in_play.mark_outdated();
}
