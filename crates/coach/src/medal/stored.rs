//! The medals that a player has, kept across runs.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use storage::Document;

use super::Medal;
use crate::Progress;

/// The medals that have been awarded. Those that follow from the [`Progress`] count whether or not they are stored
/// here. Change it inside [`Store::update`](storage::Store::update).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Medals {
    /// By id, so that one from a later game is kept.
    earned: BTreeSet<String>,
}

impl Document for Medals {
    const FILE: &'static str = "medals.toml";
    const VERSION: u32 = 1;
}

impl Medals {
    /// Whether the player has this one.
    pub fn has(&self, medal: Medal, progress: &Progress) -> bool {
        self.earned.contains(medal.id()) || medal.follows_from(progress)
    }

    /// All that the player has, in the order of [`Medal::ALL`].
    pub fn earned(&self, progress: &Progress) -> Vec<Medal> {
        Medal::ALL.iter().copied().filter(|&medal| self.has(medal, progress)).collect()
    }

    /// Keeps these [feats](Medal::feats) and whatever follows from the progress `after` them. It gives the medals that
    /// the player did not have `before`.
    pub fn award(&mut self, feats: &[Medal], before: &Progress, after: &Progress) -> Vec<Medal> {
        let had = self.earned(before);
        let earned = self.earned(after);
        self.earned.extend(earned.iter().chain(feats).map(|medal| medal.id().to_owned()));
        self.earned(after).into_iter().filter(|medal| !had.contains(medal)).collect()
    }
}
