//! Starting a game from inside the program: from a preset, a set-up, a rematch or a position.

mod choices;
mod conditions;
mod form;
mod play_on;
mod rivals;
mod screen;

use bevy::prelude::*;
use engine::Level;
use referee::{Origin, Seat, Terms};
use rules::{BoardSize, BySide, Game, Position, Preset, Side};
use storage::{Player, Setup, StoredGame};

use crate::base::{Go, RunOptions, Screen};
use crate::features::in_play::Stakes;
use crate::game::input::ChooseSquare;
use crate::game::validation::{Mode, Session, SessionRequest, SideLinesBarred, Subject};
use crate::services::saving::{Players, Prefs};
use crate::services::skin::SkinCatalog;
use crate::widgets::input::{AddShortcut, Shortcut};

pub(crate) use choices::NewGameChoices;
pub(crate) use form::Choosing;
pub(crate) use rivals::NextRivals;
pub(crate) use screen::SetUpForTwo;

/// Its rules and its opponent stand until the player chooses others.
pub(crate) const FIRST_GAME: Preset = Preset::ALL[0];
const TWO_PLAYERS: BySide<Player> = BySide { black: Player::Human, white: Player::Human };

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextRivals>().add_plugins((screen::plugin, conditions::plugin, play_on::plugin));
    app.add_observer(start_game).add_observer(play_on_from_the_end);
    app.add_shortcut(Shortcut::letter('n', "new-game", Go::To(Screen::NewGame)));
}

#[derive(Event, Clone, Debug)]
pub(crate) enum Start {
    Setup(Setup),
    /// What the New game screen has chosen.
    Chosen,
    Rematch,
    /// A rematch with the computer at another level.
    RematchAt(Level),
    /// A rematch with the Rival in the computer's place.
    RematchWithRival,
    /// The game that Play starts, against the Rival on this board.
    Rival(BoardSize),
    /// A copy of the game on the board, from the position shown, with a person on turn.
    FromHere {
        opponent: Seat,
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
        _ => TWO_PLAYERS,
    };
    Setup { rules: preset.rules(), players, theme: preset.name().into(), balanced_opening: false, clock_minutes: None }
}

/// The game that Play starts. It is in the player's skin, unless that belongs to another preset.
pub(crate) fn quick_setup(prefs: &Prefs) -> Setup {
    let mut setup = preset_setup(FIRST_GAME);
    let chosen = prefs.theme.clone().filter(|id| Preset::ALL.iter().all(|preset| preset.name() != id));
    setup.theme = chosen.unwrap_or(setup.theme);
    let own_side = prefs.more.own_side.unwrap_or(setup.rules.first);
    let level = prefs.more.level.or(setup.players[!setup.rules.first].level()).unwrap_or(Level::Novice);
    setup.players = BySide::from_fn(|side| if side == own_side { Player::Human } else { Player::Computer(level) });
    setup.rules.size = prefs.more.size.unwrap_or(setup.rules.size);
    setup
}

pub(crate) fn seats_of(setup: &Setup) -> BySide<Seat> {
    BySide::from_fn(|side| setup.players[side].into())
}

/// The value so many places further on in a list, if there is one. One that is not listed counts as the last.
fn stepped<T: Copy + PartialEq>(values: &[T], value: T, by: isize) -> Option<T> {
    let index = values.iter().position(|&other| other == value).unwrap_or(values.len() - 1);
    values.get(index.checked_add_signed(by)?).copied()
}

/// The game on the board again: the same people on the same island, with the score carried on.
fn rematch(session: &Session, players: &Players, catalog: &SkinCatalog, rival: Seat, seed: u64) -> StoredGame {
    let last = session.stored();
    let skin = if last.island.is_some() { catalog.own() } else { catalog.chosen() };
    let mut terms = last.referee.terms().rematch(seed);
    if terms.rival().is_some() {
        terms.replace_computer(rival);
    }
    let mut game = players.new_game(terms, skin.id());
    game.names.clone_from(&last.names);
    game.island.clone_from(&last.island);
    if last.is_for(players.current()) {
        game.earlier_games = last.match_score();
    }
    game
}

