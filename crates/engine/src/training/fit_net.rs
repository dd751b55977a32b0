//! Fitting the net, by stochastic gradient descent with a step of its own for each row (AdaGrad).

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::descent::{add_scaled, error, hold_out};
use super::games::Sample;
use super::{BadFile, Care, Games, Net, Trainer, calibration, tempo};
use crate::board::{Bits, Cpu, Node, Task, Variant, accelerated, dispatch};
use crate::eval::net::{CORNERS, Inputs, OUTPUT_PARTS, Output, ROW_ONE, Reading, ReadyNet, STAGES, UNITS};
use crate::eval::{Evaluator, Spread, dot};
use crate::score::{DISC, in_discs};

/// One position in this many is kept from the fit, to measure it.
const HELD_OUT: usize = 100;

/// How much of a label comes from the label that followed. A net's own search is true enough to need little more.
const LATER_SHARE: f32 = 0.7;

/// The net works in units of this many discs, so that all its numbers are near 1.
const SCALE: f32 = 16.0;

/// The first steps of a row and of an output.
const ROW_STEP: f32 = 0.12;
const OUTPUT_STEP: f32 = 0.002;
/// The pull of each row towards zero, over one pass.
const RIDGE: f32 = 8.0;
/// A wild label counts for no more than one that is this far off (Huber's loss).
const WORST_MISS: f32 = 12.0 / SCALE;
/// A row that is met less often stays zero, and takes no room in the file.
const LEAST_MET: u32 = 80;
/// A row that fewer than one position in so many reads is rounded to even numbers, or to eights: the page must fetch
/// every row, and a rare one's rounding is seldom felt.
const COARSE_ROWS: [(u32, f32); 2] = [(6000, 8.0), (250, 2.0)];

/// With fewer discs, games repeat the same few positions; with more, they are solved and not judged. Of those, only one
/// in eight is kept.
const WANTED_DISCS: RangeInclusive<u32> = 13..=56;

/// A new net, and how well it did.
#[non_exhaustive]
pub struct NetFit {
    /// With its search errors measured.
    pub net: Net,
    /// How many positions were used, with those that were kept from the fit.
    pub positions: usize,
    /// The root mean square error, in discs, on games that the fit did not see.
    pub error: f32,
}

impl Trainer {
    /// Fits a net afresh, in so many passes over these games, and then measures its errors in searches somewhat deeper
    /// than `care`.
    ///
    /// # Errors
    ///
    /// If the trainer or some games are not for the standard game, or the games do not replay to their end.
    pub fn fit_net(&self, games: &[Games], passes: usize, care: Care, seed: u64) -> Result<NetFit, BadFile> {
        if !self.is_standard() {
            return Err(BadFile::WrongKind("weights for the standard game"));
        }
        dispatch(&self.start, Fitting { games, passes, care, dice: Rng::with_seed(seed) })
    }
}

struct Fitting<'a> {
    games: &'a [Games],
    passes: usize,
    care: Care,
    dice: Rng,
}

impl Task for Fitting<'_> {
    type Output = Result<NetFit, BadFile>;

    fn run<V: Variant>(mut self, start: Node<V>) -> Self::Output {
        let mut samples = Games::samples(self.games, start, LATER_SHARE)?;
        samples.retain(|sample| WANTED_DISCS.contains(&(sample.own | sample.other).count()) || self.dice.u8(..8) == 0);
        let positions = samples.len();
        let (seen, unseen) = hold_out(&mut samples, HELD_OUT);
        let (cpu, dice, passes) = (start.variant.cpu(), &mut self.dice, self.passes);
        let model = accelerated!(cpu => Model::fitted(start, seen, passes, dice));
        let mut net = model.rounded();
        let ready = ReadyNet::new(&net);
        let error = error(unseen, |sample| in_discs(Evaluator::Net(&ready).evaluate(sample.node(start))));
        let lacking = tempo::measure(Evaluator::Net(&ready), start, unseen);
        net.outputs.iter_mut().zip(lacking).for_each(|(output, lacking)| output.bias += lacking as i16);
        net.spread =
            calibration::measure(Evaluator::Net(&ReadyNet::new(&net)), start, unseen, self.care, &mut self.dice);
        Ok(NetFit { net, positions, error })
    }
}

