//! The desktop: threads, files, the system's dialogs and clipboard, sockets, and a sound device that may come and go.

mod alarm;
pub(crate) mod background;
mod clipboard;
mod copied_picture;
mod dialogs;
mod network;
mod shared_engine;
mod sound_device;
pub(crate) mod tunes;
mod work_queue;

use std::path::Path;

pub(crate) use alarm::Alarm;
pub(crate) use clipboard::{HeldText, SystemClipboard};
pub(crate) use dialogs::Dialogs;
pub(crate) use network::{Host, NearbySearch, Socket, rejoin_after_reload};
pub(crate) use shared_engine::SharedEngine;
pub(crate) use sound_device::open_sound_device;
use storage::Store;
pub(crate) use work_queue::WorkQueue;

/// Whether the game runs in a browser.
pub(crate) const IS_PAGE: bool = false;

pub(crate) fn open_store(data_dir: Option<&Path>) -> Store {
    Store::open(data_dir)
}

/// What comes before the `#` of a game's link. A window has no address, so this only says what opens the link.
pub(crate) fn link_address() -> String {
    "turncoat:".to_owned()
}
