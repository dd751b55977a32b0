//! Stage 4: starts, cancels and collects the computer's searches, all off the frame thread.

mod hint;
mod opponent;
mod pace;
pub(crate) mod question;
#[cfg_attr(target_family = "wasm", path = "../platform/web/shared_engine.rs")]
mod shared_engine;
mod thinker;

use bevy::prelude::*;
pub(crate) use hint::{AskForHint, Hint};
pub(crate) use opponent::Thinking;
pub(crate) use pace::Pace;
pub(crate) use question::{Answer, Question};
pub(crate) use thinker::Thinker;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<shared_engine::SharedEngine>().add_plugins((opponent::plugin, hint::plugin));
}
