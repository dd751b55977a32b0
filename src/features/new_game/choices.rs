//! What the New game screen has chosen, and the game that this makes.

use std::time::Duration;

use referee::{Handicap, Origin, Terms, TimeControl};
use rules::{BySide, Rules, Side};
use storage::{Conditions, Player, Setup, StoredGame};

use super::{FIRST_GAME, NextRivals, TWO_PLAYERS, preset_setup, seats_of};
use crate::services::saving::{Players, Prefs};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NewGameChoices {
    pub(super) setup: Setup,
    pub(super) conditions: Conditions,
}

impl NewGameChoices {
    /// As the screen shows them now.
    pub(crate) fn of(prefs: &Prefs) -> Self {
        let mut setup = prefs.last_setup.clone().unwrap_or_else(|| preset_setup(FIRST_GAME));
        let mut conditions = prefs.conditions.clone();
        // An older game kept its clock in the set-up, and only for two people.
        let minutes = setup.clock_minutes.take().filter(|_| setup.players == TWO_PLAYERS);
        let clock = minutes.map(|minutes| TimeControl::new(Duration::from_mins(minutes.into()), Duration::ZERO));
        conditions.clocks = conditions.clocks.or(clock.map(|clock| BySide::from_fn(|_| clock)));
        Self { setup, conditions }
    }

    /// With no clock, no handicap and no names.
    pub(super) fn plain(setup: Setup) -> Self {
        Self { setup, conditions: Conditions::default() }
    }

    pub(super) fn remember(self, prefs: &mut Prefs) {
        prefs.last_setup = Some(self.setup);
        prefs.conditions = self.conditions;
    }

    pub(crate) fn rules(&self) -> Rules {
        self.setup.rules
    }

    /// A skin's id.
    pub(crate) fn skin(&self) -> &str {
        &self.setup.theme
    }

    pub(crate) fn clocks(&self) -> Option<BySide<TimeControl>> {
        self.conditions.clocks
    }

    pub(crate) fn handicap(&self) -> Option<Handicap> {
        self.conditions.handicap
    }

    pub(crate) fn allows_advice(&self) -> bool {
        self.conditions.allows_advice
    }

    /// The side that the screen speaks of as the player's own. Between two people, and in a watched game, that is the
    /// one that moves first.
    pub(crate) fn own_side(&self) -> Side {
        let (first, players) = (self.rules().first, self.setup.players);
        if players[first] != Player::Human && players[!first] == Player::Human { !first } else { first }
    }

    pub(super) fn is_for_two(&self) -> bool {
        self.setup.players == TWO_PLAYERS
    }

    /// The Rival fits a person, so it has no place in a game that is watched.
    pub(super) fn is_against_rival(&self) -> bool {
        self.conditions.rival && !self.is_for_two() && self.setup.players[self.own_side()] == Player::Human
    }

    /// The list of balanced openings is for the standard game alone.
    pub(super) fn allows_balanced_opening(&self) -> bool {
        self.rules() == Rules::default() && self.handicap().is_none()
    }

    /// The named player who takes this side in a game for two.
    pub(super) fn name_at<'a>(&self, side: Side, players: &'a Players) -> Option<&'a str> {
        players.name_of(self.conditions.seated[side].filter(|_| self.is_for_two())?)
    }

    pub(super) fn game(&self, players: &Players, rivals: &NextRivals, seed: u64) -> StoredGame {
        let seats = seats_of(&self.setup);
        let mut terms = if self.setup.balanced_opening && self.allows_balanced_opening() {
            Terms::new(engine::balanced_opening(seed), Origin::BalancedOpening, seats)
        } else {
            Terms::from_start(self.rules(), self.handicap(), seats)
        };
        if self.is_against_rival() {
            terms.replace_computer(rivals.seat(self.rules().size));
        }
        terms.clocks = self.clocks();
        terms.allows_advice = self.allows_advice();
        let mut game = players.new_game(terms, self.skin());
        game.names = BySide::from_fn(|side| self.name_at(side, players).map(str::to_owned));
        game
    }
}
