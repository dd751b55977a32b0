//! The searching half of a review.

use engine::{Effort, Engine, Stop};
use rules::{Board, Game, Goal, Rules, Step};

use super::Verdict;

/// How hard the coach looks at a position under these rules.
pub fn review_effort(rules: Rules) -> Effort {
    // The engine counts the moves that are left. A small stock ends the game on an open board, where solving is slow.
    let squares = Board::start(rules.size).empties().len();
    let never_filled = rules.stock.map_or(0, |stock| squares.saturating_sub(stock.get().saturating_mul(2)));
    let (depth, exact_empties): (u8, u16) = match rules.size.get() {
        // The same depth costs several times as much in these variants.
        ..=8 if rules.goal == Goal::Fewest || never_filled > 0 => (9, 20),
        ..=8 => (12, 20),
        10 => (7, 16),
        12 => (6, 16),
        _ => (5, 16),
    };
    Effort::depth(depth).exact_from(exact_empties.saturating_sub(never_filled))
}

/// Judges a game's moves, the last first, so that each search finds the table filled by the one after it.
///
/// Every `next` is a search, so run it off the frame. It ends early once `stop` is raised.
#[derive(Debug)]
pub struct Reviewer {
    unjudged: Vec<Step>,
    engine: Engine,
    threads: usize,
    stop: Stop,
}

impl Reviewer {
    /// Searches nothing until it is iterated; each search then uses `threads` threads.
    pub fn new(game: &Game, threads: usize, stop: Stop) -> Self {
        Self { unjudged: game.steps().collect(), engine: Engine::new(), threads, stop }
    }
}

impl Iterator for Reviewer {
    type Item = Verdict;

    fn next(&mut self) -> Option<Verdict> {
        let ply = self.unjudged.len();
        let step = self.unjudged.pop().filter(|_| !self.stop.is_stopped())?;
        Verdict::reach(ply, &step.before, step.played.square, self.threads, &mut self.engine, &self.stop)
    }
}
