//! Why a collection cannot be loaded or stored.

use std::io::ErrorKind;

use records::limits::MAX_GAMES;

/// What is stored stays as it was. `file` is a full path where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StoreError {
    /// There is no such collection: another window may have deleted it.
    #[error("the collection is no longer there")]
    Missing,
    /// One of the collection's files has been changed, cut short or removed.
    #[error("{file} is damaged or missing; its collection is left untouched")]
    Damaged {
        /// That file.
        file: String,
    },
    /// The format is newer than this program's.
    #[error("{file} comes from a newer version of Turncoat, and is left untouched")]
    NewerVersion {
        /// The newer file.
        file: String,
    },
    /// The system refused to read a file.
    #[error("cannot read {file} ({why})")]
    CannotRead {
        /// What was to be read.
        file: String,
        /// The system's reason.
        why: ErrorKind,
    },
    /// The system refused to write a file, or another window kept the lock.
    #[error("cannot save {file} ({why})")]
    CannotWrite {
        /// What was to be written.
        file: String,
        /// The system's reason.
        why: ErrorKind,
    },
    /// The disk, or the browser's storage, has no room.
    #[error("there is no room for the collection: the storage is full")]
    Full,
    /// It has more than [`MAX_GAMES`] games, or one whose names and comments take megabytes.
    #[error("a collection holds at most {MAX_GAMES} games, of at most 8 MiB each")]
    TooLarge,
}
