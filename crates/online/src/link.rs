//! A server's address, and perhaps one of its rooms.

use std::fmt;
use std::net::{Ipv6Addr, SocketAddr};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::RoomId;

const LONGEST: usize = 300;

/// Such as `https://club.example/reversi/#mq3v7tfk2xw9hd4c`. The room follows the `#`, which no proxy sees or logs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Link {
    is_secure: bool,
    /// The host, any port and any path, without a slash at the end.
    place: String,
    room: Option<RoomId>,
}

/// Why some text is no [`Link`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadLink {
    /// It names no server.
    #[error("that is no address: write it as http://192.168.1.5:7878 or https://club.example")]
    Address,
    /// What follows the `#` names no room.
    #[error("the link is cut short or mistyped: a room has 16 letters and digits after the #")]
    Room,
}

impl Link {
    /// The room, unless this leads to the lobby.
    pub fn room(&self) -> Option<RoomId> {
        self.room
    }

    /// The same server's lobby.
    #[must_use]
    pub fn server(&self) -> Self {
        Self { room: None, ..self.clone() }
    }

    /// A room on the same server.
    #[must_use]
    pub fn to_room(&self, room: RoomId) -> Self {
        Self { room: Some(room), ..self.clone() }
    }

    /// The server as a person would say it, such as `192.168.1.5:7878`.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// Where the server's WebSocket is.
    pub fn socket_url(&self) -> String {
        format!("{}://{}/ws", if self.is_secure { "wss" } else { "ws" }, self.place)
    }
}

impl From<SocketAddr> for Link {
    fn from(address: SocketAddr) -> Self {
        Self { is_secure: false, place: address.to_string(), room: None }
    }
}

impl FromStr for Link {
    type Err = BadLink;

    fn from_str(text: &str) -> Result<Self, BadLink> {
        // A sentence puts quotes and stops around a link, and a messenger invisible marks.
        let is_around = |c: char| c.is_whitespace() || "<>()\"'`.,;!“”„«»\u{200b}\u{200e}\u{200f}\u{feff}".contains(c);
        let (address, room) = text.split_once('#').unwrap_or((text, ""));
        // Messengers add a query of their own.
        let [address, room] = [address, room].map(|part| part.split_once('?').map_or(part, |(part, _)| part));
        let (address, room) = (address.trim_matches(is_around), room.trim_end_matches(is_around));
        let (scheme, place) = address.split_once("://").unwrap_or(("", address));
        let (scheme, place) = (scheme.to_ascii_lowercase(), place.trim_end_matches('/'));
        let place = if scheme.starts_with("ws") { place.strip_suffix("/ws").unwrap_or(place) } else { place };
        // Once more for what the last step has laid bare, so that a link reads the same after it has been written.
        let place = place.trim_end_matches(['/', '.']);
        let (authority, path) = place.split_at(place.find('/').unwrap_or(place.len()));
        let (host, port) = match authority.rsplit_once(':') {
            Some((host, port)) if !authority.ends_with(']') => (host, Some(port)),
            _ => (authority, None),
        };
        let is_secure = match scheme.as_str() {
            "https" | "wss" => true,
            "http" | "ws" => false,
            // Without a port, a bare name could be either.
            "" if port.is_some() => false,
            _ => return Err(BadLink::Address),
        };
        let is_sound = |part: &str, marks: &str| part.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c));
        let is_host = match host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(address) => address.parse::<Ipv6Addr>().is_ok(),
            None => !host.is_empty() && is_sound(host, ".-_"),
        };
        if !is_host
            || place.len() > LONGEST
            || !is_sound(path, "/.-_~%")
            || port.is_some_and(|port| !is_sound(port, "") || port.parse::<u16>().is_err())
        {
            return Err(BadLink::Address);
        }
        let room = (!room.is_empty()).then(|| room.parse().map_err(|_| BadLink::Room)).transpose()?;
        Ok(Self { is_secure, place: authority.to_ascii_lowercase() + path, room })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", if self.is_secure { "https" } else { "http" }, self.place)?;
        self.room.map_or(Ok(()), |room| write!(f, "/#{room}"))
    }
}

impl TryFrom<String> for Link {
    type Error = BadLink;

    fn try_from(text: String) -> Result<Self, BadLink> {
        text.parse()
    }
}

impl From<Link> for String {
    fn from(link: Link) -> Self {
        link.to_string()
    }
}
