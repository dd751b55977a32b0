//! How dark a disc looks, to every kind of colour vision.

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};
use rules::Side;

/// What red, green and blue add to luminance: with full colour vision, and for the red-, green- and blue-blind in the
/// model of Machado, Oliveira and Fernandes (2009).
const VISIONS: [[f32; 3]; 4] =
    [[0.213, 0.715, 0.072], [0.114, 0.783, 0.103], [0.277, 0.668, 0.055], [0.211, 0.699, 0.090]];
/// WCAG asks 3:1 of shapes. The rest allows for judging by a thumbnail.
const CONTRAST: f32 = 3.2;
/// The highest tone that suits black. [`CONTRAST`] times this is the lowest that suits white.
const DARK: f32 = 0.15;
/// One pixel in so many, to each side of the median, is near it.
const NEAR_MEDIAN: usize = 40;

/// Luminance plus 0.05 for each kind of vision, so that the ratio of two is their WCAG contrast.
#[derive(Clone, Copy)]
pub(crate) struct Tone([f32; 4]);

impl Tone {
    /// That of the opaque pixels of about median brightness, if any is opaque. Which of them is the median depends on
    /// the size that the disc is drawn in, so the one that suits the side least counts.
    pub(crate) fn of(picture: &Pixmap, side: Side) -> Option<Self> {
        let mut tones = tones(picture);
        tones.sort_by(|a, b| a.0[0].total_cmp(&b.0[0]));
        let (middle, reach) = (tones.len() / 2, tones.len() / NEAR_MEDIAN);
        let worse = if side == Side::Black { f32::max } else { f32::min };
        let near = tones.get(middle - reach..=middle + reach)?.iter().copied();
        near.reduce(|a, b| Self(std::array::from_fn(|vision| worse(a.0[vision], b.0[vision]))))
    }

    fn of_pixel(pixel: PremultipliedColorU8) -> Self {
        let [red, green, blue] = [pixel.red(), pixel.green(), pixel.blue()].map(linear);
        Self(VISIONS.map(|weights| weights[0] * red + weights[1] * green + weights[2] * blue + 0.05))
    }

    /// Any tone that suits black is clearly darker than any that suits white.
    pub(crate) fn suits(self, side: Side) -> bool {
        self.0.into_iter().all(|tone| match side {
            Side::Black => tone <= DARK,
            Side::White => tone >= DARK * CONTRAST,
        })
    }

    pub(crate) fn is_clearly_darker_than(self, other: Self) -> bool {
        self.0.into_iter().zip(other.0).all(|(dark, light)| dark * CONTRAST <= light)
    }
}

/// The share of a disc's opaque pixels that suit a side.
pub(super) fn suiting_share(disc: &Pixmap, side: Side) -> f32 {
    let tones = tones(disc);
    tones.iter().filter(|tone| tone.suits(side)).count() as f32 / tones.len() as f32
}

fn tones(picture: &Pixmap) -> Vec<Tone> {
    picture.pixels().iter().filter(|pixel| pixel.alpha() > 250).map(|&pixel| Tone::of_pixel(pixel)).collect()
}

/// Undoes sRGB's curve.
fn linear(channel: u8) -> f32 {
    let value = f32::from(channel) / 255.0;
    if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
}
