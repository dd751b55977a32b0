//! The people who share this copy of the game, each with progress of their own.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Document, clock};

/// Stands for a player in files and in their names, so that a name is never anything but text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ProfileId(u32);

impl ProfileId {
    /// Whoever played before anybody had a name. It is the default.
    pub const FIRST: Self = Self(0);

    /// Drawn by lot, so that two copies of the game do not give out the same.
    pub fn fresh() -> Self {
        Self((RandomState::new().hash_one(clock::now()) as u32).max(1))
    }

    /// The first player's documents lie where they did before there were others.
    pub(crate) fn file<D: Document>(self) -> String {
        if self == Self::FIRST { D::FILE.to_owned() } else { format!("players/{self}-{}", D::FILE) }
    }
}

impl std::fmt::Display for ProfileId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// One line of text in any script, with no space at either end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct PlayerName(String);

/// Text that cannot be a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadName {
    /// There is nothing but space.
    #[error("a name needs at least one letter")]
    Empty,
    /// There is a line break or another control character.
    #[error("a name is one line of text")]
    NotOneLine,
}

impl PlayerName {
    /// As it was typed.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for PlayerName {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        match text.trim() {
            "" => Err(BadName::Empty),
            name if name.contains(char::is_control) => Err(BadName::NotOneLine),
            name => Ok(Self(name.to_owned())),
        }
    }
}

impl TryFrom<String> for PlayerName {
    type Error = BadName;

    fn try_from(text: String) -> Result<Self, BadName> {
        text.parse()
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A named player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Profile {
    /// Stays the same when the name changes.
    pub id: ProfileId,
    /// No other player has it, in capitals or not.
    pub name: PlayerName,
}

/// The named players, and which of them is playing, kept in `players.toml`. While it lists nobody, there is one player
/// without a name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Roster {
    current: ProfileId,
    players: Vec<Profile>,
}

impl Document for Roster {
    const FILE: &'static str = "players.toml";
    const VERSION: u32 = 1;
}

impl Roster {
    /// In the order that they came.
    pub fn named(&self) -> &[Profile] {
        &self.players
    }

    /// Who is playing.
    pub fn current(&self) -> ProfileId {
        match self.players.first() {
            Some(first) if self.name_of(self.current).is_none() => first.id,
            _ => self.current,
        }
    }

    /// `None` for the player without a name, and for one who has been removed.
    pub fn name_of(&self, id: ProfileId) -> Option<&str> {
        self.players.iter().find(|player| player.id == id).map(|player| player.name.as_str())
    }

    /// Whether this player is still here, with a name or without.
    pub fn has(&self, id: ProfileId) -> bool {
        id == self.current() || self.name_of(id).is_some()
    }

    /// Who has this name, in capitals or not.
    pub fn find(&self, name: &PlayerName) -> Option<ProfileId> {
        let wanted = name.0.to_lowercase();
        self.players.iter().find(|player| player.name.0.to_lowercase() == wanted).map(|player| player.id)
    }

    /// Makes the player of this name the current one. The first name goes to the player who had none, with all that
    /// they have done. Any other new name is a new player, who gets the id `spare`.
    pub fn enter(&mut self, name: PlayerName, spare: ProfileId) {
        if let Some(known) = self.find(&name) {
            self.current = known;
            return;
        }
        if !self.players.is_empty() {
            self.current = spare;
        }
        self.players.push(Profile { id: self.current, name });
    }

    /// Changes nothing if the player has been removed.
    pub fn select(&mut self, id: ProfileId) {
        if self.has(id) {
            self.current = id;
        }
    }

    /// Changes nothing if another player has that name.
    pub fn rename(&mut self, id: ProfileId, name: PlayerName) {
        if self.find(&name).is_none_or(|holder| holder == id)
            && let Some(player) = self.players.iter_mut().find(|player| player.id == id)
        {
            player.name = name;
        }
    }

    /// After the last one comes a player without a name, who gets the id `spare` and so inherits no game.
    pub fn remove(&mut self, id: ProfileId, spare: ProfileId) {
        self.players.retain(|player| player.id != id);
        if self.current == id {
            self.current = self.players.first().map_or(spare, |first| first.id);
        }
    }
}
