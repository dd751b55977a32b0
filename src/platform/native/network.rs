//! A socket on a thread, the server inside the game, and the search for others like it.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bevy::platform::cell::SyncCell;
use online::{Link, Name, Request, RoomView, SocketEvent, Token};
use server::{Announcement, Config, Search, Server, StartError};
use skins::Skins;

use crate::platform::{CannotHost, HostPlan, NearbyRoom, Waker};

/// Connects again by itself, and wakes the app with each event.
pub(crate) struct Socket(SyncCell<online::Socket>);

impl Socket {
    pub(crate) fn open(server: &Link, hello: &Request, waker: &Waker) -> std::io::Result<Self> {
        let waker = waker.clone();
        online::Socket::open(server, hello, move || waker.wake()).map(SyncCell::new).map(Self)
    }

    pub(crate) fn send(&mut self, request: &Request) {
        self.0.get().send(request);
    }

    /// With how long ago it happened.
    pub(crate) fn next_event(&mut self) -> Option<(SocketEvent, Duration)> {
        self.0.get().next_event(Duration::ZERO).map(|(event, at)| (event, at.elapsed()))
    }
}

/// Listens until it is dropped. Starting and dropping it wait for the disk, so no system should do either.
pub(crate) struct Host {
    // The first field is the first to go, so nobody is led to a closed port.
    announcement: Option<Announcement>,
    server: Server,
}

impl Host {
    pub(crate) fn start(plan: &HostPlan, token: &Token) -> Result<Self, CannotHost> {
        let port = plan.address.port();
        let mut config = Config::host(plan.address, Skins::scan(plan.themes.as_deref()), &plan.skin, token);
        // A guest's seat belongs to the port, so a game on a port that was picked by chance cannot be continued.
        let folder = plan.kept_in.as_ref().filter(|_| port != 0);
        config.database = folder.map(|folder| folder.join(format!("hosted-{port}.sqlite")));
        match Server::start(config) {
            Ok(server) => Ok(Self { announcement: None, server }),
            Err(StartError::PortInUse(_)) => Err(CannotHost::PortInUse(port)),
            Err(other) => Err(CannotHost::Other(other.to_string())),
        }
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.server.address()
    }

    /// The host's own way in.
    pub(crate) fn local_link(&self) -> Link {
        self.server.local_link()
    }

    /// The guests' ways in, the likeliest first. Without a network there is none.
    pub(crate) fn links(&self) -> Vec<Link> {
        self.server.links()
    }

    /// Tells the other games on the network. A failure is in the system's words.
    pub(crate) fn announce(&mut self, room: &RoomView, name: Option<&Name>) -> Result<(), String> {
        if self.announcement.is_none() {
            let started = Announcement::start(self.address(), room.id, name, room.offer.rules.size);
            self.announcement = started.map_err(|why| why.to_string())?;
        }
        let full = self.announcement.as_ref().filter(|_| room.has_begun());
        full.map_or(Ok(()), Announcement::note_full).map_err(|why| why.to_string())
    }
}

/// Looks for rooms until it is dropped.
pub(crate) struct NearbySearch {
    _search: Search,
    found: Arc<Mutex<Vec<NearbyRoom>>>,
}

impl NearbySearch {
    /// A failure is in the system's words.
    pub(crate) fn start(waker: &Waker) -> Result<Self, String> {
        let found = Arc::<Mutex<_>>::default();
        let (list, waker) = (found.clone(), waker.clone());
        let search = Search::start(move |rooms| {
            if let Ok(mut list) = list.lock() {
                *list = Vec::from_iter(rooms.into_iter().map(|room| NearbyRoom {
                    link: room.link,
                    host: room.host,
                    size: room.size,
                    is_full: room.is_full,
                }));
            }
            waker.wake();
        });
        Ok(Self { _search: search.map_err(|why| why.to_string())?, found })
    }

    pub(crate) fn rooms(&self) -> Vec<NearbyRoom> {
        self.found.lock().map(|rooms| rooms.clone()).unwrap_or_default()
    }
}

/// A window is not reloaded.
pub(crate) fn rejoin_after_reload(_: Option<&Link>) {}
