//! What the command line has set for the whole run.

use std::net::SocketAddr;

use bevy::prelude::*;
use rules::Rules;

#[derive(Resource)]
pub(crate) struct RunOptions {
    /// Makes every chance repeat.
    pub(crate) seed: Option<u64>,
    /// For games whose files do not state theirs.
    pub(crate) rules: Rules,
    /// Taking a screenshot must not replace the player's game or settings.
    pub(crate) saving_enabled: bool,
    /// Where the game listens while it hosts.
    pub(crate) host_on: SocketAddr,
    /// Whether the link of the next room is printed, for whoever has given `--host`.
    pub(crate) prints_link: bool,
}

pub(crate) fn saving_enabled(options: Res<RunOptions>) -> bool {
    options.saving_enabled
}
