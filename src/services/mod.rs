//! What the game is dressed in and remembers: saved settings, the language, the skin, the sound and the network.

pub(crate) mod assets;
pub(crate) mod audio;
pub(crate) mod clipboard;
pub(crate) mod locale;
pub(crate) mod network;
pub(crate) mod saving;
pub(crate) mod skin;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((saving::plugin, locale::plugin, assets::plugin, audio::plugin, skin::plugin));
}
