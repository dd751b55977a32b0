//! What the player is told when keeping something goes wrong.

use std::io::ErrorKind;

/// Each is given once a run. `file` is a full path where there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Notice {
    /// Nothing in the file could be used, so it was moved out of the way.
    #[error("{file} was damaged, and has been set aside as {kept_as}")]
    Damaged {
        /// Where it was.
        file: String,
        /// Where it is now.
        kept_as: String,
    },
    /// The file's format is newer than this program's, so it is neither used nor replaced.
    #[error("{file} comes from a newer version of Turncoat, and is left untouched")]
    NewerVersion {
        /// The newer file.
        file: String,
    },
    /// The system refused to read a file, which is then not replaced either.
    #[error("cannot read {file} ({why}); it is left untouched")]
    CannotRead {
        /// What was to be read.
        file: String,
        /// The system's reason.
        why: ErrorKind,
    },
    /// A change could not be stored, and may be lost at exit.
    #[error("cannot save {file} ({why}); play goes on, but may not be kept after exit")]
    CannotWrite {
        /// What was to be written.
        file: String,
        /// The system's reason.
        why: ErrorKind,
    },
    /// The rest of the file is in use. `lines` count from 1 in `kept_as`, which is the file as it was: a copy or, if
    /// none could be made, the file itself.
    #[error("{file}: {} could not be used; the rest is kept, and the file as it was is {kept_as}", listed(.lines))]
    BadLines {
        /// The file that had the bad lines.
        file: String,
        /// The lines that were skipped, from 1.
        lines: Vec<usize>,
        /// Where the original can be read.
        kept_as: String,
    },
}

fn listed(lines: &[usize]) -> String {
    let numbers: Vec<_> = lines.iter().map(usize::to_string).collect();
    format!("{} {}", if lines.len() == 1 { "line" } else { "lines" }, numbers.join(", "))
}
