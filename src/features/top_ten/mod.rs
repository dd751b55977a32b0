//! Enters a win against the computer in the top ten.

mod screen;

use bevy::prelude::*;
use storage::{Entry, Table, TopTen};

use crate::base::{Screen, Upkeep};
use crate::game::validation::{GameFinished, Revision, Session};
use crate::services::locale::{Locale, t};
use crate::services::saving::{Prefs, Storage};
use crate::widgets::input::{Field, Submitted, Typed, Typing};

pub(crate) const PLAYER_NAME: Field = Field::Name("player");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(screen::plugin);
    app.init_resource::<Standing>().init_resource::<Scores>().add_observer(sign_score);
    let load = |storage: Res<Storage>, mut scores: ResMut<Scores>| **scores = storage.load();
    // The last letter of a name may have come in the same frame.
    app.add_systems(OnEnter(Screen::HighScores), (follow_the_name, load).chain());
    let systems = (follow_the_name.run_if(resource_changed::<Typed>), enter_score.run_if(resource_changed::<Session>));
    app.add_systems(Update, systems.chain().in_set(Upkeep));
}

/// The tables, as they were when the screen that shows them opened.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Scores(TopTen);

/// What the game on the board means for the top ten.
#[derive(Resource, Default, Debug)]
pub(crate) enum Standing {
    /// It is not a win against the computer, or its reward is an island's stars.
    #[default]
    None,
    UsedUndo,
    UsedHint,
    /// It was not played from its start.
    Practice,
    TooLow {
        score: u16,
    },
    /// The row is stored at once, and again with each letter of the name, so that leaving now loses nothing.
    Entered {
        table: Table,
        entry: Entry,
        rank: usize,
        /// The last name used. It stands until another is typed.
        offered: String,
        signed: bool,
    },
}

fn enter_score(
    mut finished: MessageReader<GameFinished>,
    session: Res<Session>,
    storage: Res<Storage>,
    prefs: Res<Prefs>,
    locale: Res<Locale>,
    mut standing: ResMut<Standing>,
    mut judged: Local<Revision>,
    mut commands: Commands,
) {
    let counts = finished.read().any(|finished| finished.counts);
    if std::mem::replace(&mut *judged, session.revision()) == session.revision() {
        return;
    }
    let win = |(person, level)| Some((TopTen::score(session.position(), person)?, level));
    *standing = match session.against_computer().filter(|_| session.island().is_none()).and_then(win) {
        None => Standing::None,
        Some(_) if session.saved().undo_used => Standing::UsedUndo,
        Some(_) if session.saved().hint_used => Standing::UsedHint,
        Some(_) if !counts => Standing::Practice,
        Some((score, level)) => {
            let name = Some(prefs.player_name.clone()).filter(|name| !name.is_empty());
            let offered = name.unwrap_or_else(|| t!(locale, "nameless"));
            let entry = Entry { name: offered.clone(), score, date: storage::today() };
            let table = Table { rules: session.game().rules(), level };
            let mut rank = None;
            storage.update(|scores: &mut TopTen| rank = scores.enter(table, entry.clone()));
            commands.trigger(Typing::Clear(PLAYER_NAME));
            rank.map_or(Standing::TooLow { score }, |rank| Standing::Entered {
                table,
                entry,
                rank,
                offered,
                signed: false,
            })
        }
    };
}

fn follow_the_name(
    typed: Res<Typed>,
    storage: Res<Storage>,
    locale: Res<Locale>,
    mut prefs: ResMut<Prefs>,
    mut standing: ResMut<Standing>,
) {
    let Standing::Entered { table, entry, offered, .. } = &mut *standing else { return };
    let name = match typed.get(PLAYER_NAME).trim() {
        "" => offered.as_str(),
        name => name,
    };
    if name != entry.name {
        storage.update(|scores: &mut TopTen| _ = scores.rename(*table, entry, name));
        name.clone_into(&mut entry.name);
        prefs.player_name = if name == t!(locale, "nameless") { String::new() } else { name.to_owned() };
    }
}

fn sign_score(submitted: On<Submitted>, mut standing: ResMut<Standing>) {
    if let (PLAYER_NAME, Standing::Entered { signed, .. }) = (submitted.0, &mut *standing) {
        *signed = true;
    }
}
