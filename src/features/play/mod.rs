//! A game in play: its panel, its result, and the menu over the board.

mod panel;
mod pause;
mod result;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((panel::plugin, result::plugin, pause::plugin));
}
