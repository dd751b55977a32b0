//! The coach and the voyage on the screen. What is true of a move, a lesson or an island is in the `coach` crate.

mod analysis;
mod entries;
mod exercise;
mod lessons;
mod logbook;
mod notes;
mod puzzles;
mod records;
mod review;
mod voyage;
mod widgets;

pub(crate) use analysis::{Analysis, ToggleAnalysis};
use bevy::prelude::*;
pub(crate) use logbook::Logbook;
pub(crate) use records::Counted;
pub(crate) use review::Reviewing;
pub(crate) use voyage::island_game;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((logbook::plugin, notes::plugin, analysis::plugin, review::plugin));
    app.add_plugins((lessons::plugin, puzzles::plugin, voyage::plugin, records::plugin));
}

/// Whether another thread is at work for the coach.
pub(crate) fn is_working(world: &World) -> bool {
    world.resource::<Analysis>().is_searching()
        || world.resource::<Reviewing>().is_searching()
        || world.get_resource::<review::Retrying>().is_some_and(review::Retrying::is_searching)
        || world.get_resource::<puzzles::Solving>().is_some_and(puzzles::Solving::is_searching)
}
