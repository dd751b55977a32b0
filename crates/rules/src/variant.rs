//! What two players agree on before a game.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::{BoardSize, Side};

/// How many discs each player may place, beside those on the board at the start.
pub type Stock = NonZeroU16;

/// What wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// The side with more discs at the end wins: the usual game.
    #[default]
    Most,
    /// The side with fewer discs at the end wins: anti-Reversi.
    Fewest,
}

/// A board size and a variant. The default is standard 8×8 Reversi.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    /// 8×8 by default.
    pub size: BoardSize,
    /// Who makes the first move; black by default.
    pub first: Side,
    /// `None` is unlimited.
    pub stock: Option<Stock>,
    /// Whether most discs win, as by default, or fewest.
    pub goal: Goal,
}

impl Default for Rules {
    fn default() -> Self {
        Self { size: BoardSize::STANDARD, first: Side::Black, stock: None, goal: Goal::Most }
    }
}
