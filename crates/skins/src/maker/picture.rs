//! A picture that a player has chosen, and the part of it that goes on a disc.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, RgbaImage, imageops};
use resvg::tiny_skia::{Color, FilterQuality, Pixmap, PixmapPaint, PixmapRef, Transform};
use rules::Side;

use crate::artwork::{Artwork, GLANCE, canvas, straighten};
use crate::catalog::{FALLBACK, file_name};
use crate::folder::{read_file, within};
use crate::{Fault, Skin, SkinError, limits, manifest};

/// The share of a disc's width that is left within its rim.
const OPENING: f32 = 0.77;
const MOST_ZOOM: f32 = 8.0;
/// The longer side that an SVG is drawn at.
const VECTOR_SIDE: f32 = 1920.0;
const BACKGROUND_WIDTH: u32 = 1920;
const JPEG_QUALITY: u8 = 88;

/// A decoded picture with its crop, which is at first the whole of a figure or the middle of a photo. Clones are cheap,
/// and are equal until one of them is cropped.
#[derive(Clone)]
pub struct Picture {
    source: Arc<Source>,
    /// The length of its shorter side, where the disc's opening is 1 across.
    zoom: f32,
    /// From the middle of the opening to its own, in the same unit.
    offset: [f32; 2],
}

struct Source {
    name: String,
    /// Each is half the size of the last, so that any crop is drawn in a moment. With premultiplied alpha.
    levels: Vec<RgbaImage>,
    outline: Outline,
    /// Shows wherever the picture is clear.
    ground: Color,
}

#[derive(Clone, Copy, PartialEq)]
enum Outline {
    Rectangle,
    Circle,
    Figure,
}

impl Picture {
    /// Reads and decodes a file.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is no sound picture, or is past a limit.
    pub fn open(path: &Path) -> Result<Self, SkinError> {
        let name = file_name(path);
        Self::decode(&name, &read_file(path, limits::FILE_BYTES).map_err(|fault| fault.at("", &name))?)
    }

    /// Decodes the contents of a file, which an error calls `name`.
    ///
    /// # Errors
    ///
    /// If they are no sound picture, or are past a limit.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, SkinError> {
        let source = within(bytes.len() as u64, limits::FILE_BYTES).and_then(|()| Source::decode(name, bytes));
        let source = Arc::new(source.map_err(|fault| fault.at("", name))?);
        Ok(Self { zoom: source.first_zoom(), offset: [0.0; 2], source })
    }

    /// The picture that a side's piece is made of, to crop anew. One that is a disc is enlarged until its rim is hidden.
    ///
    /// # Errors
    ///
    /// As [`open`](Self::open).
    pub fn of_piece(skin: &Skin, side: Side) -> Result<Self, SkinError> {
        let role = skin.role(side);
        let file = role.member.table.piece.as_ref().or(role.member.table.face.as_ref());
        let file = file.ok_or_else(|| Fault::Missing.at(role.home.id(), manifest::FILE))?;
        let mut picture = Self::decode(file, &role.home.read(file)?)?;
        if picture.source.outline == Outline::Circle {
            picture.zoom = 1.02 / OPENING;
        }
        Ok(picture)
    }

    /// The name of its file.
    pub fn name(&self) -> &str {
        &self.source.name
    }

    /// Enlarges it about the middle of the disc, up to eight times. A photo shrinks no further than it fills the disc.
    pub fn zoom_by(&mut self, factor: f32) {
        let least = if self.source.outline == Outline::Rectangle { 1.0 } else { self.source.first_zoom() / 2.0 };
        if factor.is_finite() {
            let zoom = (self.zoom * factor).clamp(least, MOST_ZOOM);
            let offset = self.offset.map(|offset| offset * zoom / self.zoom);
            self.zoom = zoom;
            self.move_to(offset);
        }
    }

    /// Moves it right and down by shares of the disc's width. A photo stops where its edge would show.
    pub fn move_by(&mut self, right: f32, down: f32) {
        if right.is_finite() && down.is_finite() {
            self.move_to([self.offset[0] + right / OPENING, self.offset[1] + down / OPENING]);
        }
    }

    fn move_to(&mut self, offset: [f32; 2]) {
        let covered = if self.source.outline == Outline::Rectangle { 1.0 } else { 0.0 };
        let reach = self.size().map(|length| (length - covered).max(0.0) / 2.0);
        self.offset = [0, 1].map(|axis| offset[axis].clamp(-reach[axis], reach[axis]));
    }

    fn size(&self) -> [f32; 2] {
        let aspect = self.source.aspect();
        [self.zoom * aspect.max(1.0), self.zoom / aspect.min(1.0)]
    }

    /// A side's disc with the crop in it, with alpha as in [`Skin::picture`].
    ///
    /// # Errors
    ///
    /// If it cannot be drawn.
    pub fn piece(&self, side: Side, width: u32) -> Result<RgbaImage, SkinError> {
        self.disc(side, width).map(straighten).map_err(|fault| fault.at("", self.name()))
    }

    pub(super) fn disc(&self, side: Side, width: u32) -> Result<Pixmap, Fault> {
        let width = width.clamp(1, limits::DRAWN_SIDE);
        // A pixel on each side goes under the rim.
        let across = (width as f32 * OPENING + 2.0).ceil();
        let size = self.size().map(|length| length * across);
        let levels = &self.source.levels;
        let level = levels.iter().rfind(|level| level.width() as f32 >= size[0]).unwrap_or(&levels[0]);
        let [left, top] = [0, 1].map(|axis| (across - size[axis]) / 2.0 + self.offset[axis] * across);
        let place = Transform::from_scale(size[0] / level.width() as f32, size[1] / level.height() as f32);
        let pixels = PixmapRef::from_bytes(level, level.width(), level.height()).ok_or(Fault::NotAPicture)?;
        let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
        let mut face = canvas(across as u32, across as u32);
        face.fill(self.source.ground);
        face.draw_pixmap(0, 0, pixels, &paint, place.post_translate(left, top), None);
        Artwork::Photo(premultiplied(face)).disc(side, Some(true), width)
    }

    /// Its middle as a JPEG file, whatever the crop.
    pub(super) fn background(&self) -> Result<Vec<u8>, Fault> {
        let whole = Artwork::Photo(self.source.levels[0].clone());
        let mut picture = whole.cover(BACKGROUND_WIDTH, BACKGROUND_WIDTH * 10 / 16)?;
        crate::drawing::underlay(&mut picture, FALLBACK.colors().backdrop);
        let mut file = Vec::new();
        let opaque = DynamicImage::from(straighten(picture)).into_rgb8();
        opaque.write_with_encoder(JpegEncoder::new_with_quality(&mut file, JPEG_QUALITY)).map_err(Fault::writing)?;
        Ok(file)
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source) && (self.zoom, self.offset) == (other.zoom, other.offset)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Picture").field(&self.name()).field(&self.zoom).field(&self.offset).finish()
    }
}

