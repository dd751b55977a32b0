//! All that is settled before the first move.

use engine::{Level, Strength};
use rules::{BySide, Game, Rules, Side};
use serde::{Deserialize, Serialize};

use crate::{Handicap, TimeControl};

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Seat {
    /// A person.
    Person,
    /// The engine, at this level.
    Computer(Level),
    /// The engine, at the strength that was fitted to the player before this game.
    Rival(Strength),
    /// Somebody at another screen. A server then referees, and this referee only follows it.
    Remote,
}

impl Seat {
    /// The computer's level, or `None` for a person. The Rival's is the last that it has reached.
    pub fn level(self) -> Option<Level> {
        self.strength().map(Strength::level)
    }

    /// How well the computer plays, or `None` for a person.
    pub fn strength(self) -> Option<Strength> {
        match self {
            Self::Person | Self::Remote => None,
            Self::Computer(level) => Some(level.into()),
            Self::Rival(strength) => Some(strength),
        }
    }
}

/// Where a game's opening came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Origin {
    /// The usual start, with no move made.
    Start,
    /// A few moves, drawn by lot, that leave the sides even.
    BalancedOpening,
    /// The usual start, with corners given to one side.
    Handicap(Handicap),
    /// A position that the player picked to play from.
    Picked,
    /// Moves that were made elsewhere, and came in a link, a file or a flag.
    Elsewhere,
}

/// The whole set-up, so that a rematch needs no guessing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Terms {
    /// The rules, the start, and the moves that were on the board when the players sat down.
    pub opening: Game,
    /// Where the opening came from.
    pub origin: Origin,
    /// Who plays each side.
    pub seats: BySide<Seat>,
    /// Each side's time, if the game has clocks.
    pub clocks: Option<BySide<TimeControl>>,
    /// Whether hints and analysis may be shown while the game is in play.
    pub allows_advice: bool,
}

impl Terms {
    /// Without clocks. The opening's undone moves are dropped.
    pub fn new(mut opening: Game, origin: Origin, seats: BySide<Seat>) -> Self {
        opening.forget_undone();
        Self { opening, origin, seats, clocks: None, allows_advice: true }
    }

    /// From the usual start, or from a handicap's.
    pub fn from_start(rules: Rules, handicap: Option<Handicap>, seats: BySide<Seat>) -> Self {
        match handicap {
            Some(handicap) => Self::new(Game::from_position(handicap.start(rules)), Origin::Handicap(handicap), seats),
            None => Self::new(Game::new(rules), Origin::Start, seats),
        }
    }

    /// The same again: from the position that was picked, from the balanced opening that `seed` draws, or else from
    /// the game's start.
    #[must_use]
    pub fn rematch(&self, seed: u64) -> Self {
        let (opening, origin) = match self.origin {
            Origin::Start | Origin::Handicap(_) | Origin::Picked => (self.opening.clone(), self.origin),
            Origin::BalancedOpening => (engine::balanced_opening(seed), self.origin),
            Origin::Elsewhere if self.opening.has_usual_start() => (Game::new(self.opening.rules()), Origin::Start),
            Origin::Elsewhere => (Game::from_position(*self.opening.start()), Origin::Picked),
        };
        Self { opening, origin, ..*self }
    }

    /// The person's side and the computer's level, if the game is between the two.
    pub fn against_computer(&self) -> Option<(Side, Level)> {
        let person = Side::BOTH.into_iter().find(|&side| self.seats[side] == Seat::Person)?;
        Some((person, self.seats[!person].level()?))
    }

    /// The Rival's strength, if it has a seat.
    pub fn rival(&self) -> Option<Strength> {
        Side::BOTH.into_iter().find_map(|side| match self.seats[side] {
            Seat::Rival(strength) => Some(strength),
            _ => None,
        })
    }

    /// Gives every seat of the computer's to another of its players.
    pub fn replace_computer(&mut self, computer: Seat) {
        self.seats = BySide::from_fn(|side| self.seats[side].level().map_or(self.seats[side], |_| computer));
    }

    /// Whether both seats are people's.
    pub fn is_between_people(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.seats[side] == Seat::Person)
    }

    /// Whether somebody plays from another screen.
    pub fn is_online(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.seats[side] == Seat::Remote)
    }

    /// How many of a game's moves the opening gave, rather than the players.
    pub fn given_moves(&self, game: &Game) -> usize {
        self.opening.moves().iter().zip(game.moves()).take_while(|(given, played)| given == played).count()
    }
}
