//! A sticker's white edge: a picture's silhouette, grown evenly in all directions.

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;

/// A fainter pixel, such as a speck left by an eraser, is no part of the silhouette.
const SOLID: u8 = 32;
/// The neighbours that a sweep from the top left has been to.
const BEHIND: [(i32, i32); 4] = [(-1, 0), (-1, -1), (0, -1), (1, -1)];
/// A sweep can miss the nearest solid pixel by about this many.
const SWEEP_ERROR: i32 = 3;

/// The solid pixel that is nearest to some other, and how far that other is from the silhouette's edge.
#[derive(Clone, Copy)]
struct Nearest {
    x: i16,
    y: i16,
    distance: f32,
}

/// What is known so far of each pixel's nearest solid one.
struct Distances<'a> {
    picture: &'a Pixmap,
    nearest: Vec<Nearest>,
}

/// White all over, and opaque within `radius` pixels of the silhouette. The work does not grow with the radius.
pub(crate) fn outline(picture: &Pixmap, radius: f32) -> RgbaImage {
    let unknown = Nearest { x: 0, y: 0, distance: f32::INFINITY };
    let mut distances = Distances { picture, nearest: vec![unknown; picture.pixels().len()] };
    let reach = radius + 1.5;
    let (width, height) = (picture.width() as i32, picture.height() as i32);
    for y in 0..height {
        (0..width).for_each(|x| distances.ask_neighbours(x, y, 1, reach));
    }
    for y in (0..height).rev() {
        (0..width).rev().for_each(|x| distances.ask_neighbours(x, y, -1, reach));
    }
    RgbaImage::from_fn(picture.width(), picture.height(), |x, y| {
        let (x, y) = (x as i32, y as i32);
        if (radius - 0.5..reach).contains(&distances.at(x, y).distance) {
            distances.look_closer(x, y);
        }
        let coverage = (radius + 0.5 - distances.at(x, y).distance).clamp(0.0, 1.0);
        image::Rgba([255, 255, 255, (coverage * 255.0).round() as u8])
    })
}

impl Distances<'_> {
    fn place(&self, x: i32, y: i32) -> Option<usize> {
        let (width, height) = (self.picture.width() as i32, self.picture.height() as i32);
        ((0..width).contains(&x) && (0..height).contains(&y)).then(|| (y * width + x) as usize)
    }

    fn at(&self, x: i32, y: i32) -> Nearest {
        self.nearest[(y * self.picture.width() as i32 + x) as usize]
    }

    /// One step of a sweep, whose `direction` is 1 downwards and -1 upwards.
    fn ask_neighbours(&mut self, x: i32, y: i32, direction: i32, reach: f32) {
        self.consider(x, y, x, y);
        if self.at(x, y).distance < 0.0 {
            return;
        }
        for (across, down) in BEHIND {
            let Some(neighbour) = self.place(x + across * direction, y + down * direction) else { continue };
            let theirs = self.nearest[neighbour];
            if theirs.distance < reach {
                self.consider(x, y, theirs.x.into(), theirs.y.into());
            }
        }
    }

    /// Tries all around what the sweeps found, whose small errors would show as a ragged edge.
    fn look_closer(&mut self, x: i32, y: i32) {
        let found = self.at(x, y);
        for down in -SWEEP_ERROR..=SWEEP_ERROR {
            for across in -SWEEP_ERROR..=SWEEP_ERROR {
                self.consider(x, y, i32::from(found.x) + across, i32::from(found.y) + down);
            }
        }
    }

    /// Keeps the other pixel if it is solid, and the nearest yet.
    fn consider(&mut self, x: i32, y: i32, other_x: i32, other_y: i32) {
        let (Some(place), Some(other)) = (self.place(x, y), self.place(other_x, other_y)) else { return };
        let alpha = self.picture.pixels()[other].alpha();
        if alpha < SOLID {
            return;
        }
        // Its alpha tells where in that pixel the edge runs.
        let to_edge = 0.5 - f32::from(alpha) / 255.0;
        let distance = (((x - other_x).pow(2) + (y - other_y).pow(2)) as f32).sqrt() + to_edge;
        if distance < self.nearest[place].distance {
            self.nearest[place] = Nearest { x: other_x as i16, y: other_y as i16, distance };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDE: u32 = 120;

    /// How much of a pixel a disc in the middle covers.
    fn disc(radius: f32, x: u32, y: u32) -> f32 {
        (radius + 0.5 - (x as f32 - 59.3).hypot(y as f32 - 60.1)).clamp(0.0, 1.0)
    }

    #[test]
    fn a_disc_grows_into_a_smooth_disc() {
        let mut picture = Pixmap::new(SIDE, SIDE).unwrap();
        for (at, pixel) in (0..).zip(picture.data_mut().chunks_mut(4)) {
            pixel[3] = (disc(40.0, at % SIDE, at / SIDE) * 255.0).round() as u8;
        }
        for radius in [2.2, 5.5, 9.0] {
            let grown = outline(&picture, radius);
            let error = |(x, y, pixel): (u32, u32, &image::Rgba<u8>)| {
                (f32::from(pixel[3]) / 255.0 - disc(40.0 + radius, x, y)).abs()
            };
            let worst = grown.enumerate_pixels().map(error).fold(0.0, f32::max);
            assert!(worst < 0.25, "off by {worst} of a pixel at {radius}");
        }
    }
}
