//! Referees games over a network: rooms, a lobby and ratings. It runs inside the game, or alone for a club.
//!
//! One thread, the hub, owns every room and the database. It takes the requests that have queued up, commits what they
//! changed in one transaction, and only then lets the answers go. Rooms and the hub read no clock and no socket, so
//! that loss, delay and restarts are tested without either.
//!
//! ```
//! use skins::Skins;
//! use turncoat_server::{Config, Server};
//!
//! let server = Server::start(Config::club("127.0.0.1:0".parse()?, Skins::scan(None)))?;
//! assert!(server.links()[0].to_string().starts_with("http://127.0.0.1:"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod computer;
mod config;
mod database;
mod discovery;
mod hub;
mod net;
mod player;
mod rating;
mod room;
mod server;
mod uptime;

pub use config::{Config, Limits};
pub use discovery::{Announcement, NearbyRoom, NoDiscovery, Search};
pub use server::{Server, StartError};
