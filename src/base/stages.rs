//! The five stages that every frame runs, in order.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use Stage::*;
    let frame = (Listening, Input, Validation, Switching, FlipAnimation, AiTurn, Upkeep, Ui);
    app.configure_sets(Update, frame.chain().distributive_run_if(resource_exists::<Ready>));
    app.configure_sets(Update, Views.in_set(Ui));
}

/// Inserted once the first skin has loaded. Until then no stage runs.
#[derive(Resource)]
pub(crate) struct Ready;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// Turns clicks, taps and keys into requests.
    Input,
    /// Asks the referee about each request, and alone changes the session.
    Validation,
    /// Plays each change out on the discs, until the board has settled.
    FlipAnimation,
    /// Starts, cancels and collects the computer's searches.
    AiTurn,
    /// Draws and sounds what the session says.
    Ui,
}

/// Before the stages: takes in what devices and background tasks have sent.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Listening;

/// After validation: moves to the screen that input or a new game has asked for.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Switching;

/// Before the UI, which shows the outcome: stores what has changed, and keeps the skin and the music up to date.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Upkeep;

/// The systems that return views. They run last, when everything that they show has been decided.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Views;
