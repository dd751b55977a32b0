//! Games in and out: the clipboard, file dialogs, and files dropped on the window.

#[cfg_attr(target_family = "wasm", path = "../platform/web/dialogs.rs")]
mod dialogs;
mod export;
mod import;
mod links;
mod opened_record;
#[cfg_attr(target_family = "wasm", path = "../platform/web/pasteboard.rs")]
mod pasteboard;

use bevy::prelude::*;
pub(crate) use dialogs::{Dialogs, NoFile};
pub(crate) use export::{Export, ExportAs, Outgoing};
pub(crate) use import::{Archive, Opened, to_saved};
pub(crate) use links::OpenLink;
pub(crate) use opened_record::{OpenedRecord, ReplayRecord};
pub(crate) use pasteboard::Pasteboard;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        dialogs::plugin,
        export::plugin,
        import::plugin,
        links::plugin,
        opened_record::plugin,
        pasteboard::plugin,
    ));
}

/// Only a page has an address to link to.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct CopyLink;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exchange {
    Copy,
    Paste,
    Open,
    /// Offers the formats that the game on the board can be saved in.
    ChooseFormat,
}
