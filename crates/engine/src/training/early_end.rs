//! Fitting the correction for games whose stocks run out early, by self-play with every stock.

use fastrand::Rng;
use rules::{Position, Rules, Stock};

use super::regression::Regression;
use super::{Trainer, Weights};
use crate::board::{Bits, Cell, Grid, Node, Task, Variant, accelerated, dispatch};
use crate::eval::{EARLY_END_INPUTS, EarlyEnd, Outlook, ReadyWeights, TERMS, counts};
use crate::score::in_discs;

const UNKNOWNS: usize = EARLY_END_INPUTS * TERMS;
const ROUNDS: usize = 7;
const RIDGE: f64 = 20.0;
/// How much the games of the round before still count, so that a round does not only learn to beat that one.
const EARLIER_SHARE: f64 = 0.2;

/// One move in this many is random.
const SLIP_ODDS: u32 = 12;
/// In this share of the games one side grabs discs, as people do and self-play does not.
const GREEDY_SHARE: f32 = 0.4;
/// How much of a label comes from the label that followed, and not from the position's own value.
const LATER_SHARE: f32 = 0.85;
/// Of a game's positions, about this many are learnt from, so that long games do not outweigh short ones.
const SAMPLES_PER_GAME: usize = 24;

impl Trainer {
    /// Its weights, with their correction for stocks fitted afresh, in a few rounds of this many games.
    pub fn fit_early_end(&self, games: u32, seed: u64) -> Weights {
        let (rules, dice) = (self.start.rules(), &mut Rng::with_seed(seed));
        let full_stock = self.start.board().empties().len() / 2;
        let mut early_end = EarlyEnd::default();
        let mut regression = Regression::<UNKNOWNS>::new();
        for _ in 0..ROUNDS {
            for _ in 0..games {
                let start = Position::start(Rules { stock: Stock::new(dice.u16(2..full_stock)), ..rules });
                dispatch(&start, ShortGame { weights: &self.weights, early_end, dice, regression: &mut regression });
            }
            early_end.0.as_flattened_mut().copy_from_slice(&regression.solve(RIDGE));
            regression.fade(EARLIER_SHARE);
        }
        Weights { early_end, ..self.weights.weights().clone() }
    }
}

/// One game, looking one move ahead.
struct ShortGame<'a> {
    weights: &'a ReadyWeights,
    early_end: EarlyEnd,
    dice: &'a mut Rng,
    regression: &'a mut Regression<UNKNOWNS>,
}

/// A position of the game. Values are leads in discs.
struct Step {
    outlook: Outlook,
    best: f32,
    played: f32,
    turn_changes: bool,
}

impl Task for ShortGame<'_> {
    type Output = ();

    fn run<V: Variant>(mut self, start: Node<V>) {
        let (mut next, mut steps) = (start.playable(), Vec::new());
        let greedy_turns = (self.dice.f32() < GREEDY_SHARE).then(|| self.dice.usize(..2));
        while let Some(node) = next {
            let mut moves: Vec<(Cell, f32)> =
                node.moves().cells().map(|cell| (cell, -self.value(node.play(cell)))).collect();
            self.dice.shuffle(&mut moves);
            let best = moves.iter().copied().fold(moves[0], |best, this| if this.1 > best.1 { this } else { best });
            let (cell, played) = if self.dice.u32(..SLIP_ODDS) == 0 {
                moves[0]
            } else if greedy_turns == Some(steps.len() % 2) {
                moves.iter().copied().max_by_key(|&(cell, _)| -node.play(cell).lead()).unwrap_or(best)
            } else {
                best
            };
            let turn_changes = !node.play(cell).moves().is_empty();
            steps.push(Step { outlook: self.outlook(node), best: best.1, played, turn_changes });
            next = node.play(cell).playable();
        }
        self.learn(&steps);
    }
}

impl ShortGame<'_> {
    fn value<V: Variant>(&self, node: Node<V>) -> f32 {
        if !node.moves().is_empty() {
            self.early_end.lead(&self.outlook(node))
        } else if node.pass().moves().is_empty() {
            // A wipe-out is worth the moves that were not needed as well.
            (node.lead() + node.lead().signum() * node.moves_left().cast_signed()) as f32
        } else {
            -self.value(node.pass())
        }
    }

    fn outlook<V: Variant>(&self, node: Node<V>) -> Outlook {
        accelerated!(self.read(node))
    }

    #[inline(always)]
    fn read<V: Variant>(&self, node: Node<V>) -> Outlook {
        let counts = counts(node, node.moves(), node.pass().moves());
        Outlook::new(node, &counts, in_discs(self.weights.weigh(node, &counts)))
    }

    /// Temporal-difference labels, as in the main fit.
    fn learn(&mut self, steps: &[Step]) {
        let mut later: Option<f32> = None;
        for Step { outlook, best, played, turn_changes } in steps.iter().rev() {
            let surprise = later.map_or(0.0, |label| if *turn_changes { -label } else { label } - played);
            let label = best + LATER_SHARE * surprise;
            if self.dice.usize(..steps.len()) < SAMPLES_PER_GAME {
                let terms = std::array::from_fn(|term| outlook.inputs[term / TERMS] * outlook.basis[term % TERMS]);
                self.regression.add(&terms, label - outlook.base);
            }
            later = Some(label);
        }
    }
}
