//! Open and Save in a page: the browser's file chooser, and a download. The browser reports on both itself.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::platform::host;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>();
}

/// A page is given no paths. The chosen file's contents come later, as an arrival.
#[derive(Event, Clone, Copy)]
pub(crate) struct NoFile;

#[derive(Event)]
pub(crate) struct Saved;

#[derive(Resource, Clone, Default)]
pub(crate) struct Dialogs;

impl Dialogs {
    pub(crate) fn choose_file(&self, _title: &str) -> Result<PathBuf, NoFile> {
        host::choose_file();
        Err(NoFile)
    }

    pub(super) fn save_file(&self, name: &str, contents: &[u8]) -> Saved {
        host::download(name, contents);
        Saved
    }
}
