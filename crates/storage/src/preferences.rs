//! The player's choices that [`Settings`](crate::Settings) has no place for.

use std::path::PathBuf;

use engine::Level;
use rules::{BoardSize, Side};
use serde::{Deserialize, Serialize};

use crate::Document;

/// More of the player's choices, kept in `preferences.toml`. A missing key takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Preferences {
    /// Whether the characters talk.
    pub talk: bool,
    /// Whether the emotes of a player at another screen are shown.
    pub emotes: bool,
    /// A folder of the player's own tunes, which play in place of the skin's.
    pub music_folder: Option<PathBuf>,
    /// The side that the title's Play gives the player; `None` is the game's own choice, as for the next two.
    pub own_side: Option<Side>,
    /// The opponent that the title's Play gives the player.
    pub level: Option<Level>,
    /// The board that the title's Play gives the player.
    pub size: Option<BoardSize>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { talk: true, emotes: true, music_folder: None, own_side: None, level: None, size: None }
    }
}

impl Document for Preferences {
    const FILE: &'static str = "preferences.toml";
    const VERSION: u32 = 1;
}
