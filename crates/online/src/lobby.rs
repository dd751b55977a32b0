//! The lobby, as the server describes it.

use rules::{BySide, Side};
use serde::{Deserialize, Serialize};

use crate::{GameResult, Name, Occupant, Offer, Rating, RoomId, RoomView};

/// What a player can join, watch or go back to. Each list holds at most fifty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lobby {
    /// Other players' listed rooms with a free seat.
    pub challenges: Vec<Listing>,
    /// Other players' listed games under way.
    pub games: Vec<Listing>,
    /// The player's own rooms: the unfinished ones, then the latest.
    pub mine: Vec<Listing>,
    /// The best ratings, highest first.
    pub ladder: Vec<Rung>,
    /// The player's own, once they have played a rated game.
    pub rating: Option<Rating>,
}

/// A room in brief. Each field is as in its [`RoomView`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "see RoomView")]
pub struct Listing {
    pub id: RoomId,
    pub offer: Offer,
    pub seats: BySide<Option<Occupant>>,
    pub you: Option<Side>,
    pub turn: Option<Side>,
    /// How many moves have been made.
    pub ply: usize,
    pub result: Option<GameResult>,
}

impl From<RoomView> for Listing {
    fn from(RoomView { id, offer, seats, you, turn, moves, result, .. }: RoomView) -> Self {
        Self { id, offer, seats, you, turn, ply: moves.len(), result }
    }
}

/// A place on the ladder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rung {
    /// The name that the player last sat down under.
    pub name: Option<Name>,
    /// Theirs now.
    pub rating: Rating,
    /// How many rated games they have played.
    pub games: u32,
}

impl Rung {
    /// From its three parts.
    pub fn new(name: Option<Name>, rating: Rating, games: u32) -> Self {
        Self { name, rating, games }
    }
}
