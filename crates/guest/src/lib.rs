//! The page that a Turncoat server gives to a guest's browser. Its scripts and styles are in `web/guest`.
//!
//! | Path | |
//! |---|---|
//! | `/`, `/guest/…`, `/page/socket.js`, `/icons/…`, `/faces/…`, `/art/…` | the page |
//! | `/words/LANGUAGE.json` | its messages |
//! | `/skins.json` | the skins that a room can be opened in |
//! | `/skin-ID/look.json` | a skin's colours and characters, and the names of its other files |

#![warn(missing_docs)]

mod cache;
mod encode;
mod files;
mod look;
mod paint;
mod skin_file;
mod sounds;
mod words;

use std::sync::Arc;

use percent_encoding::percent_decode_str;
use serde_json::Value;
use skins::{Skin, Skins};

use crate::cache::Cache;
use crate::skin_file::SkinFile;

/// Enough for the longest id that a room may have, with every byte escaped.
const LONGEST_PATH: usize = 1024;
const CACHE_BYTES: usize = 32 << 20;

/// The page's files, and the pictures, words and tunes of the skins that it is shown in.
pub struct Site {
    wardrobe: Wardrobe,
    cache: Cache,
}

enum Wardrobe {
    Any(Skins),
    /// With the id that it was asked for by, which is not its own if a part of it is missing.
    Only(String, Skin),
}

/// One file of the [`Site`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Asset {
    /// Its contents.
    pub bytes: Arc<[u8]>,
    /// For the `Content-Type` header.
    pub content_type: &'static str,
}

impl Asset {
    fn new(bytes: impl Into<Arc<[u8]>>, content_type: &'static str) -> Self {
        Self { bytes: bytes.into(), content_type }
    }

    fn json(value: &Value) -> Self {
        Self::new(value.to_string().into_bytes(), "application/json")
    }
}

impl Site {
    /// For a club: in any of these skins.
    pub fn new(skins: Skins) -> Self {
        Self { wardrobe: Wardrobe::Any(skins), cache: Cache::new(CACHE_BYTES) }
    }

    /// For a game that hosts: in this skin alone, so that the player's other pictures stay private.
    pub fn only(skins: Skins, skin: &str) -> Self {
        Self { wardrobe: Wardrobe::Only(skin.to_owned(), skins.nearest(skin)), cache: Cache::new(CACHE_BYTES) }
    }

    /// The file at a path such as `/` or `/guest/main.js`, still percent-encoded. It may have to paint, so it blocks.
    pub fn get(&self, path: &str) -> Option<Asset> {
        let path = path.strip_prefix('/').filter(|path| path.len() <= LONGEST_PATH)?;
        if let Some((id, name)) = path.strip_prefix("skin-").and_then(|rest| rest.split_once('/')) {
            let file = SkinFile::named(name)?;
            let skin = self.wardrobe.skin(&percent_decode_str(id).decode_utf8().ok()?)?;
            self.cache.get_or_make(format!("{}/{name}", file.owner(&skin).id()), || file.make(&skin))
        } else if let Some(name) = path.strip_prefix("words/") {
            words::of(name.strip_suffix(".json")?)
        } else if path == "skins.json" {
            Some(Asset::json(&self.wardrobe.choices()))
        } else {
            files::get(path)
        }
    }
}

impl Wardrobe {
    fn skin(&self, id: &str) -> Option<Skin> {
        match self {
            Self::Any(skins) => Some(skins.nearest(id)),
            Self::Only(asked, skin) => (id == asked || id == skin.id()).then(|| skin.clone()),
        }
    }

    fn choices(&self) -> Value {
        match self {
            Self::Any(skins) => skins.iter().filter(|skin| skin.is_built_in()).map(look::choice).collect(),
            Self::Only(_, skin) => [look::choice(skin)].into_iter().collect(),
        }
    }
}
