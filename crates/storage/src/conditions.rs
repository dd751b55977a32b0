//! What the New game screen chooses beyond a [`Setup`](crate::Setup).

use referee::{Handicap, TimeControl};
use rules::BySide;
use serde::{Deserialize, Serialize};

use crate::{Document, ProfileId};

/// The conditions for the next game, kept in `conditions.toml`. A missing key takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Conditions {
    /// Whether hints and analysis may be shown while the game is in play.
    pub allows_advice: bool,
    /// Whether each side's clock is set by itself.
    pub separate_clocks: bool,
    /// Whether the Rival plays in place of the set-up's level.
    pub rival: bool,
    /// Each side's time, if there are clocks.
    pub clocks: Option<BySide<TimeControl>>,
    /// Corners for the weaker side.
    pub handicap: Option<Handicap>,
    /// Who takes each side in a game for two.
    pub seated: BySide<Option<ProfileId>>,
}

impl Default for Conditions {
    fn default() -> Self {
        Self {
            allows_advice: true,
            separate_clocks: false,
            rival: false,
            clocks: None,
            handicap: None,
            seated: BySide::default(),
        }
    }
}

impl Document for Conditions {
    const FILE: &'static str = "conditions.toml";
    const VERSION: u32 = 1;
}
