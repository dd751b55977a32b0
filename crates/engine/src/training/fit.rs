//! Least squares with a ridge penalty, by stochastic gradient descent.

use fastrand::Rng;
use rules::BoardSize;

use super::descent::{add_scaled, error, hold_out};
use super::games::Sample;
use super::{BadFile, Care, Games, Trainer, Weights, calibration};
use crate::board::{Bits, Node, Task, Variant, accelerated, dispatch};
use crate::eval::{COUNTS, Curve, LANES, Layout, Phase, TERMS, counts, dot};

/// One position in this many is kept from the fit, to measure it.
const HELD_OUT: usize = 50;

/// A label looks ahead over about one of this many stretches of a game, but on a large board no further than on 8×8:
/// a longer look adds more luck than knowledge.
const STRETCHES_PER_GAME: f32 = 5.0;

const EPOCHS: usize = 3;

/// The first step of a rare pattern's weight, and the number of samples beyond which a pattern is no longer rare.
const PATTERN_STEP: f32 = 0.01;
const RARE: f32 = 500.0;

/// The first step of a count's weight, were the count about 1.
const COUNT_STEP: f64 = 0.0003;

/// For each square of the board: the pull of each weight towards zero, and the largest miss that counts in full.
const RIDGE: f32 = 0.4;
const WORST_MISS: f32 = 0.3;

/// New weights, and how well they did.
#[non_exhaustive]
pub struct Fit {
    /// For the trainer's size and goal, with their search errors measured.
    pub weights: Weights,
    /// How many positions the games held, with those that were kept from the fit.
    pub positions: usize,
    /// The root mean square error, in discs, on games that the fit did not see.
    pub error: f32,
}

impl Trainer {
    /// Fits weights afresh to these games, and then measures their errors in searches somewhat deeper than `care`.
    ///
    /// # Errors
    ///
    /// If some games are for another size or goal, or do not replay to their end.
    pub fn fit(&self, games: &[Games], care: Care, seed: u64) -> Result<Fit, BadFile> {
        dispatch(&self.start, Fitting { games, care, dice: Rng::with_seed(seed) })
    }
}

struct Fitting<'a> {
    games: &'a [Games],
    care: Care,
    dice: Rng,
}

impl Task for Fitting<'_> {
    type Output = Result<Fit, BadFile>;

    fn run<V: Variant>(mut self, start: Node<V>) -> Self::Output {
        let squares = f32::from(start.variant.size().min(BoardSize::STANDARD).area());
        let mut samples = Games::samples(self.games, start, 1.0 - STRETCHES_PER_GAME / squares)?;
        let positions = samples.len();
        let (seen, unseen) = hold_out(&mut samples, HELD_OUT);
        self.dice.shuffle(seen);
        let model = Model::fitted(start, seen);
        let mut weights = model.weights();
        let trainer = Trainer::new(weights.clone());
        weights.spread = calibration::measure(trainer.evaluator(), start, unseen, self.care, &mut self.dice);
        Ok(Fit { weights, positions, error: error(unseen, |sample| model.predict(&model.read(sample))) })
    }
}

/// What the evaluation reads from a position.
struct Reading {
    slots: [usize; LANES],
    counts: [f32; COUNTS],
    basis: Curve,
}

/// How one weight learns.
#[derive(Clone, Copy, Default)]
struct Pace {
    step: f32,
    /// The ridge penalty, spread over all the weight's samples.
    decay: f32,
}

struct Model<V: Variant> {
    start: Node<V>,
    layout: &'static Layout,
    bases: Vec<Curve>,
    patterns: Vec<Curve>,
    paces: Vec<Pace>,
    counts: [Curve; COUNTS],
    count_steps: [f32; COUNTS],
}

