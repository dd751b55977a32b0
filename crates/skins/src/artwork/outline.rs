//! A sticker's white edge: a picture's silhouette, grown evenly in all directions.

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;

/// A fainter pixel, such as one of a soft shadow, is no part of the silhouette.
const SOLID: u8 = 64;
/// The neighbours that a sweep from the top left has been to.
const BEHIND: [(i32, i32); 4] = [(-1, 0), (-1, -1), (0, -1), (1, -1)];

/// The pixel of the silhouette that is nearest to some other.
#[derive(Clone, Copy)]
struct Nearest {
    x: u16,
    y: u16,
    /// To the silhouette's edge, which that pixel's alpha places more finely than a whole pixel.
    distance: f32,
}

/// White all over, and opaque within `radius` pixels of the silhouette. Two sweeps, down and up, hand each pixel's
/// nearest solid one on to its neighbours, so the work does not grow with the radius.
pub(crate) fn outline(picture: &Pixmap, radius: f32) -> RgbaImage {
    let (width, height) = (picture.width() as i32, picture.height() as i32);
    let place = |x: i32, y: i32| (y * width + x) as usize;
    let pixels = picture.pixels();
    let inset = |x: i32, y: i32| 0.5 - f32::from(pixels[place(x, y)].alpha()) / 255.0;
    let mut nearest = Vec::with_capacity(pixels.len());
    for y in 0..height {
        for x in 0..width {
            let distance = if pixels[place(x, y)].alpha() >= SOLID { inset(x, y) } else { f32::INFINITY };
            nearest.push(Nearest { x: x as u16, y: y as u16, distance });
        }
    }
    for direction in [1, -1] {
        let along = |step: i32, length: i32| if direction == 1 { step } else { length - 1 - step };
        for y in (0..height).map(|step| along(step, height)) {
            for x in (0..width).map(|step| along(step, width)) {
                if nearest[place(x, y)].distance < 0.0 {
                    continue;
                }
                for (across, down) in BEHIND {
                    let (from_x, from_y) = (x + across * direction, y + down * direction);
                    if !(0..width).contains(&from_x) || !(0..height).contains(&from_y) {
                        continue;
                    }
                    let offer = nearest[place(from_x, from_y)];
                    if offer.distance > radius + 1.0 {
                        continue;
                    }
                    let (solid_x, solid_y) = (i32::from(offer.x), i32::from(offer.y));
                    let distance =
                        (((x - solid_x).pow(2) + (y - solid_y).pow(2)) as f32).sqrt() + inset(solid_x, solid_y);
                    if distance < nearest[place(x, y)].distance {
                        nearest[place(x, y)] = Nearest { distance, ..offer };
                    }
                }
            }
        }
    }
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let coverage = (radius + 0.5 - nearest[place(x as i32, y as i32)].distance).clamp(0.0, 1.0);
        image::Rgba([255, 255, 255, (coverage * 255.0).round() as u8])
    })
}
