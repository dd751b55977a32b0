//! What the coach makes of one move.

use engine::{Engine, MoveValue, Stop};
use rules::{Position, Side, Square};
use serde::{Deserialize, Serialize};

use super::effort::glance_effort;
use super::fork::HORIZON;
use super::grade::standard_discs;
use super::{Explanation, Grade, Reason, accuracy, review_effort};
use crate::lines;

/// The estimated lead that counts as three quarters of a win.
const FAIR_LEAD: f32 = 10.0;

/// Values are the final margin that the mover can expect, in discs: positive wins, under either goal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// From 1, passes not counted.
    pub ply: usize,
    /// Before the move.
    pub position: Position,
    /// Who made the move.
    pub side: Side,
    /// The move that is judged.
    pub played: Square,
    /// The move played, if none was better.
    pub best: Square,
    /// The value of the best move.
    pub before: f32,
    /// The value of the move played.
    pub after: f32,
    /// Whether both values are the result of perfect play.
    pub exact: bool,
    /// By the discs lost, and by whether the result changed.
    pub grade: Grade,
    /// The play that the engine expects, from the best move on.
    pub best_line: Vec<Square>,
    /// The play that the engine expects, from the move played on.
    pub played_line: Vec<Square>,
    /// Only for an inaccuracy or worse, and only where the two lines bear it out.
    pub reason: Option<Reason>,
    /// Like [`reason`](Self::reason), but of many more kinds, and so found far more often.
    pub explanation: Option<Explanation>,
    /// What a move picked at random here would lose, on average.
    #[serde(default)]
    pub(super) blind_loss: f32,
}

/// How a second try compares with the move played in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Retry {
    /// The best move, or one that is graded as well.
    Best,
    /// Of a better grade, though not the best.
    Better,
    /// Another move, of the same grade or a worse one.
    NoBetter,
    /// The move that was played in the game.
    SameMove,
}

impl Verdict {
    /// Judges the move that was played as number `ply`. It searches, so run it off the frame.
    /// `None` if the move is illegal, or if stopped.
    ///
    /// The verdict depends on the position and the move alone, whatever the threads or the engine's earlier searches.
    pub fn reach(
        ply: usize,
        position: &Position,
        played: Square,
        threads: usize,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Option<Self> {
        let values = engine.best_and(position, &[played], review_effort(position.rules()).threads(threads), stop)?;
        let mut verdict = Self::from_values(ply, position, played, &values, engine, stop)?;
        let glance = engine.analyse(position, glance_effort(position.rules()), stop)?;
        verdict.blind_loss = accuracy::blind_loss(&verdict, &glance);
        Some(verdict)
    }

    /// All but the blind loss, from values at the review's effort: the best move's first, and that of `played`.
    pub(super) fn from_values(
        ply: usize,
        position: &Position,
        played: Square,
        values: &[MoveValue],
        engine: &mut Engine,
        stop: &Stop,
    ) -> Option<Self> {
        let (side, effort) = (position.turn()?, review_effort(position.rules()));
        let actual = values.iter().find(|value| value.square == played)?.clone();
        let best = values.first().filter(|best| best.value > actual.value).unwrap_or(&actual).clone();
        let exact = best.exact && actual.exact;
        let mut verdict = Self {
            ply,
            position: *position,
            side,
            played,
            best: best.square,
            before: best.value,
            after: actual.value,
            exact,
            grade: Grade::of(best.value, actual.value, exact, position.board().size()),
            best_line: best.line,
            played_line: actual.line,
            reason: None,
            explanation: None,
            blind_loss: 0.0,
        };
        if verdict.grade >= Grade::Inaccuracy {
            let length = if exact { usize::MAX } else { HORIZON };
            for line in [&mut verdict.best_line, &mut verdict.played_line] {
                *line = lines::extend(position, std::mem::take(line), length, effort, engine, stop)?;
            }
            verdict.reason = Reason::find(&verdict);
            verdict.explanation = Explanation::find(position, &verdict.played_line, &verdict.best_line, exact);
        }
        Some(verdict)
    }

    /// The discs that the move gave away; never negative.
    pub fn loss(&self) -> f32 {
        self.before - self.after
    }

    /// The loss to show, in whole discs: 0 for a move that is graded best, and at least 1 for any other.
    pub fn cost(&self) -> u16 {
        if self.grade == Grade::Best { 0 } else { (self.loss().round() as u16).max(1) }
    }

    /// Whether there was no other move.
    pub fn is_forced(&self) -> bool {
        self.position.legal_moves().len() == 1
    }

    /// Judges another move in the same position. It searches, so run it off the frame.
    /// `None` if the move is illegal, or if stopped.
    pub fn retry(&self, square: Square, engine: &mut Engine, stop: &Stop) -> Option<Retry> {
        if square == self.played {
            return Some(Retry::SameMove);
        }
        if square == self.best {
            return Some(Retry::Best);
        }
        let tried = engine.value_of(&self.position, square, review_effort(self.position.rules()), stop)?;
        Some(match Grade::of(self.before, tried.value, self.exact, self.position.board().size()) {
            Grade::Best => Retry::Best,
            grade if grade < self.grade => Retry::Better,
            _ => Retry::NoBetter,
        })
    }

    /// How far the mover's prospects fell, where a sure win is 1 and a sure loss -1.
    pub(super) fn swing(&self) -> f32 {
        let prospects = |value: f32| {
            let likely = (standard_discs(value, self.position.board().size()) / FAIR_LEAD).tanh();
            let certain = f32::from(value > 0.0) - f32::from(value < 0.0);
            if self.exact { (likely + certain) / 2.0 } else { likely }
        };
        prospects(self.before) - prospects(self.after)
    }
}

impl Retry {
    /// Every result, in the order declared.
    pub const ALL: [Self; 4] = [Self::Best, Self::Better, Self::NoBetter, Self::SameMove];

    /// The message key of what to tell the player.
    pub fn key(self) -> &'static str {
        ["retry-best", "retry-better", "retry-no-better", "retry-same-move"][self as usize]
    }
}
