//! The searching half of a review.

use engine::{Engine, Stop};
use rules::{Game, Step};

use super::Verdict;

/// Judges a game's moves, the last first.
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
    /// Searches nothing until it is iterated; each verdict then uses up to `threads` threads.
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
