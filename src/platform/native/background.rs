//! Where long work is done: on threads. These are async for the sake of their twins, which wait for a worker.

use bevy::tasks::AsyncComputeTaskPool;
use image::RgbaImage;
use rules::Game;
use skins::{Extra, Part, Skin, SkinError};

pub(crate) fn spawn(work: impl AsyncFnOnce() + Send + 'static) {
    std::thread::spawn(move || bevy::tasks::block_on(work()));
}

/// For one of a long series. The allocator keeps what each thread has freed, so a thread apiece would pile memory up.
pub(crate) async fn pooled<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> T {
    AsyncComputeTaskPool::get().spawn(work).await
}

pub(crate) async fn picture(skin: &Skin, part: Part, width: u32) -> Result<RgbaImage, SkinError> {
    skin.picture(part, width)
}

pub(crate) async fn extra(skin: &Skin, extra: Extra, width: u32) -> Result<RgbaImage, SkinError> {
    skin.extra(extra, width)
}

pub(crate) async fn game_gif(skin: &Skin, game: &Game) -> Result<Vec<u8>, SkinError> {
    skins::game_gif(skin, game)
}
