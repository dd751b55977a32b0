//! What both platforms' networks have in common.

use std::fmt;
use std::net::SocketAddr;
use std::path::PathBuf;

use online::{Link, Name};
use rules::BoardSize;

/// A room that another game on the same network hosts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NearbyRoom {
    pub(crate) link: Link,
    pub(crate) host: Option<Name>,
    pub(crate) size: BoardSize,
    pub(crate) is_full: bool,
}

/// Where a game listens for guests, and what it shows them.
#[derive(Clone, Debug)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page cannot listen"))]
pub(crate) struct HostPlan {
    pub(crate) address: SocketAddr,
    pub(crate) skin: String,
    pub(crate) themes: Option<PathBuf>,
    /// The folder in which its games outlast the program.
    pub(crate) kept_in: Option<PathBuf>,
}

#[derive(Debug)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page cannot listen"))]
pub(crate) enum CannotHost {
    PortInUse(u16),
    /// In the system's words.
    Other(String),
}

impl fmt::Display for CannotHost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PortInUse(port) => write!(f, "port {port} is in use by another program"),
            Self::Other(why) => f.write_str(why),
        }
    }
}

impl std::error::Error for CannotHost {}
