//! The player's choices.

use std::fmt;

use rules::{BySide, Rules};
use serde::{Deserialize, Serialize};

use crate::{Document, Player};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub music: bool,
    pub music_volume: Percent,
    pub effects_volume: Percent,
    pub show_legal_moves: bool,
    pub show_flip_lines: bool,
    pub animation: AnimationSpeed,
    pub reduced_motion: bool,
    pub text_size: TextSize,
    pub full_screen: bool,
    /// `None` follows the system.
    pub language: Option<String>,
    /// The skin used last.
    pub theme: Option<String>,
    /// The name typed last.
    pub player_name: String,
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
    pub rules: Rules,
    pub players: BySide<Player>,
    pub theme: String,
    #[serde(default)]
    pub balanced_opening: bool,
    /// Each side's time for the whole game.
    pub clock_minutes: Option<u16>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AnimationSpeed {
    Slow,
    #[default]
    Normal,
    Fast,
    Off,
}

impl AnimationSpeed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Off];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TextSize {
    #[default]
    Normal,
    Large,
    Larger,
}

impl TextSize {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Large, Self::Larger];
}

/// From 0 to 100. A value beyond either end becomes that end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "i64")]
pub struct Percent(u8);

impl Percent {
    pub const fn new(percent: u8) -> Self {
        Self(if percent > 100 { 100 } else { percent })
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    /// From 0.0 to 1.0.
    pub fn fraction(self) -> f32 {
        f32::from(self.0) / 100.0
    }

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
