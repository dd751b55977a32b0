//! The screens other than the board, one to a file.

mod choose_game;
mod high_scores;
mod how_to_play;
mod my_games;
mod new_game;
mod settings;
mod skin_maker;
mod skins;
mod title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, new_game::plugin, how_to_play::plugin, high_scores::plugin, settings::plugin));
    app.add_plugins((my_games::plugin, choose_game::plugin, skins::plugin, skin_maker::plugin));
}
