//! The games in play: saving the one on the board, going on with another, and what help would cost them.

mod autosave;
mod list;
mod stakes;

use bevy::prelude::*;

pub(crate) use list::{Continue, InPlay};
pub(crate) use stakes::{Prize, Stakes};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, list::plugin, stakes::plugin));
}

/// Hands the game on the board to the store. What is handed over after this set finds it there.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Autosaving;
