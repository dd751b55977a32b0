//! The five stages, in the order in which a frame runs them. The session that they share belongs to `validation`.

pub(crate) mod ai_turn;
pub(crate) mod animation;
pub(crate) mod depth;
pub(crate) mod input;
pub(crate) mod ui;
pub(crate) mod validation;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((input::plugin, validation::plugin, animation::plugin, ai_turn::plugin, ui::plugin));
}
