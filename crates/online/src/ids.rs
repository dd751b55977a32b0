//! What names a player, a room and a line of play.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Thirty-two signs, without those that are misread for another.
const SIGNS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// Text that is no [`RoomId`] or [`Token`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadId {
    /// Not a room's.
    #[error("a room's id is 16 letters and digits")]
    Room,
    /// Not a token.
    #[error("a token is 32 to 64 letters and digits")]
    Token,
}

/// A room's name in its link: 80 bits that cannot be guessed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct RoomId([u8; 16]);

impl RoomId {
    /// Spells five bits of each byte.
    pub fn from_chance(bytes: [u8; 16]) -> Self {
        Self(bytes.map(sign))
    }
}

fn sign(byte: u8) -> u8 {
    SIGNS[usize::from(byte) % SIGNS.len()]
}

impl FromStr for RoomId {
    type Err = BadId;

    fn from_str(text: &str) -> Result<Self, BadId> {
        let signs = <[u8; 16]>::try_from(text.as_bytes()).map_err(|_| BadId::Room)?.map(|c| c.to_ascii_lowercase());
        signs.iter().all(|c| SIGNS.contains(c)).then_some(Self(signs)).ok_or(BadId::Room)
    }
}

impl TryFrom<String> for RoomId {
    type Error = BadId;

    fn try_from(text: String) -> Result<Self, BadId> {
        text.parse()
    }
}

impl From<RoomId> for String {
    fn from(id: RoomId) -> Self {
        id.0.into_iter().map(char::from).collect()
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from(*self))
    }
}

impl fmt::Debug for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A player's secret on one server. Whoever shows it has that player's seats and rating.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Token(String);

impl Token {
    /// A new player's.
    pub fn random() -> Self {
        Self::from_chance(rand::random())
    }

    pub(crate) fn from_chance(bytes: [u8; 32]) -> Self {
        Self(bytes.map(sign).into_iter().map(char::from).collect())
    }

    /// The secret itself.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Token {
    type Error = BadId;

    fn try_from(text: String) -> Result<Self, BadId> {
        let is_sound = (32..=64).contains(&text.len()) && text.bytes().all(|c| c.is_ascii_alphanumeric());
        is_sound.then_some(Self(text)).ok_or(BadId::Token)
    }
}

/// Keeps the secret out of logs.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token")
    }
}

/// Chosen by a client for each room that it opens, so that asking twice opens one room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nonce(u32);

impl Nonce {
    /// For a new room.
    pub fn random() -> Self {
        Self(rand::random())
    }
}

impl From<u32> for Nonce {
    fn from(number: u32) -> Self {
        Self(number)
    }
}

impl From<Nonce> for u32 {
    fn from(nonce: Nonce) -> Self {
        nonce.0
    }
}

/// Rises with each takeback and rematch in a room, so that a late copy of a move cannot land in another line of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Epoch(u32);

impl Epoch {
    /// The one after this.
    #[must_use]
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}
