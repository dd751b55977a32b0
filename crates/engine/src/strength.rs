//! Every strength from the weakest level to the strongest.

use std::fmt;
use std::str::FromStr;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::Level;

/// Each level's points. The gaps follow the matches between neighbours, as Elo's would.
const POINTS: [u16; Level::ALL.len()] = [200, 350, 450, 950, 1500, 2050, 2600, 3100];

/// How well the computer plays, in points: 200 more score about three games in four.
///
/// Between two levels it plays each move as one of the two, by lot, so its mistakes are always a level's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Strength(u16);

/// A number that is no [`Strength`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a strength is a whole number from {} to {}", Strength::LEAST, Strength::MOST)]
#[non_exhaustive]
pub struct BadStrength;

impl Strength {
    /// That of `novice`.
    pub const LEAST: Self = Self(POINTS[0]);
    /// That of `champion`.
    pub const MOST: Self = Self(POINTS[POINTS.len() - 1]);

    /// The strength that is nearest to so many points.
    pub fn nearest(points: u16) -> Self {
        Self(points).clamp(Self::LEAST, Self::MOST)
    }

    /// From 200 to 3100.
    pub fn points(self) -> u16 {
        self.0
    }

    /// The strongest level that is no stronger than this.
    pub fn level(self) -> Level {
        Level::ALL.into_iter().rfind(|&level| Self::from(level) <= self).unwrap_or(Level::Novice)
    }

    /// The level after [`level`](Self::level), and how much of the way to it this has come.
    fn way_up(self) -> Option<(Level, f32)> {
        let next = Level::ALL.into_iter().find(|&level| Self::from(level) > self)?;
        let (from, to) = (Self::from(self.level()).0, Self::from(next).0);
        Some((next, f32::from(self.0 - from) / f32::from(to - from)))
    }

    /// The level that plays the next move.
    pub(crate) fn draw_level(self, dice: &mut Rng) -> Level {
        self.way_up().filter(|&(_, share)| dice.f32() < share).map_or(self.level(), |(next, _)| next)
    }

    /// The share of its usual nodes that `champion` gets, if it is only standing in. One move with all of them would
    /// be far better than the rest, and far slower.
    pub(crate) fn share_of_nodes(self) -> Option<f32> {
        self.way_up().filter(|&(next, _)| next == Level::Champion).map(|(_, share)| 0.01_f32.powf(1.0 - share))
    }
}

impl From<Level> for Strength {
    fn from(level: Level) -> Self {
        Self(POINTS[level as usize])
    }
}

impl From<Strength> for u16 {
    fn from(strength: Strength) -> Self {
        strength.0
    }
}

impl TryFrom<u16> for Strength {
    type Error = BadStrength;

    fn try_from(points: u16) -> Result<Self, BadStrength> {
        Some(Self::nearest(points)).filter(|strength| strength.0 == points).ok_or(BadStrength)
    }
}

impl FromStr for Strength {
    type Err = BadStrength;

    fn from_str(text: &str) -> Result<Self, BadStrength> {
        text.parse::<u16>().map_err(|_| BadStrength)?.try_into()
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
