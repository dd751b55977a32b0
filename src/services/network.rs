//! A line to a server: the protocol's client, joined to the platform's socket.

use std::time::Duration;

use bevy::prelude::*;
use online::{Client, Destination, Link, Name, News, Request, Token};
use referee::Moment;

use crate::platform::{Socket, Waker};

/// Goes to a room, or to a server's lobby.
#[derive(Event, Clone, Debug)]
pub(crate) struct FollowLink(pub(crate) Link);

/// The link to a room in a pasted message, if it has one.
pub(crate) fn room_link_in(text: &str) -> Option<Link> {
    text.split_whitespace().filter(|word| word.contains('#')).find_map(|word| {
        let link: Link = word.parse().ok()?;
        link.room().map(|_| link)
    })
}

pub(crate) struct Line {
    pub(crate) client: Client,
    server: Link,
    /// Closed once the server has said no for good.
    socket: Option<Socket>,
}

impl Line {
    pub(crate) fn open(
        server: &Link,
        (token, name): (Token, Option<Name>),
        destination: Destination,
        waker: &Waker,
    ) -> std::io::Result<Self> {
        let socket = Socket::open(server, &Request::hello(token, name), waker)?;
        Ok(Self { client: Client::new(destination), server: server.server(), socket: Some(socket) })
    }

    pub(crate) fn server(&self) -> &Link {
        &self.server
    }

    /// Takes in all that has come. `None` if nothing has. `now` is the real time since the app began.
    pub(crate) fn listen(&mut self, now: Duration) -> Option<Vec<News>> {
        let socket = self.socket.as_mut()?;
        let events: Vec<_> = std::iter::from_fn(|| socket.next_event()).collect();
        let has_heard = !events.is_empty();
        let hear = |(event, age)| self.client.hear(event, Moment::after(now.saturating_sub(age)));
        let news = events.into_iter().filter_map(hear).collect();
        self.socket.take_if(|_| self.client.is_turned_away());
        has_heard.then_some(news)
    }

    pub(crate) fn send_requests(&mut self) {
        let Some(socket) = &mut self.socket else { return };
        for request in self.client.take_requests() {
            socket.send(&request);
        }
    }
}
