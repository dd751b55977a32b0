//! Where the bytes are kept.

#[cfg(not(target_family = "wasm"))]
mod folder;
mod memory;

use std::any::Any;
use std::io;

#[cfg(not(target_family = "wasm"))]
pub(crate) use folder::Folder;
pub(crate) use memory::Memory;

/// Keeps other copies of the game from writing, until it is dropped.
pub type Lock = Box<dyn Any + Send + Sync>;

/// Named blobs, such as `settings.toml` and `games/1f.toml`.
pub trait Backend: Send + Sync + 'static {
    /// `None` if nothing has this name.
    ///
    /// # Errors
    ///
    /// If it is there, but cannot be read.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Leaves the old bytes or the new ones, whole, whenever it is interrupted.
    ///
    /// # Errors
    ///
    /// If the bytes cannot be stored.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Succeeds if nothing has this name.
    ///
    /// # Errors
    ///
    /// If it is there, but cannot be removed.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// The full names that begin with `folder/`, in any order.
    ///
    /// # Errors
    ///
    /// If the names cannot be read.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Gives a blob another name, replacing any that has it. By default it copies, then removes.
    ///
    /// # Errors
    ///
    /// If nothing is named `from`, or it cannot be moved.
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.ok_or(io::ErrorKind::NotFound)?)?;
        self.remove(from)
    }

    /// Held around every change.
    ///
    /// # Errors
    ///
    /// If the lock cannot be taken. The default takes none, and never fails.
    fn lock(&self) -> io::Result<Lock> {
        Ok(Box::new(()))
    }

    /// A name as the player should be told it.
    fn locate(&self, name: &str) -> String {
        name.to_owned()
    }
}
