//! Making [`Weights`] from nothing: play games with the weights so far, fit new ones to those games, and repeat.
//!
//! Every step repeats exactly from its seed.

mod calibration;
mod descent;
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
pub use crate::eval::Weights;
pub use crate::eval::net::Net;
use crate::eval::net::ReadyNet;
use crate::eval::{Evaluator, Foresight, ReadyWeights};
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
    weights: ReadyWeights,
    net: Option<ReadyNet>,
    start: Position,
}

impl Trainer {
    /// A trainer for the size and goal that the weights are for.
    pub fn new(weights: Weights) -> Self {
        let start = Position::start(Rules { size: weights.size, goal: weights.goal, ..Rules::default() });
        Self { weights: ReadyWeights::new(weights), net: None, start }
    }

    /// The same trainer, playing with a net wherever that applies.
    #[must_use]
    pub fn with_net(self, net: &Net) -> Self {
        Self { net: self.is_standard().then(|| ReadyNet::new(net)), ..self }
    }

    fn is_standard(&self) -> bool {
        self.start.rules() == Rules::default()
    }

    fn evaluator(&self) -> Evaluator<'_> {
        self.net.as_ref().map_or(Evaluator::Linear(&self.weights, Foresight::Short), Evaluator::Net)
    }
}
