//! Making [`Weights`] from nothing: play games with the weights so far, fit new ones to those games, and repeat.
//!
//! Every step repeats exactly from its seed.

mod calibration;
mod early_end;
mod fit;
mod fit_net;
mod games;
mod regression;
mod self_play;
mod tempo;

pub use fit::Fit;
pub use fit_net::NetFit;
pub use games::Games;
use rules::{Position, Rules};

pub use crate::book::book_lines;
use crate::eval::Evaluator;
pub use crate::eval::Weights;
pub use crate::eval::net::Net;
pub use crate::header::BadFile;
pub use crate::openings::balanced_lines;

/// How well self-play is played, and so how good its labels are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Care {
    /// How many moves ahead each search looks.
    pub depth: u8,
    /// The number of empty squares from which play is perfect.
    pub exact_from: u16,
}

/// Plays and learns with one set of weights.
pub struct Trainer {
    evaluator: Evaluator,
    start: Position,
}

impl Trainer {
    /// A trainer for the size and goal that the weights are for.
    pub fn new(weights: Weights) -> Self {
        let start = Position::start(Rules { size: weights.size, goal: weights.goal, ..Rules::default() });
        Self { evaluator: Evaluator::new(weights), start }
    }

    /// The same trainer, playing with a net wherever that applies.
    #[must_use]
    pub fn with_net(self, net: &Net) -> Self {
        Self { evaluator: self.evaluator.with_net(net), ..self }
    }
}
