//! Starting a game from inside the program: from a preset, a set-up, a rematch or a position.

mod play_on;
mod screen;

use std::time::Duration;

use bevy::prelude::*;
use engine::Level;
use rules::{BySide, Game, Preset, Rules, Side};
use storage::{Player, SavedGame, Setup};

use crate::base::{Go, RunOptions, Screen};
use crate::features::autosave::in_chosen_skin;
use crate::game::input::ChooseSquare;
use crate::game::validation::{Mode, Session, SessionRequest, TWO_PEOPLE};
use crate::services::saving::{Prefs, Storage};
use crate::services::skin::SkinCatalog;
use crate::widgets::input::{AddShortcut, Shortcut};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, play_on::plugin)).add_observer(start_game).add_observer(play_on_from_the_end);
    app.add_shortcut(Shortcut::letter('n', "new-game", Go::To(Screen::NewGame)));
}

#[derive(Event, Clone, Debug)]
pub(crate) enum Start {
    Setup(Setup),
    Rematch,
    /// A rematch with the computer at another level.
    RematchAt(Level),
    /// The game that was left unfinished.
    Continue,
    /// A copy of the game on the board, from the position shown, with a person on turn.
    FromHere {
        opponent: Player,
    },
    /// The game on the board, to step through.
    Replay,
    /// The position on the board, to change.
    Editor,
}

pub(crate) fn preset_setup(preset: Preset) -> Setup {
    let players = match preset {
        Preset::OnePiece => BySide { black: Player::Computer(Level::Blocker), white: Player::Human },
        Preset::Classic => BySide { black: Player::Human, white: Player::Computer(Level::Greedy) },
        _ => TWO_PEOPLE,
    };
    Setup { rules: preset.rules(), players, theme: preset.name().into(), balanced_opening: false, clock_minutes: None }
}

/// The list of balanced openings is for the standard game alone.
pub(crate) fn allows_balanced_opening(setup: &Setup) -> bool {
    setup.rules == Rules::default()
}

pub(crate) fn allows_clock(setup: &Setup) -> bool {
    setup.players == TWO_PEOPLE
}

fn from_setup(setup: &Setup, seed: Option<u64>) -> SavedGame {
    let game = if setup.balanced_opening && allows_balanced_opening(setup) {
        engine::balanced_opening(seed.unwrap_or_else(rand::random))
    } else {
        Game::new(setup.rules)
    };
    let mut saved = SavedGame::new(game, setup.players, &setup.theme);
    let minutes = setup.clock_minutes.filter(|_| allows_clock(setup));
    saved.clock = minutes.map(|minutes| BySide::from_fn(|_| Duration::from_mins(minutes.into())));
    saved
}

/// A new game that goes on from the position shown. It did not start on equal terms, so it enters no table.
fn copy_of(session: &Session, skin: &str, opponent: Player) -> SavedGame {
    let person = session.position().turn().unwrap_or(Side::Black);
    let players = BySide::from_fn(|side| if side == person { Player::Human } else { opponent });
    let mut copy = SavedGame::new(session.game().clone(), players, skin);
    copy.game.forget_undone();
    copy.scored = true;
    copy
}

/// For a game that was begun in an earlier run. Only the New game screen gives a clock, and it remembers its choice.
fn likely_setup(session: &Session, prefs: &Prefs) -> Setup {
    let clock_minutes = session.saved().clock.and(prefs.last_setup.as_ref()).and_then(|setup| setup.clock_minutes);
    Setup { rules: session.game().rules(), players: session.saved().players, clock_minutes, ..preset_setup(default()) }
}

/// `last_setup` is kept for the rematch, since a game does not record its opening's kind or its full time.
fn start_game(
    start: On<Start>,
    session: Res<Session>,
    catalog: Res<SkinCatalog>,
    storage: Res<Storage>,
    run: Res<RunOptions>,
    prefs: Res<Prefs>,
    mut last_setup: Local<Option<(storage::GameId, Setup)>>,
    mut commands: Commands,
) {
    let skin = catalog.chosen().id();
    let (saved, mode) = match start.event() {
        Start::Setup(setup) => {
            let saved = from_setup(setup, run.seed);
            *last_setup = Some((saved.id, setup.clone()));
            (saved, Mode::Play)
        }
        Start::Rematch | Start::RematchAt(_) => {
            let known = last_setup.take().filter(|(id, _)| *id == session.saved().id);
            let setup = known.map_or_else(|| likely_setup(&session, &prefs), |(_, setup)| setup);
            let players = BySide::from_fn(|side| match (start.event(), setup.players[side]) {
                (&Start::RematchAt(level), Player::Computer(_)) => Player::Computer(level),
                (_, player) => player,
            });
            return commands.trigger(Start::Setup(Setup { theme: skin.into(), players, ..setup }));
        }
        Start::Continue => match storage.current() {
            Some(saved) => (in_chosen_skin(saved, &prefs), Mode::Play),
            None => return,
        },
        Start::FromHere { opponent } => (copy_of(&session, skin, *opponent), Mode::Play),
        Start::Replay => {
            let mut saved = session.saved().clone();
            saved.game.forget_undone();
            (saved, Mode::Replay)
        }
        Start::Editor => {
            let now = session.position();
            let position = rules::Position::set_up(now.rules(), *now.board(), now.turn().unwrap_or(Side::Black));
            (SavedGame::new(Game::from_position(position), TWO_PEOPLE, skin), Mode::Editor)
        }
    };
    commands.trigger(SessionRequest::start(saved, mode));
}

/// A move at the end of an unfinished replay can only mean playing on.
fn play_on_from_the_end(
    chosen: On<ChooseSquare>,
    session: Res<Session>,
    catalog: Res<SkinCatalog>,
    mut commands: Commands,
) {
    if session.mode() == Mode::Replay && session.game().undone().is_empty() && session.outcome().is_none() {
        let opponent = session.against_computer().map_or(Player::Human, |(_, level)| Player::Computer(level));
        let mut copy = copy_of(&session, catalog.chosen().id(), opponent);
        if copy.game.play(chosen.0).is_ok() {
            commands.trigger(SessionRequest::start(copy, Mode::Play));
        }
    }
}