type Units = [f32; UNITS];

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row(Units);

/// How one row learns.
#[derive(Clone, Copy)]
struct Pace {
    /// The sum of its squared gradients so far.
    travelled: f32,
    /// The ridge penalty, spread over all the row's samples.
    decay: f32,
    /// What its numbers will be rounded to.
    grain: f32,
}

#[derive(Clone, Copy)]
struct StageOutput {
    plain: Units,
    rectified: Units,
    bias: f32,
}

struct Model {
    rows: Vec<Row>,
    paces: Vec<Pace>,
    outputs: [StageOutput; STAGES],
}

impl Model {
    /// The steps shrink evenly to nothing.
    #[inline(always)]
    fn fitted<V: Variant>(start: Node<V>, samples: &mut [Sample<V::Bits>], passes: usize, dice: &mut Rng) -> Self {
        let mut met = vec![0; Inputs::get().slots.count];
        for sample in &*samples {
            let reading = read_slots(start, sample);
            for &slot in (0..CORNERS).flat_map(|corner| reading.corner(corner)).flatten() {
                met[slot as usize] += 1;
            }
            met[reading.stage as usize] += LEAST_MET;
            met[reading.mobility as usize] += CORNERS as u32;
        }
        let (mut model, total) = (Self::untrained(&met, samples.len() as u32, dice), passes * samples.len());
        for pass in 0..passes {
            dice.shuffle(samples);
            // Each sample is read one step early, so that its rows are in the cache by the time they are needed.
            let mut waiting: Option<(Reading, f32)> = None;
            for (index, sample) in samples.iter().enumerate() {
                let next = read_slots(start, sample);
                model.prefetch(start.variant.cpu(), &next);
                if let Some((reading, label)) = waiting.replace((next, sample.label / SCALE)) {
                    model.learn(&reading, label, 1.0 - (pass * samples.len() + index) as f32 / total as f32);
                }
            }
        }
        model
    }

    fn untrained(met: &[u32], positions: u32, dice: &mut Rng) -> Self {
        let mut noise = |size: f32| -> Units { std::array::from_fn(|_| size * (2.0 * dice.f32() - 1.0)) };
        let output = StageOutput { plain: noise(0.07), rectified: noise(0.07), bias: 0.0 };
        let row = |(slot, &met): (usize, &u32)| match (slot, met) {
            // So that every unit starts above zero, where it learns.
            (..STAGES, _) => Row([0.2; UNITS]),
            (_, ..1000) => Row([0.0; UNITS]),
            _ => Row(noise(0.02)),
        };
        let pace = |&met: &u32| Pace {
            travelled: if met < LEAST_MET { f32::INFINITY } else { 0.01 },
            decay: RIDGE / (met + 1) as f32,
            grain: COARSE_ROWS.iter().find(|(rarity, _)| met < positions / rarity).map_or(1.0, |&(_, grain)| grain),
        };
        let rows = met.iter().enumerate().map(row).collect();
        Self { rows, paces: met.iter().map(pace).collect(), outputs: [output; STAGES] }
    }

    #[inline(always)]
    fn prefetch(&self, cpu: impl Cpu, reading: &Reading) {
        for corner in 0..CORNERS {
            for slots in reading.corner(corner) {
                for &slot in slots {
                    let Row(row) = &self.rows[slot as usize];
                    cpu.prefetch(&row[0]);
                    cpu.prefetch(&row[UNITS / 2]);
                    cpu.prefetch(&self.paces[slot as usize]);
                }
            }
        }
    }

