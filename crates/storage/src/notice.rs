//! What the player is told when keeping something goes wrong.

use std::io::ErrorKind;

/// Each is given once a run. `file` is a full path where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Notice {
    #[error("{file} was damaged, and has been set aside as {kept_as}")]
    Damaged { file: String, kept_as: String },
    /// The rest of the file is in use. `lines` count from 1 in `kept_as`, which is the file as it was: a copy or, if
    /// none could be made, the file itself.
    #[error("{file}: {} could not be used; the rest is kept, and the file as it was is {kept_as}", listed(.lines))]
    BadLines { file: String, lines: Vec<usize>, kept_as: String },
    #[error("{file} comes from a newer version of Turncoat, and is left untouched")]
    NewerVersion { file: String },
    #[error("cannot read {file} ({why}); it is left untouched")]
    CannotRead { file: String, why: ErrorKind },
    #[error("cannot save {file} ({why}); play goes on, but may not be kept after exit")]
    CannotWrite { file: String, why: ErrorKind },
}

fn listed(lines: &[usize]) -> String {
    let numbers: Vec<_> = lines.iter().map(usize::to_string).collect();
    format!("{} {}", if lines.len() == 1 { "line" } else { "lines" }, numbers.join(", "))
}
