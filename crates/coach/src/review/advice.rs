//! A hint, and why it is good.

use std::cmp::Reverse;

use engine::{Engine, Stop};
use rules::{Goal, Position, Square};
use serde::{Deserialize, Serialize};

use super::{Explanation, Verdict, review_effort};

/// How many other moves a hint is compared with, at a search each.
const RIVALS: usize = 4;

/// The move that a review would call best.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Advice {
    /// Where to play.
    pub square: Square,
    /// Why it beats the most tempting error: what a review would say of that move, had it been played.
    pub explanation: Option<Explanation>,
}

impl Advice {
    /// It searches, so run it off the frame. `None` once the game is over, or if stopped.
    pub fn find(position: &Position, engine: &mut Engine, stop: &Stop) -> Option<Self> {
        let rivals = tempting_moves(position);
        let values = engine.best_and(position, &rivals, review_effort(position.rules()), stop)?;
        let square = values.first()?.square;
        for rival in rivals {
            let verdict = Verdict::from_values(1, position, rival, &values, engine, stop)?;
            if verdict.explanation.is_some() {
                return Some(Self { square, explanation: verdict.explanation });
            }
        }
        Some(Self { square, explanation: None })
    }
}

/// What a beginner looks at first: corners, then big flips; or where the fewest discs win, the opposite.
fn tempting_moves(position: &Position) -> Vec<Square> {
    let greed = |&square: &Square| {
        let flips = position.check(square).map_or(0, |played| played.flips.len());
        (position.rules().size.corners().contains(&square), flips)
    };
    let mut moves: Vec<_> = position.legal_moves().iter().collect();
    match position.rules().goal {
        Goal::Most => moves.sort_by_key(|square| Reverse(greed(square))),
        Goal::Fewest => moves.sort_by_key(greed),
    }
    moves.truncate(RIVALS);
    moves
}
