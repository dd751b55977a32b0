//! Where tunes come from in a page: `scripts/web` lays them beside it, so that the first frame need not wait for them.

use std::sync::Arc;

use js_sys::Uint8Array;
use skins::{Skin, SkinError, Tune};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;

use super::host;

/// One that cannot be fetched counts as one that the skin lacks.
pub(crate) async fn of_skin(skin: &Skin, tune: Tune) -> Result<Option<Arc<[u8]>>, SkinError> {
    match skin.tune_file(tune) {
        Some(file) => Ok(fetch(&file).await),
        None => skin.tune(tune),
    }
}

/// For skins that bring none.
pub(crate) async fn default_tune() -> Option<Arc<[u8]>> {
    fetch("calm.ogg").await
}

async fn fetch(file: &str) -> Option<Arc<[u8]>> {
    Some(JsFuture::from(host::fetch_tune(file)).await.ok()?.dyn_into::<Uint8Array>().ok()?.to_vec().into())
}
