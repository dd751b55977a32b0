//! The protocol for playing Turncoat over a network, and its client.
