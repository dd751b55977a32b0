//! The protocol's types, and its client against a server that is only a script.

mod client;
mod keyring;
mod links;
mod manual;
mod names;
mod socket;
