//! Who plays a side.

use std::fmt;
use std::str::FromStr;

use engine::Level;
use referee::Seat;
use serde::{Deserialize, Serialize};

/// Written as `human` or the level's name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Player {
    /// A person.
    #[default]
    Human,
    /// The engine, at this level.
    Computer(Level),
}

/// Text that is neither `human` nor a level's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a player: choose human, {levels}", levels = Level::ALL.map(Level::name).join(", "))]
pub struct BadPlayer(String);

impl Player {
    /// The computer's level, or `None` for a person.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }

    /// As files and the command line spell it.
    pub fn name(self) -> &'static str {
        self.level().map_or("human", Level::name)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Player {
    type Err = BadPlayer;

    fn from_str(text: &str) -> Result<Self, BadPlayer> {
        let mut players = Level::ALL.into_iter().map(Self::Computer).chain([Self::Human]);
        players.find(|player| player.name() == text).ok_or_else(|| BadPlayer(text.chars().take(20).collect()))
    }
}

impl TryFrom<String> for Player {
    type Error = BadPlayer;

    fn try_from(text: String) -> Result<Self, BadPlayer> {
        text.parse()
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.to_string()
    }
}

impl From<Player> for Seat {
    fn from(player: Player) -> Self {
        player.level().map_or(Self::Person, Self::Computer)
    }
}

impl From<Seat> for Player {
    fn from(seat: Seat) -> Self {
        seat.level().map_or(Self::Human, Self::Computer)
    }
}
