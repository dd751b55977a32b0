//! Choosing a skin, mixing several, and making one's own.

mod cast;
mod maker;
mod picker;

use bevy::prelude::*;

use crate::services::skin::NextSkin;
use crate::widgets::input::{AddShortcut, Shortcut};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((picker::plugin, cast::plugin, maker::plugin));
    app.add_shortcut(Shortcut::letter('s', "skin", NextSkin).or_button(GamepadButton::Select));
}
