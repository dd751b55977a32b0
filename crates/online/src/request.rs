//! What a client says.

use engine::Level;
use rules::Square;
use serde::{Deserialize, Serialize};

use crate::{Epoch, Millis, Name, Nonce, Offer, Proposal, RoomId, Token};

/// A message to the server. Each is harmless to repeat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Request {
    /// The first message on each connection.
    Hello {
        /// The client's [`VERSION`](crate::VERSION).
        version: u32,
        /// Who the player is.
        token: Token,
        /// What to call them. Without one, they go by their side's character.
        #[serde(default)]
        name: Option<Name>,
    },
    /// The answer to a ping.
    Pong,
    /// Leaves any room, and follows the lobby.
    Lobby,
    /// Opens a room and sits down in it.
    Open {
        /// The same nonce from the same player leads to the same room.
        nonce: Nonce,
        /// The game.
        #[serde(default)]
        offer: Offer,
    },
    /// Goes back to the player's own seat in a room, or takes the free one, or else watches.
    Join {
        /// Which.
        room: RoomId,
        /// Leaves a free seat free.
        #[serde(default)]
        watch: bool,
    },
    /// Places a disc.
    Move {
        /// The room's, when the move was made.
        epoch: Epoch,
        /// Which move of the game it is, from 1, passes not counted.
        ply: usize,
        /// Where.
        square: Square,
        /// How long the player took. The rest of the turn's time was the network's.
        #[serde(default)]
        thought_ms: Option<Millis>,
    },
    /// Anything else that a seated player does.
    Act {
        /// The room's, when it was done.
        epoch: Epoch,
        /// What.
        action: Action,
    },
    /// Whether the player can see the board, or has turned to another tab or app.
    Attention {
        /// False while the board is hidden.
        looking: bool,
    },
}

impl Request {
    /// A greeting in this version of the protocol.
    pub fn hello(token: Token, name: Option<Name>) -> Self {
        Self::Hello { version: crate::VERSION, token, name }
    }

    /// As it is sent.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// What a seated player can do, other than move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Action {
    /// Gives the game up.
    Resign,
    /// Asks for the other's consent.
    Propose(Proposal),
    /// Gives it.
    Accept(Proposal),
    /// Withholds it.
    Decline(Proposal),
    /// Takes the win from a player who has been away too long.
    Claim,
    /// Says one of the few things that can be said.
    Emote(Emote),
    /// Gives the free seat to the computer. The game is then not rated.
    CallComputer(Level),
    /// Closes a room whose other seat is still free.
    Cancel,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is its own words")]
pub enum Emote {
    Hello,
    WellPlayed,
    Wow,
    Oops,
    Thinking,
    GoodGame,
}

impl Emote {
    /// In the order of a game.
    pub const ALL: &[Self] = &[Self::Hello, Self::WellPlayed, Self::Wow, Self::Oops, Self::Thinking, Self::GoodGame];

    /// As a message spells it.
    pub fn name(self) -> &'static str {
        ["hello", "well-played", "wow", "oops", "thinking", "good-game"][self as usize]
    }
}
