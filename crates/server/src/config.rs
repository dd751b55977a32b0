//! How a server is set up.

use std::net::SocketAddr;
use std::path::PathBuf;

use guest::Site;
use online::Token;
use skins::Skins;

use crate::player::PlayerId;

/// All that [`Server::start`](crate::Server::start) needs.
#[non_exhaustive]
pub struct Config {
    /// Port 0 picks a free one.
    pub listen: SocketAddr,
    /// The SQLite file. Without one, all is forgotten when the server stops.
    pub database: Option<PathBuf>,
    /// Pages that may connect beside the server's own, such as `https://games.example`.
    pub allowed_origins: Vec<String>,
    /// Past these, it refuses.
    pub limits: Limits,
    /// Is given a line for each game and each fault. No line holds a control character or a whole link.
    pub log: Box<dyn Fn(&str) + Send>,
    pub(crate) site: Site,
    pub(crate) host: Option<PlayerId>,
}

impl Config {
    /// A club's server, with a lobby.
    pub fn club(listen: SocketAddr, skins: Skins) -> Self {
        Self::new(listen, Site::new(skins), None, Limits::default())
    }

    /// The server inside a game. Only the player with this token opens a room, and guests are given only this skin.
    pub fn host(listen: SocketAddr, skins: Skins, skin: &str, token: &Token) -> Self {
        let limits = Limits { connections: 250, ..Limits::default() };
        Self::new(listen, Site::only(skins, skin), Some(PlayerId::of(token)), limits)
    }

    fn new(listen: SocketAddr, site: Site, host: Option<PlayerId>, limits: Limits) -> Self {
        Self { listen, database: None, allowed_origins: Vec::new(), limits, log: Box::new(|_| {}), site, host }
    }
}

/// How much a server takes on. The machine that it runs on is exempt from the limits for one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Players and watchers at once.
    pub connections: usize,
    /// The same from one address. A school's pupils share theirs.
    pub connections_from_one_address: usize,
    /// Rooms in use at once.
    pub rooms: usize,
    /// The same, opened from one address.
    pub rooms_from_one_address: usize,
    /// One player's unfinished games.
    pub rooms_of_one_player: usize,
    /// Connections to one room, beside its players'.
    pub watchers: usize,
    /// Games at once against the server's computer.
    pub computer_games: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 15_000,
            connections_from_one_address: 100,
            rooms: 10_000,
            rooms_from_one_address: 100,
            rooms_of_one_player: 20,
            watchers: 200,
            computer_games: 16,
        }
    }
}
