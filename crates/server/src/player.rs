//! Who is who.

use engine::Level;
use online::{Name, Nonce, Rating, RoomId, Token};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A hash of the player's token, so that a copy of the database gives nobody a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct PlayerId(pub(crate) [u8; 16]);

impl PlayerId {
    pub(crate) fn of(token: &Token) -> Self {
        Self(hash(&[b"player", token.as_str().as_bytes()]))
    }
}

/// Whoever has said hello on a connection.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    pub(crate) id: PlayerId,
    pub(crate) name: Option<Name>,
    /// Never stored, so that the ids of a player's rooms cannot be worked out from the database.
    room_key: [u8; 16],
}

impl Player {
    pub(crate) fn new(token: &Token, name: Option<Name>) -> Self {
        Self { id: PlayerId::of(token), name, room_key: hash(&[b"rooms", token.as_str().as_bytes()]) }
    }

    /// As hard to guess as the token, and the same each time that it is asked for.
    pub(crate) fn room_id(&self, nonce: Nonce) -> RoomId {
        RoomId::from_chance(hash(&[&self.room_key, &u32::from(nonce).to_le_bytes()]))
    }
}

pub(crate) fn hash(parts: &[&[u8]]) -> [u8; 16] {
    let digest = parts.iter().fold(Sha256::new(), Sha256::chain_update).finalize();
    std::array::from_fn(|index| digest[index])
}

/// Who has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Sitter {
    Player { id: PlayerId, name: Option<Name>, rating: Option<Rating> },
    Computer(Level),
}

impl Sitter {
    pub(crate) fn player(&self) -> Option<PlayerId> {
        match self {
            Self::Player { id, .. } => Some(*id),
            Self::Computer(_) => None,
        }
    }

    pub(crate) fn name(&self) -> Option<&Name> {
        match self {
            Self::Player { name, .. } => name.as_ref(),
            Self::Computer(_) => None,
        }
    }

    pub(crate) fn level(&self) -> Option<Level> {
        match self {
            Self::Player { .. } => None,
            Self::Computer(level) => Some(*level),
        }
    }
}
