//! The list of games that is being looked through: what it is of, what a search has left of it, and stepping through it.

use bevy::prelude::*;
use library::{Collection, CollectionId, FileProblem, GameRef, Library, Query};
use records::Fault;
use rules::{Position, Square};

use super::collections::Collections;
use crate::base::{BackgroundTasks, Go, Screen, Upkeep};
use crate::features::exchange::{GamesRead, OpenRecord};
use crate::game::validation::{Mode, Session, Source};
use crate::services::locale::t;
use crate::widgets::input::{AddShortcut, Field, Shortcut, Typed, Typing};
use crate::widgets::view::{Control, View};
use crate::widgets::{Pager, Ui};

pub(super) const SEARCH: Field = Field::Words("search");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>().add_observer(list_file).add_observer(show_file).add_observer(browse);
    app.add_observer(open_game).add_observer(step_to_game);
    app.add_systems(Update, search.run_if(in_state(Screen::ChooseGame)).in_set(Upkeep));
    for (letter, step) in [('j', StepToGame::Earlier), ('k', StepToGame::Later)] {
        app.add_shortcut(Shortcut::letter(letter, "other-game", step).on_the_board());
    }
}

#[derive(Resource, Default)]
pub(crate) struct Browsing {
    pub(super) query: Query,
    /// The name of the opened file, while the list is of that.
    pub(super) file: Option<String>,
    /// What could not be read. It is listed after the games.
    pub(super) left_out: Vec<LeftOut>,
    pub(super) found: Option<Found>,
    /// Which of the found games was last opened.
    current: Option<usize>,
}

pub(super) enum LeftOut {
    Game(Fault),
    OfAnImport(FileProblem),
}

pub(super) struct Found {
    /// As it was then, so that the list stays the same while its games are stepped through.
    pub(super) library: Library,
    pub(super) games: Vec<GameRef>,
    asked: (Query, u64),
}

#[derive(Event, Clone, Debug)]
pub(super) enum Browse {
    All,
    Collection(CollectionId),
    Imported(CollectionId, Vec<FileProblem>),
    /// The games that reached a position, and perhaps went on with this move.
    Reaching(Box<Position>, Option<Square>),
}

#[derive(Event)]
struct FileListed(String, Collection, Vec<Fault>);

/// By its place in the list.
#[derive(Event, Clone, Copy, Debug)]
pub(super) struct OpenGame(pub(super) usize);

#[derive(Event, Clone, Copy, Debug)]
enum StepToGame {
    Earlier,
    Later,
}

fn list_file(mut read: On<GamesRead>, mut tasks: BackgroundTasks) {
    let (name, records, faults) =
        (read.name.clone(), std::mem::take(&mut read.records), std::mem::take(&mut read.faults));
    tasks.run(move || FileListed(name, Collection::from_records(Collections::OPENED, &records), faults));
}

fn show_file(listed: On<FileListed>, mut collections: ResMut<Collections>, mut commands: Commands) {
    let FileListed(name, file, faults) = listed.event();
    collections.open(file.clone());
    let mut browsing = Browsing::of(Some(file.id()));
    browsing.file = Some(name.clone());
    browsing.left_out = faults.iter().cloned().map(LeftOut::Game).collect();
    browsing.begin(&mut commands);
}

fn browse(browse: On<Browse>, mut commands: Commands) {
    let browsing = match browse.event() {
        Browse::All => Browsing::of(None),
        Browse::Collection(id) => Browsing::of(Some(*id)),
        Browse::Imported(id, problems) => Browsing {
            left_out: problems.iter().cloned().map(LeftOut::OfAnImport).collect(),
            ..Browsing::of(Some(*id))
        },
        Browse::Reaching(position, next) => Browsing { query: Query::reaching(**position, *next), ..default() },
    };
    browsing.begin(&mut commands);
}

fn search(
    typed: Res<Typed>,
    mut collections: ResMut<Collections>,
    mut browsing: ResMut<Browsing>,
    mut pager: ResMut<Pager>,
) {
    typed.get(SEARCH).clone_into(&mut browsing.query.text);
    let is_fresh = collections.is_fresh();
    let read = collections.get();
    let asked = (browsing.query.clone(), read.edition);
    match &browsing.found {
        Some(found) if found.asked == asked => return,
        None if !is_fresh => return,
        Some(found) if found.asked.0 == asked.0 => {}
        _ => pager.rewind(),
    }
    browsing.current = None;
    browsing.found = Some(Found { library: read.library.clone(), games: read.library.search(&asked.0), asked });
}

fn open_game(open: On<OpenGame>, mut browsing: ResMut<Browsing>, mut commands: Commands) {
    let Some(Found { library, games, .. }) = &browsing.found else { return };
    let Some((game, record)) = games.get(open.0).and_then(|&game| Some((game, library.record(game)?))) else { return };
    commands.trigger(OpenRecord { record, seats: None, ply: game.ply() });
    browsing.current = Some(open.0);
}

fn step_to_game(step: On<StepToGame>, browsing: Res<Browsing>, session: Res<Session>, mut commands: Commands) {
    let by = if matches!(*step, StepToGame::Earlier) { -1 } else { 1 };
    if let Some(index) = browsing.on_the_board(&session).and_then(|(index, _)| index.checked_add_signed(by)) {
        commands.trigger(OpenGame(index));
    }
}

impl Browsing {
    fn of(collection: Option<CollectionId>) -> Self {
        let mut browsing = Self::default();
        browsing.query.collection = collection;
        browsing
    }

    fn begin(self, commands: &mut Commands) {
        commands.insert_resource(self);
        commands.trigger(Typing::Clear(SEARCH));
        commands.trigger(Go::To(Screen::ChooseGame));
    }

    pub(crate) fn has_a_list(&self) -> bool {
        self.found.is_some()
    }

    pub(super) fn current(&self) -> Option<usize> {
        self.current
    }

    /// The replayed game's place in the list, and the list's length, if it came from there.
    fn on_the_board(&self, session: &Session) -> Option<(usize, usize)> {
        let (Source::File(record), Some(found), Some(index)) = (session.source(), &self.found, self.current) else {
            return None;
        };
        let listed = found.library.record(*found.games.get(index)?)?;
        (session.mode() == Mode::Replay && listed == **record).then_some((index, found.games.len()))
    }

    /// Such as `Game 3 of 28`.
    pub(crate) fn place(&self, ui: &Ui, session: &Session) -> Option<String> {
        self.on_the_board(session).map(|(index, all)| t!(ui, "game-of", number = index + 1, all = all))
    }

    /// The buttons to the games before and after the replayed one.
    pub(crate) fn neighbours(&self, ui: &Ui, session: &Session) -> Option<(View, View)> {
        let (index, all) = self.on_the_board(session)?;
        let earlier = Control::button(t!(ui, "previous-game"), StepToGame::Earlier).enabled(index > 0);
        let later = Control::button(t!(ui, "next-game"), StepToGame::Later).enabled(index + 1 < all);
        Some((ui.icon_button("up", earlier), ui.icon_button("down", later)))
    }
}
