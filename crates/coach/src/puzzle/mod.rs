//! Positions with one thing to find: the built-in endgames, the daily one, and a player's own blunders.

mod attempt;
mod stored;

use std::sync::LazyLock;

use engine::{Effort, Engine, Stop};
use records::{ReadOptions, board_string};
use rules::{Game, Position, Side, Square};
use serde::{Deserialize, Serialize};
use storage::Date;

pub use self::attempt::{Attempt, AttemptState};
use self::stored::StoredPuzzle;
use crate::Verdict;

/// The most empty squares from which a person is asked to win against perfect play.
const LONGEST: u16 = 14;
/// Neither a glance nor an evening's work.
const DAILY_EMPTIES: std::ops::RangeInclusive<u16> = 4..=10;
/// A prime larger than any count of puzzles, so that days visit every puzzle before one repeats.
const DAILY_STRIDE: i64 = 1_000_003;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let file = include_bytes!("../../../../assets/puzzles/endgames.obf");
    let records = records::read(file, &ReadOptions::default()).expect("the built-in puzzles are sound").records;
    let puzzle = |record: records::Record| {
        let best = record.move_scores.first()?;
        Some(Puzzle { solution: best.square, score: Some(best.margin), game: record.game })
    };
    records.into_iter().filter_map(puzzle).collect()
});

/// The built-in puzzles, fewest empty squares first.
pub fn puzzles() -> &'static [Puzzle] {
    &PUZZLES
}

/// The puzzle that everyone gets on this date.
pub fn daily_puzzle(date: Date) -> &'static Puzzle {
    let pool: Vec<_> = puzzles().iter().filter(|puzzle| DAILY_EMPTIES.contains(&puzzle.empties())).collect();
    let day = date.duration_since(Date::ZERO).as_hours() / 24;
    pool[(day * DAILY_STRIDE).rem_euclid(pool.len() as i64) as usize]
}

/// A position with one thing to find: a built-in endgame, or one of the player's blunders.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredPuzzle", into = "StoredPuzzle")]
pub struct Puzzle {
    /// Ends in the puzzle's position, in which `solution` is legal. The moves keep count of limited stocks.
    game: Game,
    solution: Square,
    score: Option<i16>,
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Aim {
    /// Play to the end, and win.
    Win,
    /// One move that a review would grade good or best.
    GoodMove,
}

impl Puzzle {
    /// A puzzle, if the solver finds a choice of moves of which exactly one wins.
    pub fn prove(position: &Position, engine: &mut Engine) -> Option<Self> {
        match &engine.analyse(position, Effort::EXACT, &Stop::default())?[..] {
            [best, second, ..] if best.value > 0.0 && second.value <= 0.0 => Some(Self {
                game: Game::from_position(*position),
                solution: best.square,
                score: Some(best.value as i16),
            }),
            _ => None,
        }
    }

    pub(crate) fn from_blunder(game: &Game, verdict: &Verdict) -> Self {
        let mut game = game.clone();
        game.seek(verdict.ply - 1);
        game.forget_undone();
        let threw_a_win = verdict.exact && verdict.before > 0.0 && verdict.after <= 0.0;
        let is_short = verdict.position.board().empties().len() <= LONGEST;
        Self { game, solution: verdict.best, score: (threw_a_win && is_short).then_some(verdict.before as i16) }
    }

    /// Where it begins, with the player to move.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The side that the player takes.
    pub fn side(&self) -> Side {
        self.position().turn().unwrap_or(self.position().due())
    }

    /// The puzzle's grade: more is harder.
    pub fn empties(&self) -> u16 {
        self.position().board().empties().len()
    }

    /// To win where it has a [`score`](Self::score), and otherwise to find a good move.
    pub fn aim(&self) -> Aim {
        if self.score.is_some() { Aim::Win } else { Aim::GoodMove }
    }

    /// The best first move.
    pub fn solution(&self) -> Square {
        self.solution
    }

    /// The margin that perfect play wins by, where the aim is to win.
    pub fn score(&self) -> Option<i16> {
        self.score
    }

    /// The board and the side to move, as OBF writes them. It names the puzzle for good, however the list changes.
    pub fn obf(&self) -> String {
        format!("{} {}", board_string(self.position().board()), if self.side() == Side::Black { 'X' } else { 'O' })
    }
}
