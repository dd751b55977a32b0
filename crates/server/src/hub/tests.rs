//! The hub with real clients, and no sockets.
