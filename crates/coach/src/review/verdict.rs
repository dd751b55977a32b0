//! What the coach makes of one move.

use engine::{Engine, MoveValue, Stop};
use rules::{Position, Side, Square};
use serde::{Deserialize, Serialize};

use super::grade::standard_discs;
use super::{Grade, Reason, reason, review_effort};
use crate::lines;

/// The loss, in discs of the 8×8 board, that halves a move's accuracy.
const HALVING_LOSS: f32 = 5.0;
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
    pub fn reach(
        ply: usize,
        position: &Position,
        played: Square,
        threads: usize,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Option<Self> {
        let (side, effort) = (position.turn()?, review_effort(position.rules()).threads(threads));
        let actual = engine.value_of(position, played, effort, stop)?;
        let is_better = |best: &MoveValue| best.square != played && best.value > actual.value;
        let best = Some(engine.best(position, effort, stop)?).filter(is_better).unwrap_or_else(|| actual.clone());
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
        };
        if verdict.grade >= Grade::Inaccuracy {
            let length = if exact { usize::MAX } else { reason::HORIZON };
            for line in [&mut verdict.best_line, &mut verdict.played_line] {
                *line = lines::extend(position, std::mem::take(line), length, effort, engine, stop)?;
            }
            verdict.reason = Reason::find(&verdict);
        }
        Some(verdict)
    }

    /// The discs that the move gave away; never negative.
    pub fn loss(&self) -> f32 {
        self.before - self.after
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

    pub(super) fn accuracy(&self) -> f32 {
        100.0 * (-standard_discs(self.loss(), self.position.board().size()) / HALVING_LOSS).exp2()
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
