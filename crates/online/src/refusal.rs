//! Why a server says no.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::Reply;

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has its message")]
pub enum Refusal {
    #[error("this client is too old for the server")]
    ClientTooOld,
    #[error("the server is too old for this client")]
    ClientTooNew,
    #[error("the server could not read a message")]
    Malformed,
    #[error("a message was too large")]
    TooLarge,
    #[error("too many messages came too fast")]
    TooFast,
    #[error("there is no such room: the link is mistyped, or the room has been closed")]
    NoSuchRoom,
    #[error("the room has as many watchers as it can hold")]
    RoomFull,
    #[error("you have too many unfinished games on this server")]
    TooManyRooms,
    #[error("the server has as many games or players as it can hold")]
    ServerFull,
    #[error("only the host opens a room here")]
    HostOnly,
    #[error("such a game cannot be offered")]
    BadOffer,
    #[error("you have no seat in this game")]
    NotSeated,
    #[error("it is the other side's turn")]
    NotYourTurn,
    #[error("that move is not legal")]
    Illegal,
    #[error("that cannot be done now")]
    NotNow,
    #[error("the server's computer is playing as many games as it can")]
    ComputerBusy,
    #[error("the server's disk is full, so nothing can be played until there is room")]
    DiskFull,
    #[error("the server could not read or write its database")]
    Storage,
    #[error("the server refused, for a reason that this version does not know")]
    #[serde(other)]
    Unknown,
}

impl Refusal {
    /// Whether connecting again would only bring the same answer.
    pub fn is_final(self) -> bool {
        matches!(self, Self::ClientTooOld | Self::ClientTooNew | Self::Malformed | Self::TooLarge)
    }

    /// The reply, with a cause after the usual words. The cause may quote the client, so it is made safe to print.
    pub fn because(self, cause: impl Display) -> Reply {
        let message = format!("{self}: {cause}").replace(char::is_control, "\u{fffd}");
        Reply::Refused { reason: self, message }
    }

    /// As a message spells it.
    pub fn name(self) -> String {
        serde_json::to_string(&self).unwrap_or_default().replace('"', "")
    }
}
