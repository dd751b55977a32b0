//! Where tunes come from: the program holds the built-in ones. These are async for the sake of their twins.

use std::sync::Arc;

use skins::{Skin, SkinError, Tune};

pub(crate) async fn of_skin(skin: &Skin, tune: Tune) -> Result<Option<Arc<[u8]>>, SkinError> {
    skin.tune(tune)
}

/// For skins that bring none.
pub(crate) async fn default_tune() -> Option<Arc<[u8]>> {
    Some(include_bytes!("../../../assets/music/calm.ogg").as_slice().into())
}
