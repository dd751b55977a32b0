//! What differs between the desktop and a page. `native/` and `web/` offer the same names, and one of them is built.

mod copied;
mod file_choice;
mod job;
#[cfg(not(target_family = "wasm"))]
mod native;
mod network;
mod question;
mod sound_output;
mod waker;
#[cfg(target_family = "wasm")]
mod web;

use bevy::prelude::*;
pub(crate) use copied::Copied;
pub(crate) use file_choice::{NoFile, Saved};
pub(crate) use job::Job;
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::*;
pub(crate) use network::{CannotHost, HostPlan, NearbyRoom};
pub(crate) use question::{Answer, Question};
pub(crate) use sound_output::SoundOutput;
pub(crate) use waker::{LONGEST_SLEEP, Waker};
#[cfg(target_family = "wasm")]
pub(crate) use web::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Waker>().init_resource::<Alarm>().init_resource::<SharedEngine>();
    app.init_resource::<SoundOutput>().init_resource::<Dialogs>().init_resource::<HeldText>();
}
