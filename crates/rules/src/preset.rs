//! The three games on the menu.

use serde::{Deserialize, Serialize};

use crate::{BoardSize, Rules, Side, Stock};

/// A named set of rules. The game pairs each with the theme of the same name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Preset {
    /// 16×16, white first
    OnePiece,
    /// 8×8, black first
    #[default]
    Classic,
    /// 8×8, black first, 30 discs each
    RedBlue,
}

impl Preset {
    /// Every preset, in the menu's order.
    pub const ALL: &[Self] = &[Self::OnePiece, Self::Classic, Self::RedBlue];

    /// As `--preset` spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::OnePiece => "one-piece",
            Self::Classic => "classic",
            Self::RedBlue => "red-blue",
        }
    }

    /// The size and variant that the name stands for.
    pub fn rules(self) -> Rules {
        let standard = Rules::default();
        match self {
            Self::OnePiece => Rules { size: BoardSize::LARGEST, first: Side::White, ..standard },
            Self::Classic => standard,
            Self::RedBlue => Rules { stock: Stock::new(30), ..standard },
        }
    }
}