impl Source {
    fn decode(name: &str, bytes: &[u8]) -> Result<Self, Fault> {
        let whole = match Artwork::decode(bytes)? {
            Artwork::Photo(photo) => photo,
            vector => {
                let (width, height) = (VECTOR_SIDE * vector.aspect().min(1.0), VECTOR_SIDE / vector.aspect().max(1.0));
                premultiplied(vector.cover(width as u32, height as u32)?)
            }
        };
        let halve = |level: &RgbaImage| {
            let (width, height) = (level.width() / 2, level.height() / 2);
            (width.min(height) >= GLANCE).then(|| imageops::thumbnail(level, width, height))
        };
        let levels: Vec<_> = std::iter::successors(Some(whole), halve).collect();
        let glance = Artwork::Photo(levels[levels.len() - 1].clone()).cover(GLANCE, GLANCE)?;
        Ok(Self { name: name.to_owned(), levels, outline: Outline::of(&glance), ground: ground(&glance) })
    }

    fn aspect(&self) -> f32 {
        self.levels[0].width() as f32 / self.levels[0].height() as f32
    }

    fn first_zoom(&self) -> f32 {
        match self.outline {
            Outline::Rectangle => 1.0,
            // Round art leaves a margin, which goes under the rim.
            Outline::Circle => 1.1,
            Outline::Figure => 0.82 * self.aspect().min(self.aspect().recip()),
        }
    }
}

impl Outline {
    fn of(glance: &Pixmap) -> Self {
        let from_middle = |place: u32| (place as f32 + 0.5) / GLANCE as f32 - 0.5;
        let opacity = |radii: std::ops::Range<f32>| {
            let is_within = |at: u32| radii.contains(&from_middle(at % GLANCE).hypot(from_middle(at / GLANCE)));
            let pixels = (0..).zip(glance.pixels()).filter(|(at, _)| is_within(*at));
            let alphas: Vec<_> = pixels.map(|(_, pixel)| f32::from(pixel.alpha()) / 255.0).collect();
            alphas.iter().sum::<f32>() / alphas.len() as f32
        };
        match (opacity(0.0..0.42), opacity(0.53..1.0)) {
            (0.97.., ..0.05) => Self::Circle,
            (_, 0.5..) => Self::Rectangle,
            _ => Self::Figure,
        }
    }
}

/// Dark behind a light picture, and light behind a dark one.
fn ground(glance: &Pixmap) -> Color {
    let lightness: i32 =
        glance.pixels().iter().map(|pixel| 5 * i32::from(pixel.green()) - 3 * i32::from(pixel.alpha())).sum();
    if lightness > 0 { Color::from_rgba8(70, 80, 104, 255) } else { Color::from_rgba8(214, 220, 230, 255) }
}

fn premultiplied(pixmap: Pixmap) -> RgbaImage {
    RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take()).expect("a pixel for each place")
}
