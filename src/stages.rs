//! The five stages that every frame runs, in order.

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    use Stage::*;
    let loaded = resource_exists::<crate::theme::Theme>;
    app.configure_sets(Update, (Input, Validation, FlipAnimation, AiTurn, Ui).chain().distributive_run_if(loaded));
    // The systems are so small that handing them to other threads costs more than running them.
    let frame = [
        First.intern(),
        PreUpdate.intern(),
        StateTransition.intern(),
        Update.intern(),
        PostUpdate.intern(),
        Last.intern(),
    ];
    for label in frame {
        app.edit_schedule(label, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    }
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Stage {
    /// Turns clicks, taps and keys into requests.
    Input,
    /// Asks the rules about each request, and alone changes the session.
    Validation,
    /// Plays each change out on the discs, until the board has settled.
    FlipAnimation,
    /// Starts, cancels and collects the computer's searches.
    AiTurn,
    /// Draws, sounds and stores what the session says.
    Ui,
}