impl<V: Variant> Model<V> {
    fn fitted(start: Node<V>, samples: &[Sample<V::Bits>]) -> Self {
        let size = start.variant.size();
        let (layout, bases) = (Layout::of(size), Phase::all(size).map(|phase| phase.basis(size)).collect());
        let patterns = vec![[0.0; TERMS]; layout.slots.count];
        let (counts, count_steps) = ([[0.0; TERMS]; COUNTS], [0.0; COUNTS]);
        let blank = Self { start, layout, bases, patterns, paces: Vec::new(), counts, count_steps };
        accelerated!(blank.descend(start, samples))
    }

    /// A weight that is met often takes small steps.
    #[inline(always)]
    fn set_paces(&mut self, samples: &[Sample<V::Bits>]) {
        let (mut met, mut squares) = (vec![0_u32; self.patterns.len()], [0.0_f64; COUNTS]);
        for sample in samples {
            let reading = self.read(sample);
            reading.slots.iter().for_each(|&slot| met[slot] += 1);
            squares.iter_mut().zip(reading.counts).for_each(|(sum, count)| *sum += f64::from(count * count));
        }
        let ridge = RIDGE * f32::from(self.start.variant.size().area());
        let pace = |met: u32| {
            let step = PATTERN_STEP / (1.0 + met as f32 / RARE).sqrt();
            Pace { step, decay: (step * ridge / met.max(1) as f32).min(0.5) }
        };
        self.paces = met.into_iter().map(pace).collect();
        self.paces[0] = Pace::default();
        self.count_steps = squares.map(|sum| (COUNT_STEP / (sum / samples.len().max(1) as f64 + 0.1)) as f32);
    }

    #[inline(always)]
    fn read(&self, sample: &Sample<V::Bits>) -> Reading {
        let node = sample.node(self.start);
        let mut slots = [0; LANES];
        for (slot, entry) in slots.iter_mut().zip(self.layout.entries(node.own, node.other)) {
            *slot = self.layout.slots.of_entry[entry] as usize;
        }
        let counts = counts(node, node.moves(), node.pass().moves()).map(|count| count as f32);
        Reading { slots, counts, basis: self.bases[Phase::of(node.empties().count()).0] }
    }

    #[inline(always)]
    fn predict(&self, reading: &Reading) -> f32 {
        let mut sum = [0.0; TERMS];
        for &slot in &reading.slots {
            add_scaled(&mut sum, &self.patterns[slot], 1.0);
        }
        for (curve, count) in self.counts.iter().zip(reading.counts) {
            add_scaled(&mut sum, curve, count);
        }
        dot(&sum, &reading.basis)
    }

    /// The steps shrink evenly to nothing.
    #[inline(always)]
    fn descend(mut self, _: Node<V>, samples: &[Sample<V::Bits>]) -> Self {
        self.set_paces(samples);
        let total = EPOCHS * samples.len();
        for (done, sample) in samples.iter().cycle().take(total).enumerate() {
            self.learn(sample, 1.0 - done as f32 / total as f32);
        }
        self
    }

    #[inline(always)]
    fn learn(&mut self, sample: &Sample<V::Bits>, rate: f32) {
        let reading = self.read(sample);
        // A wild label counts for no more than a fairly bad one (Huber's loss).
        let most = WORST_MISS * f32::from(self.start.variant.size().area());
        let miss = rate * (sample.label - self.predict(&reading)).clamp(-most, most);
        let (patterns, paces) = (&mut self.patterns[..], &self.paces[..]);
        for &slot in &reading.slots {
            let (Pace { step, decay }, mut curve) = (paces[slot], patterns[slot]);
            add_scaled(&mut curve, &patterns[slot], -rate * decay);
            add_scaled(&mut curve, &reading.basis, miss * step);
            patterns[slot] = curve;
        }
        for index in 0..COUNTS {
            add_scaled(&mut self.counts[index], &reading.basis, miss * self.count_steps[index] * reading.counts[index]);
        }
    }

    fn weights(&self) -> Weights {
        let blank = Weights::blank(self.start.variant.size(), self.start.variant.goal());
        let patterns =
            self.patterns.iter().map(|curve| curve.map(|term| (term / blank.grain()).round() as i16)).collect();
        Weights { counts: self.counts, patterns, ..blank }
    }
}
