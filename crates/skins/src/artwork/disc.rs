//! Sets any picture in a disc, whose dark or light rim tells the sides apart.

use resvg::tiny_skia::{
    Color, FillRule, FilterQuality, Paint, PathBuilder, Pattern, Pixmap, PixmapPaint, PremultipliedColorU8, Shader,
    SpreadMode, Transform,
};
use rules::Side;

use super::tone::suiting_share;
use super::{Artwork, canvas};
use crate::Fault;

// Radii, as shares of the picture's side.
const OUTLINE: f32 = 0.485;
const RIM: f32 = 0.472;
const FACE: f32 = 0.385;
/// The circle that a character's `face` is drawn to fill.
const FACE_DRAWN: f32 = 0.46;
/// The width of the thumbnail that a picture's shape and tone are judged by.
pub(crate) const GLANCE: u32 = 48;

/// The radius of the opening in a broad rim, as a share of the picture's side.
#[derive(Clone, Copy)]
pub(crate) struct Opening(f32);

impl Opening {
    /// A portrait is not counted among other discs, so its mood matters more than its rim.
    pub(crate) fn for_portrait(self) -> Self {
        Self(self.0.max(0.375))
    }
}

const WIDER_OPENINGS: [Opening; 5] = [Opening(0.40), Opening(0.375), Opening(0.35), Opening(0.325), Opening(0.30)];
/// Around this, the rim alone is the [`SUITING_SHARE`] of the disc.
const NARROWEST_OPENING: Opening = Opening(0.275);
/// How much of a disc with a broad rim is dark for black, or light for white.
const SUITING_SHARE: f32 = 0.6;

/// What is set in a broad rim.
#[derive(Clone, Copy)]
pub(crate) enum Inset {
    /// A head and shoulders on a clear ground.
    Face,
    /// Any picture that could be a piece.
    Piece,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Painted to its corners, as a photo is.
    Full,
    Round,
    /// A figure on a clear ground, to be shown whole.
    CutOut,
}

impl Shape {
    fn of(glance: &Pixmap) -> Self {
        match (opacity(glance, |radius| radius < 0.42), opacity(glance, |radius| radius > 0.53)) {
            (0.97.., ..0.05) => Self::Round,
            (_, 0.5..) => Self::Full,
            _ => Self::CutOut,
        }
    }
}

impl Artwork {
    /// A piece or a portrait. With `rim` unset, art that is a disc already is left alone.
    pub(crate) fn disc(&self, side: Side, rim: Option<bool>, width: u32) -> Result<Pixmap, Fault> {
        let glance = self.cover(GLANCE, GLANCE)?;
        let shape = Shape::of(&glance);
        if !rim.unwrap_or(shape != Shape::Round) {
            return self.cover(width, width);
        }
        Ok(rimmed(&self.face(width, FACE, shape, backing(&glance))?, side, FACE))
    }

    /// The picture, shrunk within a broad rim that is dark for black and light for white.
    pub(crate) fn set_in_disc(&self, side: Side, inset: Inset, opening: Opening, width: u32) -> Result<Pixmap, Fault> {
        let Opening(radius) = opening;
        let face = match inset {
            Inset::Face => {
                let size = (width as f32 * radius / FACE_DRAWN).ceil() as u32;
                let ground = match side {
                    Side::Black => Color::from_rgba8(52, 60, 88, 255),
                    Side::White => Color::from_rgba8(244, 232, 200, 255),
                };
                centred(&self.cover(size, size)?, width, ground)
            }
            Inset::Piece => {
                let glance = self.cover(GLANCE, GLANCE)?;
                self.face(width, radius, Shape::of(&glance), backing(&glance))?
            }
        };
        Ok(rimmed(&face, side, radius))
    }

    /// The opening that shows the picture largest while the disc still plainly belongs to its side.
    pub(crate) fn widest_opening(&self, side: Side, inset: Inset) -> Result<Opening, Fault> {
        for opening in WIDER_OPENINGS {
            if suiting_share(&self.set_in_disc(side, inset, opening, GLANCE)?, side) >= SUITING_SHARE {
                return Ok(opening);
            }
        }
        Ok(NARROWEST_OPENING)
    }

    /// The picture on its backing, sized for an opening of this radius.
    fn face(&self, width: u32, radius: f32, shape: Shape, backing: Color) -> Result<Pixmap, Fault> {
        let opening = width as f32 * radius * 2.0;
        let (across, down) = match shape {
            Shape::Full => (opening + 2.0, opening + 2.0),
            // Art that is round leaves a margin, which goes under the rim.
            Shape::Round => (opening * 1.1, opening * 1.1),
            Shape::CutOut => (opening * 0.82 * self.aspect().min(1.0), opening * 0.82 / self.aspect().max(1.0)),
        };
        Ok(centred(&self.cover(across.ceil() as u32, down.ceil() as u32)?, width, backing))
    }
}

fn centred(picture: &Pixmap, width: u32, backing: Color) -> Pixmap {
    let mut face = canvas(width, width);
    face.fill(backing);
    let [left, top] = [picture.width(), picture.height()].map(|side| (face.width() as i32 - side as i32) / 2);
    face.draw_pixmap(left, top, picture.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
    face
}

/// A side's disc, with `face` seen through an opening of this radius.
fn rimmed(face: &Pixmap, side: Side, radius: f32) -> Pixmap {
    let (dark, light) = (Color::from_rgba8(20, 20, 26, 255), Color::from_rgba8(250, 248, 240, 255));
    let (rim, outline) = match side {
        Side::Black => (dark, Color::from_rgba8(150, 154, 168, 255)),
        Side::White => (light, Color::from_rgba8(90, 88, 84, 255)),
    };
    let mut disc = canvas(face.width(), face.width());
    fill_circle(&mut disc, OUTLINE, Shader::SolidColor(outline));
    fill_circle(&mut disc, RIM, Shader::SolidColor(rim));
    let face = Pattern::new(face.as_ref(), SpreadMode::Pad, FilterQuality::Nearest, 1.0, Transform::identity());
    fill_circle(&mut disc, radius, face);
    disc
}

fn fill_circle(disc: &mut Pixmap, radius: f32, shader: Shader) {
    let side = disc.width() as f32;
    if let Some(circle) = PathBuilder::from_circle(side / 2.0, side / 2.0, side * radius) {
        let paint = Paint { shader, ..Paint::default() };
        disc.fill_path(&circle, &paint, FillRule::Winding, Transform::identity(), None);
    }
}

/// The mean alpha of the pixels at these distances from the centre.
fn opacity(glance: &Pixmap, within: impl Fn(f32) -> bool) -> f32 {
    let offset = |place: u32| (place as f32 + 0.5) / GLANCE as f32 - 0.5;
    let chosen = (0..).zip(glance.pixels()).filter(|(at, _)| within(offset(at % GLANCE).hypot(offset(at / GLANCE))));
    let (sum, count) =
        chosen.fold((0.0, 0.0), |(sum, count), (_, pixel)| (sum + f32::from(pixel.alpha()), count + 1.0));
    sum / count / 255.0
}

/// A ground on which the picture shows, wherever it is clear.
fn backing(glance: &Pixmap) -> Color {
    let total = |channel: fn(PremultipliedColorU8) -> u8| -> u32 {
        glance.pixels().iter().map(|&pixel| u32::from(channel(pixel))).sum()
    };
    let is_light = total(PremultipliedColorU8::green) * 5 > total(PremultipliedColorU8::alpha) * 3;
    if is_light { Color::from_rgba8(70, 80, 104, 255) } else { Color::from_rgba8(214, 220, 230, 255) }
}
