//! The browser's WebSocket, by way of `web/page/sockets.js`. A page can neither listen nor look around.

use std::net::SocketAddr;
use std::time::Duration;

use online::{Link, Name, Request, RoomView, SocketEvent, Token, Trouble};

use super::host;
use crate::platform::{CannotHost, HostPlan, NearbyRoom, Waker};

/// Connects again by itself, and wakes the app with each event.
pub(crate) struct Socket(u32);

impl Socket {
    pub(crate) fn open(server: &Link, hello: &Request, _: &Waker) -> std::io::Result<Self> {
        Ok(Self(host::open_line(&server.socket_url(), &hello.to_json())))
    }

    pub(crate) fn send(&mut self, request: &Request) {
        host::send_on_line(self.0, &request.to_json());
    }

    /// With how long ago it happened.
    pub(crate) fn next_event(&mut self) -> Option<(SocketEvent, Duration)> {
        let event = host::take_from_line(self.0)?;
        let age = Duration::from_millis(event.age().into());
        Some(match event.happening().as_str() {
            "opened" => (SocketEvent::Opened, age),
            "heard" => (SocketEvent::from_json(&event.json()), age),
            "cut" => (SocketEvent::Lost(Trouble::Cut), age),
            _ => (SocketEvent::Lost(Trouble::Unreachable), age),
        })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        host::close_line(self.0);
    }
}

pub(crate) enum Host {}

impl Host {
    pub(crate) fn start(_: &HostPlan, _: &Token) -> Result<Self, CannotHost> {
        Err(CannotHost::Other("a page cannot listen".to_owned()))
    }

    pub(crate) fn address(&self) -> SocketAddr {
        match *self {}
    }

    pub(crate) fn local_link(&self) -> Link {
        match *self {}
    }

    pub(crate) fn links(&self) -> Vec<Link> {
        match *self {}
    }

    pub(crate) fn announce(&mut self, _: &RoomView, _: Option<&Name>) -> Result<(), String> {
        match *self {}
    }
}

pub(crate) enum NearbySearch {}

impl NearbySearch {
    pub(crate) fn start(_: &Waker) -> Result<Self, String> {
        Err("a page cannot look around".to_owned())
    }

    pub(crate) fn rooms(&self) -> Vec<NearbyRoom> {
        match *self {}
    }
}

pub(crate) fn rejoin_after_reload(room: Option<&Link>) {
    host::note_room(room.map(Link::to_string));
}
