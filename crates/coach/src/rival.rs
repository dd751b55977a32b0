//! The Rival: an opponent that sets its strength, between games, by how the player has done on that board.

use engine::Strength;
use rules::BoardSize;
use serde::{Deserialize, Serialize};
use storage::Date;

/// The oldest games make room for new ones.
const KEPT_GAMES: usize = 200;

/// In points: how far the first result moves the rating, and the bounds on all later steps.
const FIRST_STEP: u16 = 200;
const LEAST_STEP: u16 = 40;
const MOST_STEP: u16 = 600;

/// Once results have gone both ways, it takes this many alike to say that the rating is off.
const TELLING_RUN: usize = 3;

/// A player's games against the Rival on one size of board, and the rating that they have led to.
///
/// The rating climbs or falls in growing steps until a result goes the other way. Each such turn halves the step, so it
/// settles where the player wins half the games, and a run of results sets it moving again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    size: BoardSize,
    /// The rating before the oldest game that is kept.
    start: u16,
    step: u16,
    #[serde(default)]
    games: Vec<RivalGame>,
}

/// One game against the Rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RivalGame {
    /// The day that it ended.
    pub date: Date,
    /// How it went for the player.
    pub result: RivalResult,
    /// The player's rating after it, in the points of a [`Strength`].
    pub rating: u16,
}

/// How a game went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RivalResult {
    /// The player won.
    Won,
    /// Neither did.
    Drawn,
    /// The Rival won.
    Lost,
}

impl Rivalry {
    pub(crate) fn new(size: BoardSize, start: Strength) -> Self {
        Self { size, start: start.points(), step: FIRST_STEP, games: Vec::new() }
    }

    /// The board that it is for.
    pub fn size(&self) -> BoardSize {
        self.size
    }

    /// The latest games, oldest first.
    pub fn games(&self) -> &[RivalGame] {
        &self.games
    }

    /// The player's strength. It can lie below the Rival's least, which then stays there through a lucky win.
    pub fn rating(&self) -> u16 {
        self.games.last().map_or(self.start, |game| game.rating)
    }

    /// The rating before the first of the [`games`](Self::games), and after each.
    pub fn ratings(&self) -> Vec<u16> {
        [self.start].into_iter().chain(self.games.iter().map(|game| game.rating)).collect()
    }

    /// The Rival's strength for the next game.
    pub fn strength(&self) -> Strength {
        Strength::nearest(self.rating())
    }

    /// `played` is the Rival's strength in that game, which may have been begun long ago.
    pub(crate) fn finish_game(&mut self, played: Strength, result: RivalResult, date: Date) {
        self.step = self.step_for(result).clamp(LEAST_STEP, MOST_STEP);
        let rating = f32::from(self.rating());
        let expected = 1.0 / (1.0 + 10_f32.powf((f32::from(played.points()) - rating) / 400.0));
        let score = match result {
            RivalResult::Won => 1.0,
            RivalResult::Drawn => 0.5,
            RivalResult::Lost => 0.0,
        };
        let rating = (rating + 2.0 * f32::from(self.step) * (score - expected)).round() as u16;
        self.games.push(RivalGame { date, result, rating: rating.min(Strength::MOST.points()) });
        if let Some(forgotten) = self.games.drain(..self.games.len().saturating_sub(KEPT_GAMES)).next_back() {
            self.start = forgotten.rating;
        }
    }

    fn step_for(&self, result: RivalResult) -> u16 {
        let alike = self.games.iter().rev().take_while(|game| game.result == result).count();
        if self.games.is_empty() {
            self.step
        } else if alike == 0 || result == RivalResult::Drawn {
            self.step / 2
        } else if alike == self.games.len() || alike + 1 >= TELLING_RUN {
            self.step.saturating_add(self.step / 2)
        } else {
            self.step
        }
    }
}
