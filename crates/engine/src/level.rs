//! How well the computer plays.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The computer's levels, weakest first.
// `help = None` keeps the variants' docs out of `--help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// Plays by chance, and misjudges corners.
    #[value(help = None)]
    Novice,
    /// Flips the most discs; the fewest, where fewest wins.
    #[value(help = None)]
    Greedy,
    /// Weighs its flips against the replies that it leaves.
    #[value(help = None)]
    Blocker,
    /// Looks one move ahead, and chooses loosely.
    #[value(help = None)]
    Casual,
    /// Looks two moves ahead, and solves the last 6.
    #[value(help = None)]
    Club,
    /// Looks four moves ahead (three beyond 8×8), and solves the last 10.
    #[value(help = None)]
    Expert,
    /// Looks seven moves ahead (four beyond 8×8), and solves the last 14.
    #[value(help = None)]
    Master,
    /// Searches as deep as its time allows.
    #[value(help = None)]
    Champion,
}

impl Level {
    /// Every level, weakest first.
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
