//! Games from elsewhere: collections of them, a list to search, and the explorer of their moves.

mod browsing;
mod collections;
mod explorer;
mod game_list;
mod importing;
mod keeping;
mod shelf;

use bevy::prelude::*;

pub(crate) use browsing::Browsing;
pub(crate) use collections::Collections;
pub(crate) use explorer::Explorer;
pub(crate) use keeping::keep_switch;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((collections::plugin, importing::plugin, keeping::plugin, shelf::plugin));
    app.add_plugins((browsing::plugin, game_list::plugin, explorer::plugin));
}

/// Whether another thread is at work for the library.
pub(crate) fn library_is_working(world: &World) -> bool {
    world.contains_resource::<importing::Importing>() || world.resource::<Explorer>().is_searching()
}
