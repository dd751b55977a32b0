//! Games in and out: the clipboard, file dialogs, and files dropped on the window.

mod dialogs;
mod export;
mod export_menu;
mod import;
mod links;

use bevy::prelude::*;

use crate::widgets::input::{AddShortcut, Shortcut};

pub(crate) use export::{Annotations, Export, Outgoing};
pub(crate) use import::{FolderDropped, GamesRead, OpenRecord, Opened};
pub(crate) use links::{CopyLink, OpenLink};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((dialogs::plugin, export::plugin, import::plugin, links::plugin));
    app.add_plugins(export_menu::plugin);
    app.add_shortcut(Shortcut::control('c', "clipboard", Exchange::Copy));
    app.add_shortcut(Shortcut::control('v', "clipboard", Exchange::Paste));
    app.add_shortcut(Shortcut::control('o', "files", Exchange::Open));
    app.add_shortcut(Shortcut::control('s', "files", Exchange::ChooseFormat));
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exchange {
    Copy,
    CopyPosition,
    Paste,
    Open,
    /// Offers the formats that the game on the board can be saved in.
    ChooseFormat,
}
