//! The review of a game, which fills in as its verdicts arrive.

mod accuracy;
mod advice;
mod effort;
mod explanation;
mod fork;
mod grade;
mod reason;
mod reviewer;
mod shapes;
mod verdict;

use rules::{Game, Side};

pub use self::advice::Advice;
pub use self::effort::{analysis_efforts, review_effort};
pub use self::explanation::Explanation;
pub use self::grade::Grade;
pub use self::reason::{Cause, Reason};
pub use self::reviewer::Reviewer;
pub use self::shapes::stable_discs;
pub use self::verdict::{Retry, Verdict};
use crate::Puzzle;

const TURNING_POINTS: usize = 3;

/// The verdicts on a game's moves. Every answer covers the verdicts that are in so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    game: Game,
    verdicts: Vec<Option<Verdict>>,
}

impl Review {
    /// An empty review of the moves on the board.
    pub fn new(game: &Game) -> Self {
        let mut game = game.clone();
        game.forget_undone();
        Self { verdicts: vec![None; game.moves().len()], game }
    }

    /// Takes in what a [`Reviewer`] of the same game found.
    pub fn add(&mut self, verdict: Verdict) {
        if let Some(place) = verdict.ply.checked_sub(1).and_then(|index| self.verdicts.get_mut(index)) {
            *place = Some(verdict);
        }
    }

    /// The game under review, without its undone moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Whether every move has its verdict.
    pub fn is_complete(&self) -> bool {
        self.verdicts.iter().all(Option::is_some)
    }

    /// The verdict on a move, counted from 1.
    pub fn verdict(&self, ply: usize) -> Option<&Verdict> {
        self.verdicts.get(ply.checked_sub(1)?)?.as_ref()
    }

    /// In the order played.
    pub fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().flatten()
    }

    /// By how many discs `side` stood better: at the start, and then after each move.
    pub fn graph(&self, side: Side) -> Vec<Option<f32>> {
        let seen = |verdict: &Verdict, value: f32| if verdict.side == side { value } else { -value };
        let start = self.verdict(1).map(|first| seen(first, first.before));
        let after = self.verdicts.iter().map(|verdict| verdict.as_ref().map(|verdict| seen(verdict, verdict.after)));
        [start].into_iter().chain(after).collect()
    }

    /// From 0 to 100, over the moves where the side had a choice. `None` if it had none.
    /// Random moves score about 33 on every board.
    pub fn accuracy(&self, side: Side) -> Option<f32> {
        accuracy::over(self.verdicts().filter(|verdict| verdict.side == side && !verdict.is_forced()))
    }

    /// The three errors that did most to change who would win, in the order played. A clean game has fewer.
    pub fn turning_points(&self) -> Vec<&Verdict> {
        let mut slips: Vec<_> = self.verdicts().filter(|verdict| verdict.grade >= Grade::Inaccuracy).collect();
        slips.sort_by(|a, b| b.swing().total_cmp(&a.swing()));
        slips.truncate(TURNING_POINTS);
        slips.sort_by_key(|verdict| verdict.ply);
        slips
    }

    /// This side's blunders, to be tried again another day.
    pub fn blunders(&self, side: Side) -> Vec<Puzzle> {
        self.blunders_after(side, 0)
    }

    /// The same, less those among the game's first `given` moves.
    pub fn blunders_after(&self, side: Side, given: usize) -> Vec<Puzzle> {
        let own = self.verdicts().filter(|verdict| verdict.side == side && verdict.ply > given);
        own.filter(|verdict| verdict.grade == Grade::Blunder)
            .map(|verdict| Puzzle::from_blunder(&self.game, verdict))
            .collect()
    }
}
