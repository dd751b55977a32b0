//! Tastes in moves, which tell one opponent from another.

use rules::{BoardSize, Move, Square};
use serde::{Deserialize, Serialize};

/// A bias among the moves that a search finds plausible.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Style {
    /// No bias
    #[default]
    Plain,
    /// Takes corners early, and heads for them
    CornerHunter,
    /// Plays on the edges
    EdgeCrawler,
    /// Flips many discs
    Hoarder,
}

impl Style {
    /// How much the style likes a move, from 0 to 1.
    pub(crate) fn liking(self, played: &Move, size: BoardSize) -> f32 {
        match self {
            Self::Plain => 0.0,
            Self::CornerHunter => match size.corners().map(|corner| corner.distance(played.square)).into_iter().min() {
                Some(0) => 1.0,
                Some(2) => 0.4,
                _ => 0.0,
            },
            Self::EdgeCrawler => f32::from(is_on_edge(played.square, size)),
            Self::Hoarder => (f32::from(played.flips.len() - 1) / f32::from(size.get() / 4)).min(1.0),
        }
    }
}

fn is_on_edge(square: Square, size: BoardSize) -> bool {
    [square.column(), square.row()].into_iter().any(|line| line == 0 || line == size.get() - 1)
}
