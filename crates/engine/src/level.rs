//! How well the computer plays.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The computer's levels, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Novice,
    Greedy,
    Blocker,
    Casual,
    Club,
    Expert,
    Master,
    Champion,
}

impl Level {
    pub const ALL: [Self; 8] = [
        Self::Novice,
        Self::Greedy,
        Self::Blocker,
        Self::Casual,
        Self::Club,
        Self::Expert,
        Self::Master,
        Self::Champion,
    ];

    /// As the command line spells it.
    pub fn name(self) -> &'static str {
        ["novice", "greedy", "blocker", "casual", "club", "expert", "master", "champion"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
