//! The page that a Turncoat server gives to a guest's browser.

#![warn(missing_docs)]

use std::sync::Arc;

use skins::Skins;

/// The page's files, and the pictures, words and tunes of the skins that it is shown in.
pub struct Site {}

/// One file of the [`Site`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Asset {
    /// Its contents.
    pub bytes: Arc<[u8]>,
    /// For the `Content-Type` header.
    pub content_type: &'static str,
}

impl Site {
    /// For a club: in any of these skins.
    pub fn new(_skins: Skins) -> Self {
        Self {}
    }

    /// For a game that hosts: in this skin alone, so that the player's other pictures stay private.
    pub fn only(_skins: Skins, _skin: &str) -> Self {
        Self {}
    }

    /// The file at a path such as `/` or `/guest/main.js`, still percent-encoded. It may have to paint, so it blocks.
    pub fn get(&self, _path: &str) -> Option<Asset> {
        None
    }
}
