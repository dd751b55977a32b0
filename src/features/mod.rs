//! What a player can do. Each feature owns its state, its screens and its shortcuts, and none imports another in a circle.

pub(crate) mod coach;
pub(crate) mod editor;
pub(crate) mod exchange;
pub(crate) mod how_to_play;
pub(crate) mod in_play;
pub(crate) mod library;
pub(crate) mod my_games;
pub(crate) mod new_game;
pub(crate) mod online;
pub(crate) mod panel;
pub(crate) mod play;
pub(crate) mod players;
pub(crate) mod settings;
pub(crate) mod skin_list;
pub(crate) mod skins;
pub(crate) mod study;
pub(crate) mod title;
pub(crate) mod top_ten;
pub(crate) mod voyage;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        coach::plugin,
        voyage::plugin,
        skins::plugin,
        settings::plugin,
        new_game::plugin,
        exchange::plugin,
    ));
    app.add_plugins((title::plugin, play::plugin, study::plugin, editor::plugin, how_to_play::plugin));
    app.add_plugins((
        in_play::plugin,
        my_games::plugin,
        library::plugin,
        top_ten::plugin,
        players::plugin,
        online::plugin,
    ));
}
