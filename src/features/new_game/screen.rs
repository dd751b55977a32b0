//! Mix any size, skin, side, opponent and variant. The choice is remembered.

use bevy::prelude::*;
use engine::Level;
use rules::{BoardSize, BySide, Goal, Preset, Side, Stock};
use storage::{Player, ProfileId};

use super::form::Choosing;
use super::{NewGameChoices, Start, preset_setup, stepped};
use crate::base::{Go, Screen};
use crate::services::locale::t;
use crate::services::saving::{Players, Prefs};
use crate::services::skin::ChooseSkin;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, View};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::NewGame, screen).add_observer(apply_change).add_observer(set_up_for_two);
    app.add_observer(|chosen: On<ChooseSkin>, mut commands: Commands| commands.trigger(Change::Skin(chosen.0.clone())));
}

/// Opens the screen with a friend as the opponent.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct SetUpForTwo;

#[derive(Event, Clone, Debug)]
pub(super) enum Change {
    Preset(Preset),
    Size(BoardSize),
    Skin(String),
    First(Side),
    Goal(Goal),
    Stock(isize),
    /// The named player on a side, in a game for two.
    Seated(Side, isize),
    BalancedOpening,
    /// `None` watches the computer play itself.
    Side(Option<Side>),
    Opponent(Player),
    Rival,
    /// The other level, when watching.
    OwnLevel(isize),
}

/// From a few discs up to half the empty squares, and then no limit.
pub(super) fn stocks(size: BoardSize) -> Vec<Option<Stock>> {
    let (most, step) = ((size.area() - 4) / 2, u16::from(size.get() / 6 + 1));
    let counts = (1..=most).filter(|count| (most - count).is_multiple_of(step) && *count >= most / 5);
    counts.map(Stock::new).chain([None]).collect()
}

/// Who can take a side in a game for two: nobody by name, or any player who has not taken the other.
pub(super) fn candidates(choices: &NewGameChoices, players: &Players, side: Side) -> Vec<Option<ProfileId>> {
    let named = players.named().iter().map(|player| Some(player.id));
    [None].into_iter().chain(named.filter(|&id| id != choices.conditions.seated[!side])).collect()
}

pub(super) fn seated(choices: &NewGameChoices, players: &Players, side: Side) -> Option<ProfileId> {
    choices.conditions.seated[side].filter(|&id| players.has(id))
}

/// A preset has no clock and no handicap, and leaves the same people at the board.
pub(super) fn preset_choices(preset: Preset, before: &NewGameChoices) -> NewGameChoices {
    let mut choices = NewGameChoices::plain(preset_setup(preset));
    choices.conditions.seated = before.conditions.seated;
    choices
}

fn apply_change(change: On<Change>, players: Res<Players>, mut prefs: ResMut<Prefs>) {
    let mut choices = NewGameChoices::of(&prefs);
    let (own, rules) = (choices.own_side(), choices.rules());
    let setup = &mut choices.setup;
    let opponent = setup.players[!own];
    let some_computer = Player::Computer(opponent.level().unwrap_or(Level::Novice));
    match change.event().clone() {
        Change::Preset(preset) => choices = preset_choices(preset, &choices),
        Change::Size(size) => {
            setup.rules.size = size;
            setup.rules.stock = rules.stock.filter(|&stock| stocks(size).contains(&Some(stock)));
        }
        Change::Skin(skin) => setup.theme = skin,
        Change::First(side) => setup.rules.first = side,
        Change::Goal(goal) => setup.rules.goal = goal,
        Change::Stock(by) => setup.rules.stock = stepped(&stocks(rules.size), rules.stock, by).unwrap_or(rules.stock),
        Change::Seated(side, by) => {
            let now = seated(&choices, &players, side);
            choices.conditions.seated[side] = stepped(&candidates(&choices, &players, side), now, by).unwrap_or(now);
        }
        Change::BalancedOpening => setup.balanced_opening = !setup.balanced_opening,
        Change::Side(person) => {
            setup.players = BySide::from_fn(|side| if Some(side) == person { Player::Human } else { some_computer });
        }
        Change::Opponent(Player::Human) => setup.players = BySide::from_fn(|_| Player::Human),
        Change::Opponent(computer) => {
            setup.players[!own] = computer;
            choices.conditions.rival = false;
        }
        Change::Rival => {
            setup.players = BySide::from_fn(|side| if side == own { Player::Human } else { some_computer });
            choices.conditions.rival = true;
        }
        Change::OwnLevel(by) => {
            let level = setup.players[own].level().and_then(|level| stepped(&Level::ALL, level, by));
            setup.players[own] = level.map_or(setup.players[own], Player::Computer);
        }
    }
    choices.remember(&mut prefs);
}

fn set_up_for_two(_: On<SetUpForTwo>, mut commands: Commands) {
    commands.trigger(Change::Opponent(Player::Human));
    commands.trigger(Go::To(Screen::NewGame));
}

fn screen(ui: Ui, mut choosing: Choosing) -> View {
    let begin = ui.button("play", Control::button(t!(ui, "start"), Start::Chosen).preferred(true));
    choosing.new_game_page(&ui, begin)
}
