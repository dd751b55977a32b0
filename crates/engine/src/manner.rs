//! How the levels that search differ: how far they look, and how loosely they choose.

use std::time::Duration;

use fastrand::Rng;
use rules::{BoardSize, Goal, Position, Square};

use crate::score::{DISC, Score};
use crate::search::Plan;
use crate::stocks::{affordable_to_solve, openness, spare_squares, usualness};
use crate::{Level, MoveValue, Style, chance};

/// A move this many times the sloppiness behind the best is no longer plausible.
const PLAUSIBLE: f32 = 3.0;

/// A level's way of playing one position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Manner {
    depth: u8,
    exact_from: u16,
    /// The loss, in discs, that makes a move e times less likely.
    sloppiness: f32,
    /// The most discs that it gives up for a move that its style likes.
    indulgence: f32,
    style: Style,
    pub(crate) movetime: Duration,
    /// Stands in for the clock when a game has to repeat.
    pub(crate) nodes: u64,
}

impl Manner {
    pub(crate) fn new(level: Level, style: Style, position: &Position) -> Self {
        let size = position.rules().size;
        let large = size > BoardSize::STANDARD;
        // On a large board a disc counts for less, so it takes more to err as often. But where fewest wins, good and
        // bad moves lie close together until late in the game.
        let [casual, club, expert, master] = match position.rules().goal {
            Goal::Most if large => [9.0, 6.2, 4.3, 1.9],
            Goal::Most => [4.0, 2.0, 1.0, 0.4],
            Goal::Fewest => [if large { 2.0 } else { 4.0 }, 0.6, 0.4, 0.2],
        };
        let (depth, exact_from, sloppiness) = match level {
            Level::Novice | Level::Greedy | Level::Blocker | Level::Casual => (1, 0, casual),
            Level::Club => (2, 6, club),
            Level::Expert => (if large { 3 } else { 4 }, 10, expert),
            Level::Master => (if large { 4 } else { 7 }, 14, master),
            // Looser in the opening only, so that its games differ.
            Level::Champion => {
                (u8::MAX, 0, if size.area() - position.board().empties().len() < 10 { 0.2 } else { 0.0 })
            }
        };
        // Where today's discs decide, moves differ by far less than where one of them can lose a corner.
        let usual = usualness(openness(spare_squares(position).into(), size));
        let sloppiness = sloppiness * usual.max(if large { 0.02 } else { 0.05 });
        // The evaluation has seldom seen an ending with so many corners on one side, and misjudges it.
        let exact_from = match level {
            Level::Club if corners_against(position) >= 3 => 12,
            Level::Expert if corners_against(position) >= 3 => 14,
            _ => exact_from,
        };
        let exact_from = affordable_to_solve(exact_from, position);
        let indulgence = if style == Style::Plain { 0.0 } else { 3.0 + 2.0 * sloppiness };
        let (millis, nodes) = if large { (3000, 4_000_000) } else { (1500, 10_000_000) };
        Self { depth, exact_from, sloppiness, indulgence, style, movetime: Duration::from_millis(millis), nodes }
    }

    pub(crate) fn plan(self, threads: usize) -> Plan {
        Plan { depth: self.depth, exact_from: self.exact_from, margin: (self.margin() * DISC as f32) as Score, threads }
    }

    /// How far behind the best a move may be, in discs, and still be played.
    fn margin(self) -> f32 {
        PLAUSIBLE * self.sloppiness + self.indulgence
    }

    pub(crate) fn plays_only_the_best(self) -> bool {
        self.margin() == 0.0
    }

    /// Chooses among the moves that its plan has valued. It never throws away a result that it knows to be sure.
    pub(crate) fn choose(self, position: &Position, values: &[MoveValue], dice: &mut Rng) -> Option<Square> {
        let best = values.first()?;
        let keeps_result =
            |this: &&MoveValue| !best.exact || this.value.partial_cmp(&0.0) == best.value.partial_cmp(&0.0);
        let appeal = |this: &MoveValue| {
            let liking =
                position.check(this.square).map_or(0.0, |played| self.style.liking(&played, position.rules().size));
            this.value + self.indulgence * liking
        };
        let top = values.iter().filter(keeps_result).map(appeal).fold(f32::MIN, f32::max);
        let odds = |this: &MoveValue| (this.square, ((appeal(this) - top) / self.sloppiness.max(0.01)).exp());
        chance::weighted(&values.iter().filter(keeps_result).map(odds).collect::<Vec<_>>(), dice)
    }
}

/// The corners that count against the mover: its opponent's, or its own where fewest wins.
fn corners_against(position: &Position) -> usize {
    let (rules, mover) = (position.rules(), position.turn().unwrap_or(position.due()));
    let holder = if rules.goal == Goal::Most { !mover } else { mover };
    rules.size.corners().into_iter().filter(|&corner| position.board().get(corner) == Some(holder)).count()
}
