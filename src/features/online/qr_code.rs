//! A link as a picture that a phone's camera can read.

use bevy::prelude::*;
use image::{Rgba, RgbaImage};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::services::assets::texture;

/// The white border that the standard asks for, in modules.
const QUIET_ZONE: u32 = 4;
const MODULE_PIXELS: u32 = 12;

/// The last one that was asked for.
#[derive(Default)]
pub(super) struct QrPicture(Option<(String, Handle<Image>)>);

impl QrPicture {
    pub(super) fn of(&mut self, text: &str, images: &mut Assets<Image>) -> Option<Handle<Image>> {
        if self.0.as_ref().is_none_or(|(drawn, _)| drawn != text) {
            self.0 = Some((text.to_owned(), images.add(texture(draw(text)?))));
        }
        self.0.as_ref().map(|(_, image)| image.clone())
    }
}

fn draw(text: &str) -> Option<RgbaImage> {
    let code = QrCode::encode_text(text, QrCodeEcc::Medium).ok()?;
    let side = (code.size().unsigned_abs() + 2 * QUIET_ZONE) * MODULE_PIXELS;
    let module = |pixel: u32| (pixel / MODULE_PIXELS).cast_signed() - QUIET_ZONE.cast_signed();
    Some(RgbaImage::from_fn(side, side, |x, y| {
        let shade = if code.get_module(module(x), module(y)) { 0 } else { u8::MAX };
        Rgba([shade, shade, shade, u8::MAX])
    }))
}
