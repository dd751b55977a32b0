//! A skin's pictures, at the sizes that the page shows them.

use image::imageops::{overlay, replace};
use image::{Rgba, RgbaImage};
use rules::Side;
use skins::{Extra, FRAME_BAND, Figure, Mood, Part, Pose, Skin, SkinError, Skins};

use crate::{Asset, encode};

const BACKGROUND: u32 = 720;
const FRAME: u32 = 800;
const BOARD: u32 = 640;
const PIECE: u32 = 144;
const PORTRAIT: u32 = 256;
const EFFECT: u32 = 64;
/// Pixels to a unit of a figure's canvas.
const FIGURE_SCALE: f32 = 1.5;
/// Where a figure is cut off.
const WAIST: f32 = 120.0;

pub(crate) fn background(skin: &Skin) -> Option<Asset> {
    encode::jpeg(&on_backdrop(skin, &part(skin, Part::Background, BACKGROUND)?), 70)
}

pub(crate) fn board(skin: &Skin) -> Option<Asset> {
    encode::jpeg(&on_backdrop(skin, &part(skin, Part::Board, BOARD)?), 76)
}

/// Without the middle, which the board hides.
pub(crate) fn frame(skin: &Skin) -> Option<Asset> {
    let mut frame = part(skin, Part::Frame, FRAME)?;
    let band = (FRAME as f32 * FRAME_BAND) as u32 + 2;
    replace(&mut frame, &RgbaImage::new(FRAME - 2 * band, FRAME - 2 * band), band.into(), band.into());
    encode::png(&frame, 96)
}

pub(crate) fn piece(skin: &Skin, side: Side) -> Option<Asset> {
    encode::png(&part(skin, Part::Piece(side), PIECE)?, 192)
}

pub(crate) fn effect(skin: &Skin, extra: Extra) -> Option<Asset> {
    encode::png(&skin.extra(extra, EFFECT).ok()?, 64)
}

/// The figure that the page shows for a side. A quiet skin shows portraits.
pub(crate) fn figure_of(skin: &Skin, side: Side) -> Option<Figure> {
    skin.figure(side).ok().flatten().filter(|_| !skin.is_quiet())
}

/// The side's figure, or else its portrait.
pub(crate) fn pose(skin: &Skin, side: Side, pose: Pose) -> Option<Asset> {
    match figure_of(skin, side).and_then(|figure| assemble(skin, &figure, pose).ok()) {
        Some(figure) => encode::png(&figure, 52),
        None => encode::png(&part(skin, Part::Portrait(side, mood_of(pose)), PORTRAIT)?, 192),
    }
}

pub(crate) fn mood_of(pose: Pose) -> Mood {
    match pose {
        Pose::Gloat => Mood::Pleased,
        Pose::Recoil | Pose::Mourn => Mood::Dismayed,
        Pose::Celebrate => Mood::Celebrating,
        _ => Mood::Calm,
    }
}

fn assemble(skin: &Skin, figure: &Figure, pose: Pose) -> Result<RgbaImage, SkinError> {
    let (canvas, pixels) = (Figure::CANVAS, |units: f32| (units * FIGURE_SCALE).round());
    let mut picture = RgbaImage::new(pixels(canvas.width) as u32, pixels(WAIST - canvas.y) as u32);
    let outlines = figure.pose(pose).map(|piece| (piece.outline, piece.at));
    for (extra, at) in outlines.chain(figure.pose(pose).map(|piece| (piece.picture, piece.at))) {
        let layer = skin.extra(extra, pixels(at.width) as u32)?;
        overlay(&mut picture, &layer, pixels(at.x - canvas.x) as i64, pixels(at.y - canvas.y) as i64);
    }
    Ok(picture)
}

/// A picture that cannot be read must not leave a guest without discs.
fn part(skin: &Skin, part: Part, width: u32) -> Option<RgbaImage> {
    skin.picture(part, width).or_else(|_| Skins::scan(None).fallback().picture(part, width)).ok()
}

fn on_backdrop(skin: &Skin, picture: &RgbaImage) -> RgbaImage {
    let [red, green, blue, _] = skin.colors().backdrop.0;
    let mut ground = RgbaImage::from_pixel(picture.width(), picture.height(), Rgba([red, green, blue, 255]));
    overlay(&mut ground, picture, 0, 0);
    ground
}
