//! Makes a skin from a player's own pictures, and changes or deletes one.

mod copy;
mod draft;
mod in_place;
mod picture;
mod rewrite;

use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbaImage};
use resvg::tiny_skia::Pixmap;
use rules::{BySide, Side};

use crate::artwork::straighten;
use crate::{Fault, Skin, SkinError, TuneFile};
pub use draft::{Draft, DraftSide};
pub use in_place::delete;
pub use picture::Picture;

/// What a player chose. A blank name takes the default. A [`Draft`] can do more.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NewSkin {
    /// The picture file for each side's disc.
    pub pieces: BySide<PathBuf>,
    /// Each side's name. Joined by `&`, they also name the skin.
    pub names: BySide<String>,
    /// A picture file; `None` keeps the fallback skin's background.
    pub background: Option<PathBuf>,
    /// A sound file; `None` leaves the skin without a tune of its own.
    pub music: Option<PathBuf>,
}

/// Stores a new skin in a folder of its own. Its pictures are small copies, without the originals' metadata.
///
/// # Errors
///
/// If a chosen file is unreadable, unsound or past a limit, or `user_dir` cannot be written.
pub fn create(user_dir: &Path, new: &NewSkin) -> Result<Skin, SkinError> {
    let mut draft = Draft::default();
    for side in Side::BOTH {
        draft.sides[side].name.clone_from(&new.names[side]);
        draft.sides[side].picture = Some(Picture::open(&new.pieces[side])?);
    }
    draft.background = new.background.as_deref().map(Picture::open).transpose()?;
    draft.music = new.music.as_deref().map(TuneFile::open).transpose()?;
    draft.create(user_dir, None)
}

/// The piece that [`create`] would make of this picture.
///
/// # Errors
///
/// If the file cannot be read, is no sound picture, or is past a limit.
pub fn picture_preview(path: &Path, side: Side, width: u32) -> Result<RgbaImage, SkinError> {
    Picture::open(path)?.piece(side, width)
}

pub(crate) fn png(picture: Pixmap) -> Result<Vec<u8>, Fault> {
    let mut file = Cursor::new(Vec::new());
    straighten(picture).write_to(&mut file, ImageFormat::Png).map_err(Fault::writing)?;
    Ok(file.into_inner())
}
