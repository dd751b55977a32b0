//! Where long work is done in a page: drawing in a worker, and small tasks between frames.

use bevy::tasks::IoTaskPool;
use image::RgbaImage;
use js_sys::Uint8Array;
use rules::Game;
use skins::{Extra, Part, Skin, SkinError};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::host;
use super::worker::Request;

pub(crate) fn spawn(work: impl AsyncFnOnce() + Send + 'static) {
    spawn_local(async move { work().await });
}

pub(crate) async fn pooled<T>(work: impl Future<Output = T>) -> T {
    work.await
}

pub(crate) async fn picture(skin: &Skin, part: Part, width: u32) -> Result<RgbaImage, SkinError> {
    let pixels = draw(&Request::Picture { skin: skin.id().into(), part, width }).await;
    to_picture(pixels, width).map_or_else(|| skin.picture(part, width), Ok)
}

pub(crate) async fn extra(skin: &Skin, extra: Extra, width: u32) -> Result<RgbaImage, SkinError> {
    let pixels = draw(&Request::Extra { skin: skin.id().into(), extra, width }).await;
    to_picture(pixels, width).map_or_else(|| skin.extra(extra, width), Ok)
}

fn to_picture(pixels: Option<Vec<u8>>, width: u32) -> Option<RgbaImage> {
    pixels.and_then(|pixels| RgbaImage::from_raw(width, pixels.len() as u32 / 4 / width, pixels))
}

pub(crate) async fn game_gif(skin: &Skin, game: &Game) -> Result<Vec<u8>, SkinError> {
    let drawn = draw(&Request::Animation { skin: skin.id().into(), game: game.clone() }).await;
    drawn.map_or_else(|| skins::game_gif(skin, game), Ok)
}

/// `None` if the worker met a fault; the callers then meet it themselves, to be able to name it.
async fn draw(request: &Request) -> Option<Vec<u8>> {
    let request = request.to_json();
    // A promise may not cross threads, as Bevy demands of an asset's future, but the task around it may.
    let reply = IoTaskPool::get().spawn_local(async move {
        Some(JsFuture::from(host::draw(&request)).await.ok()?.dyn_into::<Uint8Array>().ok()?.to_vec())
    });
    reply.await
}
