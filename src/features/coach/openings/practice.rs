//! The menu for an opening, or for a file of them: whose side to take, and whether to play, study or drill.

use bevy::prelude::*;
use engine::{Level, NamedOpening};
use library::{DrillError, Repertoire};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use records::{MoveTree, Record};
use referee::{Origin, Seat, Terms};
use rules::{BySide, Game, Side};

use super::drill::{CameFrom, StartDrill};
use crate::base::{Go, Menu, Notice, RunOptions, Screen};
use crate::features::exchange::OpenRecord;
use crate::game::ui::board_diagram;
use crate::game::validation::{Session, SessionRequest};
use crate::services::locale::{Locale, t};
use crate::services::saving::{Players, Prefs};
use crate::services::skin::SkinCatalog;
use crate::widgets::view::{AddView, Control, View, column, row};
use crate::widgets::{Shape, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Practice, menu).add_observer(offer_practice).add_observer(choose).add_observer(begin);
}

/// Opens the menu.
#[derive(Event)]
pub(crate) struct Practise {
    name: String,
    opening: Option<&'static NamedOpening>,
    repertoire: Result<Repertoire, DrillError>,
}

#[derive(Resource)]
struct Practice {
    name: String,
    opening: Option<&'static NamedOpening>,
    repertoire: Repertoire,
    side: Side,
    opponent: Seat,
}

#[derive(Event, Clone, Copy, Debug)]
enum Choose {
    Side(Side),
    Opponent(isize),
}

#[derive(Event, Clone, Copy, Debug)]
enum Begin {
    Game,
    Drill,
    Study,
}

impl Practise {
    pub(super) fn opening(opening: &'static NamedOpening) -> Self {
        Self {
            name: opening.name().to_owned(),
            opening: Some(opening),
            repertoire: Ok(Repertoire::of_opening(opening)),
        }
    }

    pub(crate) fn records(name: String, records: &[Record]) -> Self {
        Self { name, opening: None, repertoire: Repertoire::from_records(records) }
    }
}

impl Practice {
    /// The opening itself, or else those of the lines that leave something to play.
    fn starts(&self) -> impl Iterator<Item = &Game> {
        let lines = self.repertoire.lines().map(|(_, game)| game).filter(|_| self.opening.is_none());
        self.opening.map(NamedOpening::game).into_iter().chain(lines).filter(|game| game.position().turn().is_some())
    }

    fn opponent_after(&self, steps: isize) -> Option<Seat> {
        let seats: Vec<Seat> = [Seat::Person].into_iter().chain(Level::ALL.map(Seat::Computer)).collect();
        seats.get(seats.iter().position(|&seat| seat == self.opponent)?.checked_add_signed(steps)?).copied()
    }
}

fn offer_practice(
    practise: On<Practise>,
    before: Option<Res<Practice>>,
    (prefs, locale): (Res<Prefs>, Res<Locale>),
    mut commands: Commands,
) {
    let repertoire = match &practise.repertoire {
        Ok(repertoire) => repertoire.clone(),
        Err(error) => return commands.trigger(Notice::warning(locale.drill_error(*error))),
    };
    let usual = (Side::Black, Seat::Computer(prefs.more.level.unwrap_or(Level::Casual)));
    let (side, opponent) = before.map_or(usual, |before| (before.side, before.opponent));
    commands.insert_resource(Practice {
        name: practise.name.clone(),
        opening: practise.opening,
        repertoire,
        side,
        opponent,
    });
    commands.trigger(Go::Open(Menu::Practice));
}

fn choose(choose: On<Choose>, mut practice: ResMut<Practice>) {
    match *choose {
        Choose::Side(side) => practice.side = side,
        Choose::Opponent(steps) => practice.opponent = practice.opponent_after(steps).unwrap_or(practice.opponent),
    }
}

fn begin(
    begin: On<Begin>,
    (practice, session, screen): (Res<Practice>, Res<Session>, Res<State<Screen>>),
    (run, players, catalog): (Res<RunOptions>, Res<Players>, Res<SkinCatalog>),
    mut commands: Commands,
) {
    let seed = run.seed.unwrap_or_else(rand::random);
    match (*begin, practice.opening) {
        (Begin::Game, _) => {
            let Some(start) = practice.starts().choose(&mut SmallRng::seed_from_u64(seed)) else { return };
            let seats = BySide::from_fn(|side| if side == practice.side { Seat::Person } else { practice.opponent });
            let terms = Terms::new(start.clone(), Origin::Picked, seats);
            commands.trigger(SessionRequest::play(players.new_game(terms, catalog.own().id())));
        }
        (Begin::Drill, _) => {
            let (name, repertoire) = (practice.name.clone(), practice.repertoire.clone());
            let came_from = match **screen {
                Screen::Board => CameFrom::Replay(Box::new(session.to_subject())),
                list => CameFrom::List(list),
            };
            commands.trigger(StartDrill { name, repertoire, side: practice.side, seed, came_from });
        }
        (Begin::Study, Some(opening)) => {
            let (mut record, mut lines) = (Record::new(opening.game().clone()), MoveTree::new(opening.game()));
            for (name, line) in practice.repertoire.lines() {
                if let Some(note) = lines.add(line.moves()).ok().and_then(|()| lines.note_mut(line.moves())) {
                    note.set_comment(name.unwrap_or_default());
                }
            }
            record.variations = Some(lines);
            commands.trigger(OpenRecord { record, seats: None, ply: None });
        }
        (Begin::Study, None) => {}
    }
}

fn menu(ui: Ui, practice: Res<Practice>) -> View {
    let side = |side| {
        let control = Control::choice(ui.side_name(side), side == practice.side, Choose::Side(side));
        ui.pictured_choice(Some(ui.piece(side, 26.0)), control)
    };
    let opponent = practice.opponent.level().map_or_else(|| t!(ui, "a-friend"), |level| ui.locale.level_name(level));
    let [less, more] = [-1, 1].map(|steps| (Choose::Opponent(steps), practice.opponent_after(steps).is_some()));
    let choices = column(8.0)
        .flex_1()
        .child(ui.small(t!(ui, "line-count", count = practice.repertoire.lines().len())))
        .child(ui.choices(t!(ui, "you-play"), 2, Side::BOTH.map(side)))
        .child(ui.stepper(&t!(ui, "opponent"), ui.text(opponent).centre(), less, more));
    let diagram = practice.opening.map(|opening| board_diagram(&ui, opening.game().position(), 23.0, None).rigid());
    let play = t!(ui, if practice.opening.is_some() { "play" } else { "play-one-line" });
    let buttons = [
        Some(ui.button("play", Control::button(play, Begin::Game).enabled(practice.starts().next().is_some()))),
        Some(ui.button("lesson", Control::button(t!(ui, "drill"), Begin::Drill).preferred(true))),
        practice.opening.map(|_| ui.button("review", Control::button(t!(ui, "study-opening"), Begin::Study))),
        Some(ui.close_button()),
    ];
    let (columns, width) = if ui.layout.shape == Shape::Strip { (4, 760.0) } else { (2, 600.0) };
    let buttons = column(10.0).grid(columns).children(buttons.into_iter().flatten());
    let body = column(14.0).child(row(16.0).children(diagram).child(choices)).child(buttons);
    ui.dialog(ui.shortened(&practice.name, 36), width, body)
}