/// For a new game that goes on from the position shown, with a person on turn.
fn terms_from_here(session: &Session, opponent: Seat) -> Terms {
    let person = session.position().turn().unwrap_or(Side::Black);
    let seats = BySide::from_fn(|side| if side == person { Seat::Person } else { opponent });
    Terms::new(session.game().clone(), Origin::Picked, seats)
}

/// Whom the game on the board was played against.
fn usual_opponent(session: &Session) -> Seat {
    session.against_computer().map_or(Seat::Person, |(_, level)| Seat::Computer(level))
}

fn start_game(
    start: On<Start>,
    session: Res<Session>,
    stakes: Stakes,
    catalog: Res<SkinCatalog>,
    (run, prefs, players, rivals): (Res<RunOptions>, Res<Prefs>, Res<Players>, Res<NextRivals>),
    mut commands: Commands,
) {
    let (skin, seed) = (catalog.chosen().id(), run.seed.unwrap_or_else(rand::random));
    let play = |terms, skin: &str| SessionRequest::play(players.new_game(terms, skin));
    let begin = |choices: NewGameChoices| SessionRequest::play(choices.game(&players, &rivals, seed));
    let rematch_with = |computer| {
        let mut terms = session.referee().terms().rematch(seed);
        terms.replace_computer(computer);
        play(terms, skin)
    };
    let rival = rivals.seat(session.game().rules().size);
    let request = match start.event() {
        Start::Setup(setup) => begin(NewGameChoices::plain(setup.clone())),
        Start::Chosen => begin(NewGameChoices::of(&prefs)),
        Start::Rival(size) => {
            let mut choices = NewGameChoices::plain(quick_setup(&prefs));
            choices.setup.rules.size = *size;
            choices.conditions.rival = true;
            begin(choices)
        }
        // That takes the other player's consent, which the room asks for.
        Start::Rematch if session.referee().terms().is_online() => return,
        Start::Rematch => SessionRequest::play(rematch(&session, &players, &catalog, rival, seed)),
        Start::RematchAt(level) => rematch_with(Seat::Computer(*level)),
        Start::RematchWithRival => rematch_with(rival),
        Start::FromHere { .. } if stakes.bar_advice() => return,
        Start::FromHere { opponent } => {
            // Trying out moves on a copy is help too.
            commands.trigger(SessionRequest::TakeAdvice);
            play(terms_from_here(&session, *opponent), skin)
        }
        Start::Replay => SessionRequest::show(session.to_subject(), Mode::Replay),
        // My games offers the editor whatever is on the board.
        Start::Editor if stakes.bar_advice() => {
            SessionRequest::show(Subject::set_up(Game::new(session.game().rules()), skin, None), Mode::Editor)
        }
        Start::Editor => {
            let now = session.position();
            let position = Position::set_up(now.rules(), *now.board(), now.turn().unwrap_or(Side::Black));
            let drawn_from = stakes.game().unwrap_or(session.stored()).id;
            SessionRequest::show(Subject::set_up(Game::from_position(position), skin, Some(drawn_from)), Mode::Editor)
        }
    };
    commands.trigger(request);
}

/// Where a side line would cost the game its rank, a move at the end of its replay can only mean playing on.
fn play_on_from_the_end(
    chosen: On<ChooseSquare>,
    session: Res<Session>,
    barred: Res<SideLinesBarred>,
    mut commands: Commands,
) {
    let is_own_turn = session.turn().is_some_and(|side| session.seat(side) == Seat::Person);
    let is_here = !session.referee().terms().is_online();
    if barred.0 && session.can_continue() && is_here && is_own_turn && session.position().check(chosen.0).is_ok() {
        commands.trigger(SessionRequest::Play(Box::new(session.stored().clone()), Some(chosen.0)));
    }
}
