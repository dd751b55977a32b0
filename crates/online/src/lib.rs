//! The protocol for playing Turncoat over a network, and its client. docs/protocol.md describes the messages.
//!
//! A [`Client`] is a state machine that reads no clock and no socket. A [`Socket`] carries its messages on the desktop,
//! and the browser's own does in a page.
//!
//! ```
//! use std::time::Duration;
//!
//! use referee::Moment;
//! use turncoat_online::{Client, Destination, Link, Request, SocketEvent};
//!
//! let link: Link = "http://192.168.1.5:7878/#mq3v7tfk2xw9hd4c".parse()?;
//! let room = link.room().unwrap();
//! let mut client = Client::new(Destination::Seat(room));
//!
//! client.hear(SocketEvent::Opened, Moment::after(Duration::ZERO));
//! assert_eq!(client.take_requests(), [Request::Join { room, watch: false }]);
//! # Ok::<(), turncoat_online::BadLink>(())
//! ```

#![warn(missing_docs)]

mod client;
mod followed;
mod ids;
mod keyring;
mod link;
mod lobby;
mod name;
mod offer;
mod refusal;
mod reply;
mod request;
mod room;
#[cfg(not(target_family = "wasm"))]
mod socket;
mod trouble;

pub use client::{Client, Destination, News};
pub use followed::FollowedRoom;
pub use ids::{BadId, Epoch, Nonce, RoomId, Token};
pub use keyring::Keyring;
pub use link::{BadLink, Link};
pub use lobby::{Listing, Lobby, Rung};
pub use name::{BadName, Name};
pub use offer::Offer;
pub use refusal::Refusal;
pub use reply::{MoveMade, Reply};
pub use request::{Action, Emote, Request};
pub use room::{GameResult, Millis, Occupant, Presence, Proposal, Rating, RoomView, Tally};
#[cfg(not(target_family = "wasm"))]
pub use socket::Socket;
pub use trouble::{SocketEvent, Trouble};

/// The version of the protocol. New fields and new kinds of message do not change it.
pub const VERSION: u32 = 1;

/// Where a server listens unless it is told otherwise. It is fixed, since a browser's storage belongs to the port.
pub const DEFAULT_PORT: u16 = 7878;
