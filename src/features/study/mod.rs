//! The study board: stepping through a game, trying side lines, and commenting on them.

mod aids;
mod comments;
mod lines;
mod move_tree;
mod panel;
mod saving;
mod tools;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((panel::plugin, lines::plugin, comments::plugin, aids::plugin, tools::plugin, saving::plugin));
}
