//! What tells one game from another.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use records::LinkKey;
use serde::{Deserialize, Serialize};

use crate::clock;

/// Unique across runs and copies. Later games sort later, as values and as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId {
    microsecond: u64,
    chance: u32,
}

/// Text that is not 16 and then 8 lower-case hex digits, joined by a hyphen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a game's id")]
pub struct BadGameId;

impl GameId {
    /// A new id, from the present microsecond and a random number.
    pub fn fresh() -> Self {
        Self { microsecond: clock::now().as_microsecond().unsigned_abs(), chance: 0 }.sibling()
    }

    /// Another id of the same moment.
    pub(crate) fn sibling(self) -> Self {
        Self { chance: RandomState::new().hash_one(self) as u32, ..self }
    }

    /// The id under which a second line of this game is kept. Every copy arrives at the same.
    pub(crate) fn branch(self) -> Self {
        Self { chance: self.chance.wrapping_add(1), ..self }
    }

    pub(crate) fn link_key(self) -> LinkKey {
        self.chance.into()
    }

    /// The id in a name such as `games/ID.toml`.
    pub(crate) fn of_file(name: &str) -> Option<Self> {
        name.split_once('/')?.1.strip_suffix(".toml")?.parse().ok()
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}-{:08x}", self.microsecond, self.chance)
    }
}

impl FromStr for GameId {
    type Err = BadGameId;

    fn from_str(text: &str) -> Result<Self, BadGameId> {
        let hex = |digits: &str, width| {
            let well_formed = digits.len() == width && digits.bytes().all(|c| matches!(c, b'0'..=b'9' | b'a'..=b'f'));
            u64::from_str_radix(digits, 16).ok().filter(|_| well_formed).ok_or(BadGameId)
        };
        let (microsecond, chance) = text.split_once('-').ok_or(BadGameId)?;
        Ok(Self { microsecond: hex(microsecond, 16)?, chance: hex(chance, 8)? as u32 })
    }
}

impl TryFrom<String> for GameId {
    type Error = BadGameId;

    fn try_from(text: String) -> Result<Self, BadGameId> {
        text.parse()
    }
}

impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.to_string()
    }
}
