//! Stage 4: starts, cancels and collects the computer's searches, all off the frame thread.

mod fair_clock;
mod hint;
mod opponent;
mod pace;
mod thinker;

use bevy::prelude::*;

pub(crate) use hint::{AskForHint, Hint, HintsBarred};
pub(crate) use opponent::Thinking;
pub(crate) use pace::Pace;
pub(crate) use thinker::Thinker;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((opponent::plugin, hint::plugin));
}
