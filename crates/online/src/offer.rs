//! The game that a room is opened for.

use std::num::NonZeroU8;
use std::time::Duration;

use referee::{Handicap, Seat, Terms, TimeControl};
use rules::{BySide, Rules, Side};
use serde::{Deserialize, Serialize};

/// All that the player who opens a room chooses. The default is a private, friendly game of standard Reversi.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Offer {
    /// The board and the variant.
    pub rules: Rules,
    /// The id of the skin that it is shown in.
    pub skin: String,
    /// The opener's side. `None` is the side that moves first.
    pub side: Option<Side>,
    /// Each side's time for the game.
    pub clocks: Option<BySide<TimeControl>>,
    /// In place of clocks, the days that each move may take.
    pub days: Option<NonZeroU8>,
    /// Corners that one side is given.
    pub handicap: Option<Handicap>,
    /// Whether the result changes both ratings.
    pub rated: bool,
    /// Whether hints and analysis may be used. A rated game never allows them.
    pub advice: bool,
    /// Whether the lobby shows it. If not, only its link leads there.
    pub listed: bool,
}

impl Default for Offer {
    fn default() -> Self {
        Self {
            rules: Rules::default(),
            skin: "classic".to_owned(),
            side: None,
            clocks: None,
            days: None,
            handicap: None,
            rated: false,
            advice: true,
            listed: false,
        }
    }
}

impl Offer {
    /// The longest that a move may be given, in days.
    pub const MOST_DAYS: u8 = 14;
    /// The most on a clock, and the most in an increment.
    pub const MOST_TIME: Duration = Duration::from_hours(3);

    /// What is wrong with it, if anything, in English.
    pub fn fault(&self) -> Option<&'static str> {
        let is_sound = |clock: TimeControl| {
            (Duration::from_secs(1)..=Self::MOST_TIME).contains(&clock.time) && clock.increment <= Self::MOST_TIME
        };
        if self.skin.len() > 300 || self.skin.contains(char::is_control) {
            Some("a skin's id is one line of at most 300 bytes")
        } else if self.clocks.is_some() && self.days.is_some() {
            Some("a game has clocks or days a move, not both")
        } else if self.clocks.is_some_and(|clocks| !is_sound(clocks.black) || !is_sound(clocks.white)) {
            Some("a clock holds from one second to three hours")
        } else if self.days.is_some_and(|days| days.get() > Self::MOST_DAYS) {
            Some("a move may take at most 14 days")
        } else if self.rated && !self.is_even() {
            Some("a rated game has equal clocks and no handicap")
        } else {
            None
        }
    }

    /// Whether neither side is given corners or more time.
    pub fn is_even(&self) -> bool {
        self.handicap.is_none() && self.clocks.is_none_or(|clocks| clocks.black == clocks.white)
    }

    /// The side of the player who opened the room.
    pub fn openers_side(&self) -> Side {
        self.side.unwrap_or(self.rules.first)
    }

    /// In a game of days, the time for each move.
    pub fn time_a_move(&self) -> Option<Duration> {
        self.days.map(|days| Duration::from_hours(24 * u64::from(days.get())))
    }

    /// For a referee. A game of days has clocks that the server winds up after each move.
    pub fn terms(&self, seats: BySide<Seat>) -> Terms {
        let days = self.time_a_move().map(|time| BySide::from_fn(|_| TimeControl::new(time, Duration::ZERO)));
        let mut terms = Terms::from_start(self.rules, self.handicap, seats);
        terms.clocks = self.clocks.or(days);
        terms.allows_advice = self.advice && !self.rated;
        terms
    }

    /// For a rematch: the players change sides, and each keeps their clock and their handicap.
    #[must_use]
    pub fn swapped(&self) -> Self {
        Self {
            side: Some(!self.openers_side()),
            clocks: self.clocks.map(|clocks| BySide::from_fn(|side| clocks[!side])),
            handicap: self.handicap.map(Handicap::swapped),
            ..self.clone()
        }
    }
}