    #[inline(always)]
    fn learn(&mut self, reading: &Reading, label: f32, rate: f32) {
        let mut shared = self.rows[reading.stage as usize].0;
        add_scaled(&mut shared, &self.rows[reading.mobility as usize].0, 1.0);
        let (mut sums, mut plain, mut rectified) = ([shared; CORNERS], [0.0; UNITS], [0.0; UNITS]);
        for (corner, sum) in sums.iter_mut().enumerate() {
            let mut total = shared;
            for slots in reading.corner(corner) {
                for &slot in slots {
                    add_scaled(&mut total, &self.rows[slot as usize].0, 1.0);
                }
            }
            *sum = total;
            for unit in 0..UNITS {
                plain[unit] += sum[unit];
                rectified[unit] += if sum[unit] > 0.0 { sum[unit] } else { 0.0 };
            }
        }
        let output = self.outputs[reading.stage as usize];
        let value = output.bias + product(&plain, &output.plain) + product(&rectified, &output.rectified);
        let miss = (label - value).clamp(-WORST_MISS, WORST_MISS);

        let (learning, step) = (&mut self.outputs[reading.stage as usize], OUTPUT_STEP * rate * miss);
        add_scaled(&mut learning.plain, &plain, step / 4.0);
        add_scaled(&mut learning.rectified, &rectified, step / 4.0);
        learning.bias += step;

        let mut shared = [0.0; UNITS];
        for (corner, sum) in sums.iter().enumerate() {
            let mut gradient = [0.0; UNITS];
            for unit in 0..UNITS {
                gradient[unit] =
                    miss * (output.plain[unit] + if sum[unit] > 0.0 { output.rectified[unit] } else { 0.0 });
            }
            for slots in reading.corner(corner) {
                self.descend(slots, &gradient, rate);
            }
            add_scaled(&mut shared, &gradient, 1.0);
        }
        self.descend(&[reading.stage, reading.mobility], &shared, rate);
    }

    #[inline(always)]
    fn descend(&mut self, slots: &[u32], gradient: &Units, rate: f32) {
        let squared = product(gradient, gradient) / UNITS as f32;
        for &slot in slots {
            let (pace, Row(row)) = (&mut self.paces[slot as usize], &mut self.rows[slot as usize]);
            pace.travelled += squared;
            let step = ROW_STEP * rate / pace.travelled.sqrt();
            let mut moved = [0.0; UNITS];
            add_scaled(&mut moved, row, 1.0 - step * pace.decay);
            add_scaled(&mut moved, gradient, step);
            *row = moved;
        }
    }

    fn rounded(&self) -> Net {
        let weight = |weight: f32| (weight * SCALE * OUTPUT_PARTS as f32 / ROW_ONE).round() as i16;
        let outputs = self.outputs.map(|StageOutput { plain, rectified, bias }| Output {
            plain: plain.map(weight),
            rectified: rectified.map(weight),
            bias: (bias * SCALE * DISC as f32).round() as i16,
        });
        let round = |(Row(row), Pace { grain, .. }): (&Row, &Pace)| {
            row.map(|weight| ((weight * ROW_ONE / grain).round() * grain) as i8)
        };
        let rows = self.rows.iter().zip(&self.paces).map(round).collect();
        Net { spread: Spread::default(), outputs, rows }
    }
}

/// A sample's reading, with slots in place of its entries.
#[inline(always)]
fn read_slots<V: Variant>(start: Node<V>, sample: &Sample<V::Bits>) -> Reading {
    let (node, inputs) = (sample.node(start), Inputs::get());
    let word = |bits: V::Bits| bits.words()[0];
    inputs
        .read([word(node.own), word(node.other)], [word(node.moves()), word(node.pass().moves())])
        .in_slots(&inputs.slots)
}

#[inline(always)]
fn product(a: &Units, b: &Units) -> f32 {
    a.as_chunks().0.iter().zip(b.as_chunks().0).map(|(a, b)| dot(a, b)).sum()
}
