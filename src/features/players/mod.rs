//! Named players, each with a voyage, medals and a record of their own: adding, renaming, switching and deleting them.

mod screen;

use bevy::prelude::*;
use coach::{Medals, Progress};
use storage::{PlayerName, ProfileId};

use crate::base::{Go, Menu, Notice, Screen, Upkeep, saving_enabled};
use crate::game::validation::{Mode, Session, SessionStarted};
use crate::services::locale::{Locale, t};
use crate::services::saving::{Players, Storage};
use crate::widgets::input::{Field, Submitted, Typed, Typing};

const NAME: Field = Field::Name("roster");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Editing>().add_plugins(screen::plugin).add_observer(act_on_player).add_observer(submit_name);
    app.add_systems(OnExit(Screen::Players), |mut commands: Commands| commands.trigger(Act::StopRenaming));
    let has_new_board = on_message::<SessionStarted>.or_eager(state_changed::<Screen>);
    let is_due = has_new_board.and_then(in_state(Screen::Board)).and_then(saving_enabled);
    app.add_systems(Update, switch_to_the_owner.run_if(is_due).in_set(Upkeep));
}

#[derive(Resource, Default)]
struct Editing {
    /// Whom the field names. With nobody, it names a new player.
    renaming: Option<ProfileId>,
    to_delete: Option<ProfileId>,
}

#[derive(Event, Clone, Copy, Debug)]
enum Act {
    Select(ProfileId),
    Rename(ProfileId),
    StopRenaming,
    AskToDelete(ProfileId),
    Delete(ProfileId),
}

fn act_on_player(
    act: On<Act>,
    storage: Res<Storage>,
    mut players: ResMut<Players>,
    mut editing: ResMut<Editing>,
    mut commands: Commands,
) {
    editing.renaming = None;
    commands.trigger(Typing::Clear(NAME));
    match *act {
        Act::Select(id) => players.change(&storage, move |roster| roster.select(id)),
        Act::Rename(id) => editing.renaming = Some(id),
        Act::StopRenaming => {}
        Act::AskToDelete(id) => {
            editing.to_delete = Some(id);
            commands.trigger(Go::Open(Menu::DeletePlayer));
        }
        Act::Delete(id) => {
            let spare = ProfileId::fresh();
            players.change(&storage, move |roster| roster.remove(id, spare));
            storage.run(move |store| {
                store.delete_for::<Progress>(id);
                store.delete_for::<Medals>(id);
                store.delete_for::<library::DrillProgress>(id);
            });
            commands.trigger(Go::Back);
        }
    }
}

fn submit_name(
    submitted: On<Submitted>,
    (typed, editing, locale): (Res<Typed>, Res<Editing>, Res<Locale>),
    storage: Res<Storage>,
    mut players: ResMut<Players>,
    mut commands: Commands,
) {
    if submitted.0 != NAME {
        return;
    }
    match (typed.get(NAME).parse::<PlayerName>(), editing.renaming) {
        (Ok(name), renaming) if players.find(&name).is_some_and(|holder| Some(holder) != renaming) => {
            return commands.trigger(Notice::brief(t!(locale, "name-is-taken", name = name.as_str())));
        }
        (Ok(name), Some(id)) => players.change(&storage, move |roster| roster.rename(id, name.clone())),
        (Ok(name), None) => {
            let spare = ProfileId::fresh();
            players.change(&storage, move |roster| roster.enter(name.clone(), spare));
        }
        // The old name stands.
        (Err(_), Some(_)) => {}
        (Err(_), None) => commands.trigger(Notice::brief(t!(locale, "type-a-name"))),
    }
    commands.trigger(Act::StopRenaming);
}

/// Going on with a game makes its player the current one, so that its ending and what follows it are theirs.
fn switch_to_the_owner(
    session: Res<Session>,
    storage: Res<Storage>,
    locale: Res<Locale>,
    mut players: ResMut<Players>,
    mut commands: Commands,
) {
    let owner = session.stored().owner;
    if session.mode() == Mode::Play
        && !session.stored().is_for(players.current())
        && let Some(name) = players.name_of(owner)
    {
        commands.trigger(Notice::brief(t!(locale, "playing-now", name = name)));
        players.change(&storage, move |roster| roster.select(owner));
    }
}
