//! The player's choices.

use std::fmt;

use rules::{BySide, Rules};
use serde::{Deserialize, Serialize};

use crate::{Document, Player};

/// The player's choices, kept in `settings.toml`. A missing key takes its default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Whether music plays at all, whatever its volume.
    pub music: bool,
    /// 60% by default.
    pub music_volume: Percent,
    /// Of all sounds but the music; 80% by default.
    pub effects_volume: Percent,
    /// Whether the squares that can be played are marked.
    pub show_legal_moves: bool,
    /// Whether the lines that a move would flip are shown before it is played.
    pub show_flip_lines: bool,
    /// How fast moves are animated.
    pub animation: AnimationSpeed,
    /// Whether to do without decorative movement.
    pub reduced_motion: bool,
    /// Of the interface's text.
    pub text_size: TextSize,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// `None` follows the system.
    pub language: Option<String>,
    /// The skin used last.
    pub theme: Option<String>,
    /// The name typed last.
    pub player_name: String,
    /// What the New game screen chose last; `None` until it has been used.
    pub last_setup: Option<Setup>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music: true,
            music_volume: Percent::new(60),
            effects_volume: Percent::new(80),
            show_legal_moves: true,
            show_flip_lines: true,
            animation: AnimationSpeed::default(),
            reduced_motion: false,
            text_size: TextSize::default(),
            full_screen: false,
            language: None,
            theme: None,
            player_name: String::new(),
            last_setup: None,
        }
    }
}

impl Document for Settings {
    const FILE: &'static str = "settings.toml";
    const VERSION: u32 = 1;
}

/// What the New game screen chooses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// The board's size and the variant.
    pub rules: Rules,
    /// Who plays each side.
    pub players: BySide<Player>,
    /// A skin's id.
    pub theme: String,
    /// Whether to begin some moves in, from an opening that is even for both sides.
    #[serde(default)]
    pub balanced_opening: bool,
    /// Each side's time for the whole game.
    pub clock_minutes: Option<u16>,
}

/// How fast moves are animated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnimationSpeed {
    /// Takes twice the normal time.
    Slow,
    /// The default.
    #[default]
    Normal,
    /// Takes half the normal time.
    Fast,
    /// Moves appear at once.
    Off,
}

impl AnimationSpeed {
    /// Every speed, slowest first.
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Off];
}

/// How large the interface's text is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TextSize {
    /// The default, and the smallest.
    #[default]
    Normal,
    /// One step up.
    Large,
    /// Two steps up.
    Larger,
}

impl TextSize {
    /// Every size, smallest first.
    pub const ALL: [Self; 3] = [Self::Normal, Self::Large, Self::Larger];
}

/// From 0 to 100. A value beyond either end becomes that end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "i64")]
pub struct Percent(u8);

impl Percent {
    /// A value above 100 becomes 100.
    pub const fn new(percent: u8) -> Self {
        Self(if percent > 100 { 100 } else { percent })
    }

    /// From 0 to 100.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// From 0.0 to 1.0.
    pub fn fraction(self) -> f32 {
        f32::from(self.0) / 100.0
    }

    /// Moves by this many points, up or down, and stops at 0 or 100.
    #[must_use]
    pub const fn saturating_add(self, points: i8) -> Self {
        Self::new(self.0.saturating_add_signed(points))
    }
}

impl From<i64> for Percent {
    fn from(percent: i64) -> Self {
        Self(percent.clamp(0, 100) as u8)
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}
