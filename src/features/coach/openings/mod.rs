//! The named openings, and what can be done with one or with a file of them: play from it, study it, or drill it.

mod drill;
mod list;
mod practice;

use bevy::prelude::*;

pub(crate) use practice::Practise;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, practice::plugin, drill::plugin));
}
