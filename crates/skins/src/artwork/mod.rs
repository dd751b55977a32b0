//! A picture file, recognised by its content and drawn at any size.

mod cache;
mod disc;
mod outline;
mod photo;
pub(crate) mod svg;
mod svg_limits;
mod tone;

use std::panic::{AssertUnwindSafe, catch_unwind};

use image::{ImageFormat, RgbaImage};
use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use resvg::usvg::Tree;

use crate::{Fault, SkinError, limits};
pub(crate) use cache::{Cache, Owner};
pub(crate) use disc::{GLANCE, Inset, Opening};
pub(crate) use outline::outline;
pub(crate) use tone::Tone;

pub(crate) enum Artwork {
    Vector(Box<Tree>),
    /// Upright, with premultiplied alpha, and no larger than a window needs.
    Photo(RgbaImage),
}

impl Artwork {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        contained(|| match image::guess_format(bytes) {
            Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)) => {
                photo::decode(bytes, format).map(Self::Photo)
            }
            _ => svg::parse(bytes).map(|tree| Self::Vector(Box::new(tree))),
        })
    }

    /// Width over height.
    pub(crate) fn aspect(&self) -> f32 {
        match self {
            Self::Vector(tree) => tree.size().width() / tree.size().height(),
            Self::Photo(photo) => photo.width() as f32 / photo.height() as f32,
        }
    }

    /// The middle of the picture, scaled until it fills this size.
    pub(crate) fn cover(&self, width: u32, height: u32) -> Result<Pixmap, Fault> {
        let mut canvas = canvas(width, height);
        let (width, height) = (canvas.width(), canvas.height());
        match self {
            Self::Photo(photo) => canvas.data_mut().copy_from_slice(&photo::cover(photo, width, height)),
            Self::Vector(tree) => contained(|| {
                let (width, height, own) = (width as f32, height as f32, tree.size());
                let scale = (width / own.width()).max(height / own.height());
                let (left, top) = ((width - own.width() * scale) / 2.0, (height - own.height() * scale) / 2.0);
                resvg::render(tree, Transform::from_row(scale, 0.0, 0.0, scale, left, top), &mut canvas.as_mut());
                Ok(())
            })?,
        }
        Ok(canvas)
    }

    /// Draws the whole picture over all but the margins of `target`, whatever that does to its proportions.
    pub(crate) fn stretch_over(&self, target: &mut Pixmap, [left, top]: [f32; 2]) -> Result<(), Fault> {
        let (width, height) = (target.width() as f32 - 2.0 * left, target.height() as f32 - 2.0 * top);
        // A canvas of its own cuts off what an SVG draws outside its view box.
        let mut inner = canvas(target.width() - 2 * left as u32, target.height() - 2 * top as u32);
        match self {
            Self::Photo(photo) => {
                let scaled = photo::resize(photo, inner.width(), inner.height());
                inner.data_mut().copy_from_slice(&scaled);
            }
            Self::Vector(tree) => contained(|| {
                let (across, down) = (width / tree.size().width(), height / tree.size().height());
                let transform = Transform::from_row(across, 0.0, 0.0, down, left.fract(), top.fract());
                resvg::render(tree, transform, &mut inner.as_mut());
                Ok(())
            })?,
        }
        let paint = PixmapPaint::default();
        target.draw_pixmap(left as i32, top as i32, inner.as_ref(), &paint, Transform::identity(), None);
        Ok(())
    }
}

/// Draws an SVG in its own proportions, with alpha as in [`Skin::picture`](crate::Skin::picture).
///
/// # Errors
///
/// If the bytes are no picture, are damaged, or are past a [limit](crate::limits).
pub fn render_svg(bytes: &[u8], width: u32) -> Result<RgbaImage, SkinError> {
    let drawn = Artwork::decode(bytes).and_then(|art| art.cover(width, (width as f32 / art.aspect()).round() as u32));
    drawn.map(straighten).map_err(|fault| fault.at("", ""))
}

pub(crate) fn canvas(width: u32, height: u32) -> Pixmap {
    let [width, height] = [width, height].map(|side| side.clamp(1, limits::DRAWN_SIDE));
    Pixmap::new(width, height).expect("both sides are in range")
}

/// A decoder's panic is a fault of the file.
fn contained<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(Fault::DamagedPicture("it cannot be drawn".into())))
}

/// Undoes premultiplied alpha, and gives each transparent pixel the colour of a visible one near it.
pub(crate) fn straighten(pixmap: Pixmap) -> RgbaImage {
    let (width, height) = (pixmap.width(), pixmap.height());
    let mut bytes = pixmap.take_demultiplied();
    let (pixels, _) = bytes.as_chunks_mut::<4>();
    if pixels.iter().any(|pixel| pixel[3] < FAINT) {
        bleed(pixels, width as usize, height as usize);
    }
    RgbaImage::from_raw(width, height, bytes).expect("a pixel for each place")
}

/// Below this alpha, premultiplying has rounded a pixel's colour away.
const FAINT: u8 = 8;

/// Two sweeps, down and up, carry to each faint pixel the colour of the nearest solid one.
fn bleed(pixels: &mut [[u8; 4]], width: usize, height: usize) {
    let mut distances: Vec<_> = pixels.iter().map(|pixel| if pixel[3] < FAINT { u16::MAX } else { 0 }).collect();
    let mut offer = |from: usize, to: usize| {
        let distance = distances[from].saturating_add(1);
        if distance < distances[to] {
            distances[to] = distance;
            let [red, green, blue, _] = pixels[from];
            pixels[to] = [red, green, blue, pixels[to][3]];
        }
    };
    let last = width * height - 1;
    for upwards in [false, true] {
        let place = |at: usize| if upwards { last - at } else { at };
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
            let at = row * width + column;
            if column > 0 {
                offer(place(at - 1), place(at));
            }
            if row > 0 {
                offer(place(at - width), place(at));
            }
        }
    }
}
