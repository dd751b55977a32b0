//! What every part of the game stands on: the order of a frame, screens, notices, frames on demand and background tasks.

mod bevy_fixes;
mod frames;
mod notices;
mod options;
mod screens;
mod stages;
mod tasks;

use bevy::prelude::*;

pub(crate) use frames::{Animating, Frames, want_one};
pub(crate) use notices::Notice;
pub(crate) use options::{RunOptions, saving_enabled};
pub(crate) use screens::{BackStack, Go, Menu, Screen, at_the_board};
pub(crate) use stages::{Listening, Ready, Stage, Switching, Upkeep, Views};
pub(crate) use tasks::{BackgroundTasks, RunningTasks};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((stages::plugin, screens::plugin, frames::plugin, tasks::plugin, bevy_fixes::plugin));
}
