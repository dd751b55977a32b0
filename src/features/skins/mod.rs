//! Choosing a skin, and making one's own.

mod maker;
mod picker;

use bevy::prelude::*;

use crate::services::skin::NextSkin;
use crate::widgets::input::{AddShortcut, Shortcut};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((picker::plugin, maker::plugin));
    app.add_shortcut(Shortcut::letter('s', "skin", NextSkin).or_button(GamepadButton::Select));
}
