//! What a server says.

use rules::{BySide, Move, Position, Side, Square, SquareSet};
use serde::{Deserialize, Serialize};

use crate::{Emote, Epoch, Lobby, Millis, Proposal, Refusal, RoomId, RoomView};

/// A message to a client. What it tells of is on the server's disk already.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reply {
    /// The answer to a greeting.
    Welcome {
        /// The server's [`VERSION`](crate::VERSION).
        version: u32,
        /// The only room of a game that hosts. A club's server has a lobby instead.
        room: Option<RoomId>,
    },
    /// Asks whether the client is still there.
    Ping,
    /// The whole lobby, on entering it and when it has changed.
    Lobby(Lobby),
    /// The whole room, on entering it and after every change but a move.
    Room(Box<RoomView>),
    /// A move of either side. To its maker, it is the acknowledgement.
    Move(MoveMade),
    /// A player has said something.
    Emote {
        /// Who.
        by: Side,
        /// What.
        emote: Emote,
    },
    /// A player has said no.
    Declined {
        /// Who.
        by: Side,
        /// To what.
        proposal: Proposal,
    },
    /// A request has changed nothing.
    Refused {
        /// Why, for a program.
        reason: Refusal,
        /// Why, in English.
        message: String,
    },
    /// A kind of message that a later server knows.
    #[serde(other)]
    Unknown,
}

impl Reply {
    /// As it is sent.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl From<Refusal> for Reply {
    fn from(reason: Refusal) -> Self {
        Self::Refused { reason, message: reason.to_string() }
    }
}

/// A move with all that follows from it, so that a client need not know the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MoveMade {
    /// The room's.
    pub epoch: Epoch,
    /// From 1, passes not counted.
    pub ply: usize,
    /// Who made it.
    pub side: Side,
    /// Where.
    pub square: Square,
    /// The discs that it turned.
    pub flips: SquareSet,
    /// Who moves next: the same side after a pass, and nobody at the end.
    pub turn: Option<Side>,
    /// Where they may.
    pub legal: SquareSet,
    /// Both clocks. That of the side on turn runs from now.
    pub time_left_ms: Option<BySide<Millis>>,
}

impl MoveMade {
    /// Without clocks.
    pub fn new(epoch: Epoch, ply: usize, played: Move, after: &Position) -> Self {
        let Move { side, square, flips } = played;
        Self { epoch, ply, side, square, flips, turn: after.turn(), legal: after.legal_moves(), time_left_ms: None }
    }
}
