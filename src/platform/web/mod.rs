//! A page: Web Workers, the browser's storage, its file chooser and its clipboard. `web/page/` is the other half.

mod alarm;
pub(crate) mod background;
mod clipboard;
mod dialogs;
pub(crate) mod host;
mod local_storage;
mod network;
mod shared_engine;
pub(crate) mod tunes;
mod work_queue;
pub(crate) mod worker;

use std::path::Path;

pub(crate) use alarm::Alarm;
use bevy::prelude::*;
pub(crate) use clipboard::{HeldText, SystemClipboard};
pub(crate) use dialogs::Dialogs;
pub(crate) use network::{Host, NearbySearch, Socket, rejoin_after_reload};
pub(crate) use shared_engine::SharedEngine;
use storage::Store;
pub(crate) use work_queue::WorkQueue;

use super::SoundOutput;

/// A page has no exit, no full screen of its own and no folder of skins.
pub(crate) const IS_PAGE: bool = true;

pub(crate) fn open_store(_data_dir: Option<&Path>) -> Store {
    Store::with_backend(local_storage::LocalStorage)
}

/// What comes before the `#` of a game's link.
pub(crate) fn link_address() -> String {
    host::address()
}

/// The browser moves the sound between devices itself, so one output lasts.
pub(crate) fn open_sound_device(app: &mut App) {
    if let Ok(sink) = rodio::DeviceSinkBuilder::open_default_sink() {
        app.world().resource::<SoundOutput>().connect(sink.mixer().clone());
        app.insert_non_send(sink);
    }
}
