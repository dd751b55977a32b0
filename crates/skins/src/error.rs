//! What can be wrong with a skin.

use std::{fmt, io};

/// A fault, with the skin and the file that have it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct SkinError {
    /// The name of the skin's folder; empty while the skin has none yet.
    pub skin: String,
    /// Empty when no single file is to blame.
    pub file: String,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    #[error("the file is missing")]
    Missing,
    #[error("it cannot be read: {0}")]
    Unreadable(String),
    #[error("it cannot be written: {0}")]
    Unwritable(String),
    #[error("it lies outside the skin's folder")]
    OutsideFolder,
    #[error("a built-in skin has this name; rename the folder")]
    NameTaken,
    #[error("line {line}: {why}")]
    BadManifest { line: usize, why: String },
    #[error("its format, version {0}, needs a newer Turncoat")]
    NewerVersion(u32),
    #[error("it is larger than {limit} bytes")]
    TooManyBytes { limit: u64 },
    #[error("{width}×{height} is more than {limit} pixels")]
    TooManyPixels { width: u32, height: u32, limit: u64 },
    #[error("it is nested more than {limit} deep")]
    TooDeep { limit: usize },
    #[error("it has more than {limit} parts")]
    TooManyParts { limit: usize },
    #[error("it is too intricate to draw quickly; save it as a PNG")]
    TooIntricate,
    #[error("it is not a PNG, JPEG, WebP or SVG picture")]
    NotAPicture,
    #[error("the picture is damaged: {0}")]
    DamagedPicture(String),
    #[error("the SVG embeds or links to another picture; save it as a PNG")]
    PictureInSvg,
    #[error("it is not an Ogg Vorbis, MP3, WAV or FLAC tune, or it is damaged")]
    NotATune,
    #[error("it is not a zip file, or it is damaged: {0}")]
    DamagedZip(String),
    #[error("the zip file does not hold exactly one skin")]
    NotOneSkin,
    /// `found` counts the pictures that are a piece or could be one.
    #[error(
        "a skin needs two PNG, JPEG, WebP or SVG pictures for its pieces, and this has {found}; \
         among more, name two of them black and white"
    )]
    NotTwoPictures { found: usize },
}

impl Fault {
    pub(crate) fn at(self, skin: &str, file: &str) -> SkinError {
        SkinError { skin: skin.to_owned(), file: file.to_owned(), fault: self }
    }

    pub(crate) fn reading(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Unreadable(error.to_string()),
        }
    }

    pub(crate) fn writing(error: impl fmt::Display) -> Self {
        Self::Unwritable(error.to_string())
    }
}

impl fmt::Display for SkinError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.skin.is_empty() {
            write!(f, "skin {:?}: ", self.skin)?;
        }
        if !self.file.is_empty() {
            write!(f, "{:?}: ", self.file)?;
        }
        self.fault.fmt(f)
    }
}
