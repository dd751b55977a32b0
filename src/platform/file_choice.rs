//! What comes of an Open or a Save dialog.

use std::path::PathBuf;

use bevy::prelude::*;

#[derive(Event, Clone, Copy)]
pub(crate) enum NoFile {
    /// Or there is nothing to tell: a browser shows its downloads itself, and hands a chosen file over later.
    Cancelled,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "every browser has its dialogs"))]
    NoDialog,
}

#[derive(Event)]
pub(crate) struct Saved(pub(crate) Result<(PathBuf, std::io::Result<()>), NoFile>);
