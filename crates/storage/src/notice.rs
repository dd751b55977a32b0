//! What the player is told when keeping something goes wrong.

use std::io::ErrorKind;

/// Each is given once a run. `file` is a full path where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Notice {
    #[error("{file} was damaged, and has been set aside as {kept_as}")]
    Damaged { file: String, kept_as: String },
    #[error("{file} comes from a newer version of Turncoat, and is left untouched")]
    NewerVersion { file: String },
    #[error("cannot read {file} ({why}); it is left untouched")]
    CannotRead { file: String, why: ErrorKind },
    #[error("cannot save {file} ({why}); play goes on, but may not be kept after exit")]
    CannotWrite { file: String, why: ErrorKind },
}
