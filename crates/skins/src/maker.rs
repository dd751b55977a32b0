//! Makes a skin from a player's own pictures.

use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, RgbaImage};
use resvg::tiny_skia::Pixmap;
use rules::{BySide, Side};

use crate::artwork::{Artwork, straighten};
use crate::catalog::{FALLBACK, file_name};
use crate::folder::read_file;
use crate::manifest::{self, CharacterTable, Manifest};
use crate::skin::one_line;
use crate::staging::Staging;
use crate::{Fault, Skin, SkinError, limits, music};

const PIECE_WIDTH: u32 = 512;
const BACKGROUND_WIDTH: u32 = 1920;
const JPEG_QUALITY: u8 = 88;

/// What a player chose. A blank name takes the default.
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
    let names = BySide::from_fn(|side| one_line(Some(&new.names[side]), FALLBACK.side_name(side)));
    let name = format!("{} & {}", names.black, names.white);
    let mut manifest = Manifest { version: Some(manifest::FIRST_VERSION), name: Some(name), ..Manifest::default() };
    let staging = Staging::new(user_dir)?;
    let store = |file: String, bytes: &[u8]| staging.write(&file, bytes).map(|()| Some(file));
    for side in Side::BOTH {
        let png = with_file(&new.pieces[side], |bytes| png(piece(&bytes, side, PIECE_WIDTH)?))?;
        let piece = store(format!("{side}.png"), &png)?;
        *manifest.character_mut(side) =
            CharacterTable { name: Some(names[side].clone()), piece, ..CharacterTable::default() };
    }
    if let Some(path) = &new.background {
        manifest.background = store("background.jpg".to_owned(), &with_file(path, |bytes| background(&bytes))?)?;
    }
    if let Some(path) = &new.music {
        let tune = with_file(path, |bytes| {
            let tune = Arc::from(bytes);
            music::prove(&tune).map(|()| tune)
        })?;
        manifest.music = store(format!("music.{}", music::ending(&tune)), &tune)?;
    }
    let text = toml::to_string(&manifest).map_err(|error| Fault::writing(error).at("", manifest::FILE))?;
    staging.write(manifest::FILE, text.as_bytes())?;
    staging.publish("")
}

/// The piece that [`create`] would make of this picture.
///
/// # Errors
///
/// If the file cannot be read, is no sound picture, or is past a limit.
pub fn picture_preview(path: &Path, side: Side, width: u32) -> Result<RgbaImage, SkinError> {
    with_file(path, |bytes| piece(&bytes, side, width)).map(straighten)
}

fn with_file<T>(path: &Path, work: impl FnOnce(Vec<u8>) -> Result<T, Fault>) -> Result<T, SkinError> {
    read_file(path, limits::FILE_BYTES).and_then(work).map_err(|fault| fault.at("", &file_name(path)))
}

fn piece(bytes: &[u8], side: Side, width: u32) -> Result<Pixmap, Fault> {
    Artwork::decode(bytes)?.disc(side, Some(true), width.clamp(1, limits::DRAWN_SIDE))
}

pub(crate) fn png(picture: Pixmap) -> Result<Vec<u8>, Fault> {
    let mut file = Cursor::new(Vec::new());
    straighten(picture).write_to(&mut file, ImageFormat::Png).map_err(Fault::writing)?;
    Ok(file.into_inner())
}

fn background(bytes: &[u8]) -> Result<Vec<u8>, Fault> {
    let mut picture = Artwork::decode(bytes)?.cover(BACKGROUND_WIDTH, BACKGROUND_WIDTH * 10 / 16)?;
    crate::drawing::underlay(&mut picture, FALLBACK.colors().backdrop);
    let mut file = Vec::new();
    let opaque = DynamicImage::from(straighten(picture)).into_rgb8();
    opaque.write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY)).map_err(Fault::writing)?;
    Ok(file)
}
