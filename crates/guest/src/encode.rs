//! Pictures as small files.

use std::collections::HashMap;

use color_quant::NeuQuant;
use image::buffer::ConvertBuffer;
use image::codecs::jpeg::JpegEncoder;
use image::{RgbImage, RgbaImage};

use crate::Asset;

/// A pixel with less alpha is taken for clear.
const FAINTEST: u8 = 8;
/// A pixel with more alpha is taken for solid, since the palette only comes near the colours that it learns.
const SOLID: u8 = 244;

/// For a picture without clear parts.
pub(crate) fn jpeg(picture: &RgbaImage, quality: u8) -> Option<Asset> {
    let (solid, mut bytes): (RgbImage, _) = (picture.convert(), Vec::new());
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(&solid).ok()?;
    Some(Asset::new(bytes, "image/jpeg"))
}

/// With a palette, which makes it a third of the size. The first of its `colors` is clear.
pub(crate) fn png(picture: &RgbaImage, colors: u8) -> Option<Asset> {
    let seen: Vec<u8> = picture.pixels().filter(|pixel| pixel[3] >= FAINTEST).flat_map(|pixel| pixel.0).collect();
    // It learns from a sample, and a small picture would give too small a one.
    let sampling = (seen.len() / 4 / 15_000).clamp(1, 30) as i32;
    let palette = NeuQuant::new(sampling, usize::from(colors) - 1, &seen);
    let mut places = HashMap::new();
    let indices = picture.pixels().map(|pixel| match pixel[3] {
        ..FAINTEST => 0,
        _ => *places.entry(pixel.0).or_insert_with(|| palette.index_of(&pixel.0) as u8 + 1),
    });
    let indices: Vec<u8> = indices.collect();
    let entries = [vec![0; 4], palette.color_map_rgba()].concat();
    let (entries, _) = entries.as_chunks::<4>();

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(entries.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect::<Vec<_>>());
    encoder.set_trns(entries.iter().map(|&[.., alpha]| if alpha > SOLID { 255 } else { alpha }).collect::<Vec<_>>());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    let mut writer = encoder.write_header().ok()?;
    writer.write_image_data(&indices).ok()?;
    writer.finish().ok()?;
    Some(Asset::new(bytes, "image/png"))
}
