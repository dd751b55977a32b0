//! The sockets: HTTP for the guest page, and a WebSocket for each client.

mod connection;
mod gate;
mod http;
mod mailbox;
mod relay;

pub(crate) use http::{Front, accept};
pub(crate) use relay::{Post, relay};
