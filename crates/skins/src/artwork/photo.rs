//! PNG, JPEG and WebP pictures.

use std::io::Cursor;
use std::sync::Mutex;

use image::imageops::{self, FilterType};
use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbaImage};

use super::cache::locked;
use crate::{Fault, limits};

/// A photo is shrunk by a whole factor, as far as leaves its shorter side this long.
const KEPT_SIDE: u32 = 1200;

/// Held for as long as a photo has its full size, which can be hundreds of megabytes.
static FULL_SIZE: Mutex<()> = Mutex::new(());

/// Upright, shrunk, and with premultiplied alpha, so that hidden colours cannot seep out in scaling.
pub(super) fn decode(bytes: &[u8], format: ImageFormat) -> Result<RgbaImage, Fault> {
    let damaged = |error: ImageError| Fault::DamagedPicture(error.to_string());
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut allowance = Limits::default();
    allowance.max_alloc = Some(limits::PIXELS * 8);
    reader.limits(allowance);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    match u64::from(width) * u64::from(height) {
        0 => return Err(Fault::NotAPicture),
        1..=limits::PIXELS => {}
        _ => return Err(Fault::TooManyPixels { width, height, limit: limits::PIXELS }),
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let _one_at_a_time = locked(&FULL_SIZE);
    let full = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    let factor = (width.min(height) / KEPT_SIDE).max(1);
    let mut photo = DynamicImage::from(match full {
        DynamicImage::ImageRgb8(opaque) => shrink::<3>(&opaque, width, factor),
        other => shrink::<4>(&other.into_rgba8(), width, factor),
    });
    photo.apply_orientation(orientation);
    Ok(photo.into_rgba8())
}

/// Averages blocks of `factor` pixels a side, weighting colours by their alpha.
fn shrink<const CHANNELS: usize>(samples: &[u8], width: u32, factor: u32) -> RgbaImage {
    let (pixels, _) = samples.as_chunks::<CHANNELS>();
    let (stride, side) = (width as usize, factor as usize);
    let whole = factor * factor * 255;
    RgbaImage::from_fn(width / factor, (pixels.len() / stride) as u32 / factor, |x, y| {
        let corner = (y as usize * stride + x as usize) * side;
        let mut sums = [whole / 2; 4];
        for pixel in (0..side).flat_map(|row| &pixels[corner + row * stride..][..side]) {
            let alpha = u32::from(pixel.get(3).copied().unwrap_or(255));
            for (sum, value) in sums.iter_mut().zip([pixel[0], pixel[1], pixel[2], 255]) {
                *sum += u32::from(value) * alpha;
            }
        }
        image::Rgba(sums.map(|sum| (sum / whole) as u8))
    })
}

/// The largest middle part that has the proportions of this size, scaled to it.
pub(super) fn cover(photo: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let scale = (photo.width() as f32 / width as f32).min(photo.height() as f32 / height as f32);
    let crop = |side: u32, whole: u32| ((side as f32 * scale).round() as u32).clamp(1, whole);
    let (kept_width, kept_height) = (crop(width, photo.width()), crop(height, photo.height()));
    let (left, top) = ((photo.width() - kept_width) / 2, (photo.height() - kept_height) / 2);
    let middle = imageops::crop_imm(photo, left, top, kept_width, kept_height);
    resize(&*middle, width, height)
}

pub(super) fn resize(photo: &impl GenericImageView<Pixel = image::Rgba<u8>>, width: u32, height: u32) -> RgbaImage {
    let mut scaled = imageops::resize(photo, width, height, FilterType::CatmullRom);
    // The filter overshoots at sharp edges, and a premultiplied colour may not exceed its alpha.
    for image::Rgba(pixel) in scaled.pixels_mut() {
        *pixel = pixel.map(|channel| channel.min(pixel[3]));
    }
    scaled
}
