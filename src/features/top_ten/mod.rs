//! Enters a win against the computer in the top ten.

mod screen;

use bevy::prelude::*;
use referee::{Origin, Referee};
use storage::{Entry, GameId, Store, Table, TopTen};

use crate::base::{Screen, Upkeep};
use crate::features::in_play::Autosaving;
use crate::game::validation::{GameFinished, Revision, Session};
use crate::services::locale::{Locale, t};
use crate::services::saving::{Players, Prefs, Storage};
use crate::widgets::input::{Field, Submitted, Typed, Typing};

pub(crate) const PLAYER_NAME: Field = Field::Name("player");

pub(super) fn plugin(app: &mut App) {
    let scores = Scores(app.world().resource::<Storage>().load_at_launch());
    app.add_plugins(screen::plugin).init_resource::<Standing>().insert_resource(scores);
    app.add_observer(sign_score).add_observer(take_ruling);
    app.add_observer(|read: On<ScoresRead>, mut scores: ResMut<Scores>| scores.0 = read.0.clone());
    let read = |storage: Res<Storage>| storage.ask(|store| ScoresRead(store.load()));
    // The last letter of a name may have come in the same frame.
    app.add_systems(OnEnter(Screen::HighScores), (follow_the_name, read).chain());
    let systems = (
        follow_the_name.run_if(resource_changed::<Typed>),
        forget_standing.run_if(resource_changed::<Session>),
        enter_score.run_if(on_message::<GameFinished>),
    );
    app.add_systems(Update, systems.chain().after(Autosaving).in_set(Upkeep));
}

/// The tables, as the store last gave them.
#[derive(Resource, Deref)]
pub(crate) struct Scores(TopTen);

#[derive(Event)]
struct ScoresRead(TopTen);

/// What the store made of a win. It knows what other windows have entered, and what help they took.
#[derive(Event)]
struct Ruling {
    revision: Revision,
    rank: Result<usize, Standing>,
}

/// What the game on the board means for the top ten.
#[derive(Resource, Default, Debug)]
pub(crate) enum Standing {
    /// It is not a win against the computer, or its reward is an island's stars or a stronger Rival.
    #[default]
    None,
    UsedUndo,
    UsedHint,
    Handicap,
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
        /// The player's name, or else the last one used. It stands until another is typed.
        offered: String,
        signed: bool,
    },
}

fn forget_standing(session: Res<Session>, mut standing: ResMut<Standing>, mut judged: Local<Revision>) {
    if std::mem::replace(&mut *judged, session.revision()) != session.revision() {
        *standing = Standing::None;
    }
}

/// Why a win enters no table, if there is a reason.
fn obstacle(referee: &Referee) -> Option<Standing> {
    let state = referee.state();
    let reasons = [
        (state.help.undo, Standing::UsedUndo),
        (state.help.advice, Standing::UsedHint),
        (matches!(referee.terms().origin, Origin::Handicap(_)), Standing::Handicap),
        (!state.counts, Standing::Practice),
    ];
    reasons.into_iter().find_map(|(holds, standing)| holds.then_some(standing))
}

/// The name is asked for at once, by the tables as they were last read; the store's ruling follows.
fn enter_score(
    session: Res<Session>,
    storage: Res<Storage>,
    scores: Res<Scores>,
    (prefs, players): (Res<Prefs>, Res<Players>),
    locale: Res<Locale>,
    mut standing: ResMut<Standing>,
    mut commands: Commands,
) {
    let Some((person, level)) = session.against_a_level() else { return };
    let Some(score) = TopTen::score(session.position(), person) else { return };
    if let Some(obstacle) = obstacle(session.referee()) {
        *standing = obstacle;
        return;
    }
    let name = players.name_at(session.stored(), person).unwrap_or(&prefs.player_name);
    let name = (!name.is_empty()).then(|| name.to_owned());
    let offered = name.unwrap_or_else(|| t!(locale, "nameless"));
    let entry = Entry { name: offered.clone(), score, date: storage::today() };
    let table = Table { rules: session.game().rules(), level };
    *standing = match scores.0.clone().enter(table, entry.clone()) {
        Some(rank) => Standing::Entered { table, entry: entry.clone(), rank, offered, signed: false },
        None => Standing::TooLow { score },
    };
    commands.trigger(Typing::Clear(PLAYER_NAME));
    let (id, revision) = (session.stored().id, session.revision());
    storage.ask(move |store| Ruling { revision, rank: enter_in_the_store(store, id, table, entry) });
    storage.ask(|store| ScoresRead(store.load()));
}

fn enter_in_the_store(store: &Store, id: GameId, table: Table, entry: Entry) -> Result<usize, Standing> {
    let ending = store.games().first_ending(id).ok_or(Standing::None)?;
    if let Some(obstacle) = obstacle(&ending) {
        return Err(obstacle);
    }
    let (score, mut rank) = (entry.score, None);
    store.update(|scores: &mut TopTen| rank = scores.enter(table, entry));
    rank.ok_or(Standing::TooLow { score })
}

fn take_ruling(mut ruling: On<Ruling>, session: Res<Session>, mut standing: ResMut<Standing>) {
    if ruling.revision != session.revision() {
        return;
    }
    match (&mut ruling.rank, &mut *standing) {
        (Ok(ruled), Standing::Entered { rank, .. }) => *rank = *ruled,
        (Ok(_), _) => {}
        (Err(ruled), standing) => *standing = std::mem::take(ruled),
    }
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
        let (table, entered, renamed) = (*table, entry.clone(), name.to_owned());
        storage.ask(move |store| {
            ScoresRead(store.update(|scores: &mut TopTen| _ = scores.rename(table, &entered, renamed)))
        });
        name.clone_into(&mut entry.name);
        prefs.player_name = if name == t!(locale, "nameless") { String::new() } else { name.to_owned() };
    }
}

fn sign_score(submitted: On<Submitted>, mut standing: ResMut<Standing>) {
    if let (PLAYER_NAME, Standing::Entered { signed, .. }) = (submitted.0, &mut *standing) {
        *signed = true;
    }
}
