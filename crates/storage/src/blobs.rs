//! Files that are too large to wait in memory for the writer, or to be salvaged line by line.

use std::sync::Arc;
use std::{fmt, io};

use crate::Backend;
use crate::files::{Files, locked};

/// A store's backend, used directly. Unlike the rest of the store, every call waits for the disk and can fail, so it
/// belongs on a background thread. Use only names that nothing else in the store does.
#[derive(Clone)]
pub struct Blobs(Arc<Files>);

impl Blobs {
    pub(crate) fn new(files: Arc<Files>) -> Self {
        Self(files)
    }

    /// `None` if nothing has this name.
    ///
    /// # Errors
    ///
    /// If it is there, but cannot be read.
    pub fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.backend.read(name)
    }

    /// The full names that begin with `folder/`, in any order.
    ///
    /// # Errors
    ///
    /// If the names cannot be read.
    pub fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.backend.list(folder)
    }

    /// A name as the player should be told it.
    pub fn locate(&self, name: &str) -> String {
        self.0.locate(name)
    }

    /// Calls `change` while other threads and other copies of the game are locked out. It must not call this itself.
    ///
    /// # Errors
    ///
    /// If the lock cannot be taken, or `change` fails.
    pub fn change<T>(&self, change: impl FnOnce(&dyn Backend) -> io::Result<T>) -> io::Result<T> {
        let _one_thread_at_a_time = locked(&self.0.changing_blobs);
        let _lock = self.0.lock()?;
        change(&*self.0.backend)
    }
}

impl fmt::Debug for Blobs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Blobs").finish_non_exhaustive()
    }
}
