//! What a caller may say about how a level plays.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Style;

/// Settings for [`Engine::best_move`](crate::Engine::best_move). By default games vary, each level keeps its own
/// time, and the top levels use every core.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    pub(crate) seed: Option<u64>,
    pub(crate) movetime: Option<Duration>,
    pub(crate) budget: Option<Duration>,
    pub(crate) threads: Option<usize>,
    pub(crate) style: Style,
    pub(crate) without_book: bool,
}

impl Options {
    /// Makes every chance repeat. Without a [`movetime`](Self::movetime), the search then uses one thread and a node
    /// limit, so that one position and seed always give one move.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// The longest that a move may take, in place of the level's own limit.
    #[must_use]
    pub fn movetime(self, movetime: Duration) -> Self {
        Self { movetime: Some(movetime), ..self }
    }

    /// Cuts short a search that would take longer, even one that should repeat. It makes no search longer.
    #[must_use]
    pub fn within(self, budget: Duration) -> Self {
        Self { budget: Some(budget), ..self }
    }

    /// The most threads that a search may use.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// A taste in moves, for the levels from `casual` up.
    #[must_use]
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Whether `master` and `champion` may play from the opening book, as they do by default.
    #[must_use]
    pub fn book(self, book: bool) -> Self {
        Self { without_book: !book, ..self }
    }
}
