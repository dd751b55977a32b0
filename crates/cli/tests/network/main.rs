//! `serve` and `online`, as a script sees them.

mod commands;
mod kills;
mod process;
