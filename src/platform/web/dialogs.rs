//! Open and Save in a page: the browser's file chooser, and a download. The browser reports on both itself.

use std::path::PathBuf;

use bevy::prelude::*;

use super::host;
use crate::platform::{NoFile, Saved};

#[derive(Resource, Clone, Default)]
pub(crate) struct Dialogs;

impl Dialogs {
    pub(crate) fn choose_file(&self, _title: &str) -> Result<PathBuf, NoFile> {
        host::choose_file();
        Err(NoFile::Cancelled)
    }

    /// A page can keep no folder, and offers none.
    pub(crate) fn choose_folder(&self, _title: &str) -> Result<PathBuf, NoFile> {
        Err(NoFile::Cancelled)
    }

    pub(crate) fn save_file(&self, name: &str, contents: &[u8]) -> Saved {
        host::download(name, contents);
        Saved(Err(NoFile::Cancelled))
    }
}
