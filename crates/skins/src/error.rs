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
    /// What is wrong.
    pub fault: Fault,
}

/// What is wrong with a skin or one of its files. [`SkinError`] adds which.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// A file that is needed is not there.
    #[error("the file is missing")]
    Missing,
    /// Reading failed, for the reason given.
    #[error("it cannot be read: {0}")]
    Unreadable(String),
    /// Writing or encoding failed, for the reason given.
    #[error("it cannot be written: {0}")]
    Unwritable(String),
    /// A path or a link leads out of the skin.
    #[error("it lies outside the skin's folder")]
    OutsideFolder,
    /// A player's folder has the id of a built-in skin.
    #[error("a built-in skin has this name; rename the folder")]
    NameTaken,
    /// `theme.toml`, a crew member, a figure or a file of lines is not valid TOML, or has a wrong key or value.
    #[error("line {line}: {why}")]
    BadManifest {
        /// From 1.
        line: usize,
        /// In English, cut at 300 characters.
        why: String,
    },
    /// `theme.toml` states this version, which is higher than any that is read.
    #[error("its format, version {0}, needs a newer Turncoat")]
    NewerVersion(u32),
    /// A file is too large, or a zip's contents are.
    #[error("it is larger than {limit} bytes")]
    TooManyBytes {
        /// The most bytes allowed.
        limit: u64,
    },
    /// A PNG, JPEG or WebP picture is too large to decode.
    #[error("{width}×{height} is more than {limit} pixels")]
    TooManyPixels {
        /// In pixels.
        width: u32,
        /// In pixels.
        height: u32,
        /// The most that width times height may be.
        limit: u64,
    },
    /// Something, such as an SVG's elements, is nested too deeply.
    #[error("it is nested more than {limit} deep")]
    TooDeep {
        /// The most levels allowed.
        limit: usize,
    },
    /// Something has too many parts, such as an SVG's elements or a zip's files.
    #[error("it has more than {limit} parts")]
    TooManyParts {
        /// The most parts allowed.
        limit: usize,
    },
    /// An SVG would take too long to draw.
    #[error("it is too intricate to draw quickly; save it as a PNG")]
    TooIntricate,
    /// The content is of no known picture format, whatever the file's ending.
    #[error("it is not a PNG, JPEG, WebP or SVG picture")]
    NotAPicture,
    /// The picture cannot be decoded or drawn, for the reason given.
    #[error("the picture is damaged: {0}")]
    DamagedPicture(String),
    /// An SVG refers to another picture, which is never loaded.
    #[error("the SVG embeds or links to another picture; save it as a PNG")]
    PictureInSvg,
    /// The content does not decode as music.
    #[error("it is not an Ogg Vorbis, MP3, WAV or FLAC tune, or it is damaged")]
    NotATune,
    /// A sound lasts too long.
    #[error("a sound may last at most {seconds} seconds")]
    TooLong {
        /// The longest allowed.
        seconds: u32,
    },
    /// The zip cannot be unpacked, for the reason given.
    #[error("it is not a zip file, or it is damaged: {0}")]
    DamagedZip(String),
    /// No single folder of the zip stands out as the skin.
    #[error("the zip file does not hold exactly one skin")]
    NotOneSkin,
    /// `found` counts the pictures that are a piece or could be one.
    #[error(
        "a skin needs two PNG, JPEG, WebP or SVG pictures for its pieces, and this has {found}; \
         among more, name two of them black and white"
    )]
    NotTwoPictures {
        /// How many such pictures there are.
        found: usize,
    },
    /// An [`Extra`](crate::Extra) was asked for that the skin does not have.
    #[error("it names no such picture")]
    NoSuchPicture,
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
