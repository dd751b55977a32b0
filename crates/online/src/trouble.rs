//! What a socket reports, on the desktop and in a page.

use crate::{Refusal, Reply};

/// What has happened to a socket that connects again by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SocketEvent {
    /// A connection has been made, and the greeting sent.
    Opened,
    /// Any message but a ping.
    Heard(Reply),
    /// The connection is gone, or none could be made.
    Lost(Trouble),
}

impl SocketEvent {
    /// For the text of a message.
    pub fn from_json(text: &str) -> Self {
        serde_json::from_str(text).map_or(Self::Lost(Trouble::Garbled), Self::Heard)
    }
}

/// Why a client is not where it wants to be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has its message")]
pub enum Trouble {
    #[error("nothing listens at that address and port")]
    NobodyListens,
    #[error("there is no network, or no way to that address")]
    NoNetwork,
    #[error("that name could not be looked up: it is mistyped, or there is no network")]
    UnknownHost,
    #[error("the server does not answer")]
    Silent,
    #[error("the connection was lost")]
    Cut,
    /// A browser does not say why.
    #[error("no connection could be made")]
    Unreachable,
    #[error("the secure connection failed: {0}")]
    Insecure(String),
    #[error("what answers there is no Turncoat server, or it is down (HTTP {0})")]
    NotAServer(u16),
    #[error("what answers there is no Turncoat server: check the port, and whether the address begins with https")]
    NotHttp,
    #[error("the server sent what this version cannot follow")]
    Garbled,
    #[error(transparent)]
    Refused(Refusal),
}
