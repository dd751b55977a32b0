//! The system's Open and Save dialogs. Both block, so they belong in a background task.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::tasks::block_on;
use rfd::{AsyncFileDialog, FileHandle};

use crate::platform::{NoFile, Saved};

/// A missing dialog looks like a cancelled one, except that nobody cancels this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(300);

#[derive(Resource, Clone, Default)]
pub(crate) enum Dialogs {
    #[default]
    System,
    /// For tests: the next dialog answers with this file, or else is cancelled.
    Scripted(Arc<Mutex<Option<PathBuf>>>),
}

impl Dialogs {
    /// No filter by ending: every file is read by its content.
    pub(crate) fn choose_file(&self, title: &str) -> Result<PathBuf, NoFile> {
        self.ask(async { AsyncFileDialog::new().set_title(title).pick_file().await })
    }

    pub(crate) fn choose_folder(&self, title: &str) -> Result<PathBuf, NoFile> {
        self.ask(async { AsyncFileDialog::new().set_title(title).pick_folder().await })
    }

    pub(crate) fn save_file(&self, name: &str, contents: &[u8]) -> Saved {
        let write = |path: PathBuf| {
            let written = storage::write_file(&path, contents);
            (path, written)
        };
        Saved(self.ask(async { AsyncFileDialog::new().set_file_name(name).save_file().await }).map(write))
    }

    fn ask(&self, dialog: impl Future<Output = Option<FileHandle>>) -> Result<PathBuf, NoFile> {
        if let Self::Scripted(answer) = self {
            return answer.lock().ok().and_then(|mut answer| answer.take()).ok_or(NoFile::Cancelled);
        }
        // A double click on a button must not open two.
        static SHOWING: Mutex<()> = Mutex::new(());
        let _showing = SHOWING.try_lock().map_err(|_| NoFile::Cancelled)?;
        let opened = Instant::now();
        let file = block_on(dialog).map(|file| file.path().to_owned());
        file.ok_or_else(|| if opened.elapsed() < QUICKEST_CANCEL { NoFile::NoDialog } else { NoFile::Cancelled })
    }
}
