//! The coach on the screen. What is true of a move, a lesson or a puzzle is in the `coach` crate.

mod analysis;
mod badges;
mod exercise;
mod lessons;
mod notes;
mod openings;
mod progress;
mod puzzles;
mod records;
mod review;
mod rival;
mod side_lines;

use bevy::prelude::*;

pub(crate) use self::records::{Counted, GameRewarded, record_against, suggestion_card};
pub(crate) use analysis::{Analysing, Analysis, analysis_chip, analysis_tile};
pub(crate) use openings::Practise;
pub(crate) use progress::{PlayerProgress, ProgressMade, ProgressSwitched};
pub(crate) use review::Reviewing;
pub(crate) use rival::{rival_offer, strength_change};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((progress::plugin, notes::plugin, analysis::plugin, review::plugin, side_lines::plugin));
    app.add_plugins((lessons::plugin, openings::plugin, puzzles::plugin, records::plugin, rival::plugin));
}

/// Whether another thread is at work for the coach.
pub(crate) fn coach_is_working(world: &World) -> bool {
    world.resource::<Analysis>().is_searching()
        || world.resource::<Reviewing>().is_searching()
        || world.get_resource::<review::Retrying>().is_some_and(review::Retrying::is_searching)
        || world.get_resource::<puzzles::Solving>().is_some_and(puzzles::Solving::is_searching)
}
