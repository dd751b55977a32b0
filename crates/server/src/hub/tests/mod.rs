//! The hub with real clients, and no sockets.

mod bad_luck;
mod clocks;
mod computer;
mod connections;
mod failures;
mod limits;
mod lobby;
mod nonsense;
mod play;
mod world;
