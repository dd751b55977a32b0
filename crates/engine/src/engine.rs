//! The engine's front door.

use std::{fmt, thread};

use fastrand::Rng;
use rules::{Position, Square};
use web_time::Instant;

use crate::eval::Evaluator;
use crate::manner::Manner;
use crate::query::Query;
use crate::score::{INFINITY, Score};
use crate::search::{Limits, Table};
use crate::upright::Upright;
use crate::{
    Effort, Level, MoveValue, Options, SearchProgress, Stop, Strength, Style, book, chance, heuristics, perfect_play,
    repeatable,
};

pub(crate) const TABLE_BYTES: usize = if cfg!(target_family = "wasm") { 16 << 20 } else { 64 << 20 };

/// For a level that must not profit from earlier searches.
const SCRATCH_TABLE_BYTES: usize = 1 << 20;
const REPEATING_TABLE_BYTES: usize = 8 << 20;

/// More would only get in each other's way.
const MOST_THREADS: usize = 64;

/// The computer player. Analysis and `champion` keep what they learn from one search for the next.
#[derive(Default)]
pub struct Engine {
    table: Option<Table>,
    nodes: u64,
}

impl Engine {
    /// Allocates nothing: tables and weights come with the first search that needs them.
    pub fn new() -> Self {
        Self::default()
    }

    /// The move that a level plays: if stopped, the best so far. `None` once the game is over.
    pub fn best_move(&mut self, position: &Position, level: Level, options: &Options, stop: &Stop) -> Option<Square> {
        self.move_at(position, level.into(), options, stop)
    }

    /// The same at any strength. At a level's own, it is that level's move.
    pub fn move_at(
        &mut self,
        position: &Position,
        strength: Strength,
        options: &Options,
        stop: &Stop,
    ) -> Option<Square> {
        // The lot has dice of its own, so that it does not shift a level's chances.
        let level = strength.draw_level(&mut chance::dice(options.seed.map(|seed| !seed), position));
        let dice = &mut chance::dice(options.seed, position);
        let knows_the_book = level >= Level::Master && options.style == Style::Plain && !options.without_book;
        match level {
            Level::Novice => heuristics::novice(position, dice),
            Level::Greedy => heuristics::greedy(position, dice),
            Level::Blocker => heuristics::blocker(position, dice),
            _ if position.legal_moves().len() <= 1 => position.legal_moves().iter().next(),
            _ if knows_the_book && let Some(square) = book::choose(position, dice) => Some(square),
            _ => self.think(position, level, strength.share_of_nodes(), options, stop, dice),
        }
    }

    /// Every legal move with its value, best first. Moves that are equal by symmetry get one value. `None` if stopped.
    pub fn analyse(&mut self, position: &Position, effort: Effort, stop: &Stop) -> Option<Vec<MoveValue>> {
        let squares = legal_moves(position);
        if effort.repeatable {
            return self.best_and(position, &squares, effort, stop);
        }
        // Exact values are the same however the board is turned.
        if position.board().empties().len() <= effort.exact_from {
            return self.compare(position, &squares, 2 * INFINITY, effort, stop);
        }
        let upright = Upright::new(position);
        let values = self.compare(&upright.position, &upright.distinct(&squares), 2 * INFINITY, effort, stop)?;
        Some(values.iter().flat_map(|value| upright.turned_back(value)).collect())
    }

    /// The best move and these moves, each once, best first: a part of what [`analyse`](Self::analyse) gives for
    /// the effort made [`repeatable`](Effort::repeatable).
    /// `None` if one is illegal, or if stopped.
    pub fn best_and(
        &mut self,
        position: &Position,
        squares: &[Square],
        effort: Effort,
        stop: &Stop,
    ) -> Option<Vec<MoveValue>> {
        if !squares.iter().all(|&square| position.check(square).is_ok()) {
            return None;
        }
        let (values, nodes) = repeatable::best_and(position, squares, effort, stop);
        self.nodes += nodes;
        (!stop.is_stopped()).then_some(values)
    }

    /// The best move alone, which is much quicker than valuing all. `None` once the game is over, or if stopped.
    pub fn best(&mut self, position: &Position, effort: Effort, stop: &Stop) -> Option<MoveValue> {
        if effort.repeatable {
            return self.best_and(position, &[], effort, stop)?.pop();
        }
        self.compare(position, &legal_moves(position), 0, effort, stop)?.pop()
    }

    /// The value of one move. `None` if it is illegal, or if stopped.
    pub fn value_of(&mut self, position: &Position, square: Square, effort: Effort, stop: &Stop) -> Option<MoveValue> {
        position.check(square).ok()?;
        if effort.repeatable {
            return self.best_and(position, &[square], effort, stop)?.into_iter().find(|value| value.square == square);
        }
        self.compare(position, &[square], 0, effort, stop)?.pop()
    }

    /// The best move, and the line and result of perfect play. `None` once the game is over, or if stopped.
    pub fn solve(&mut self, position: &Position, threads: usize, stop: &Stop) -> Option<MoveValue> {
        self.solve_with_progress(position, threads, stop, |_| {})
    }

    /// Like [`solve`](Self::solve), and calls `report` on this thread as the search deepens.
    pub fn solve_with_progress(
        &mut self,
        position: &Position,
        threads: usize,
        stop: &Stop,
        report: impl Fn(SearchProgress),
    ) -> Option<MoveValue> {
        let table = &mut perfect_play::table_for(position);
        let (best, nodes) = perfect_play::solve(position, table, usable_threads(Some(threads)), stop, &report);
        self.nodes += nodes;
        best
    }

    /// The positions visited by all searches so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The best of these moves, and those less than `margin` behind it.
    pub(crate) fn compare(
        &mut self,
        position: &Position,
        squares: &[Square],
        margin: Score,
        effort: Effort,
        stop: &Stop,
    ) -> Option<Vec<MoveValue>> {
        let (plan, limits) = effort.plan(margin, usable_threads(Some(effort.threads)), stop);
        let answer = Query { squares, plan, limits, report: &|_| {} }.run(position, self.table());
        self.nodes += answer.as_ref().map_or(0, |answer| answer.nodes);
        (!stop.is_stopped()).then(|| answer.map_or_else(Vec::new, |answer| answer.values))
    }

    fn think(
        &mut self,
        position: &Position,
        level: Level,
        share_of_nodes: Option<f32>,
        options: &Options,
        stop: &Stop,
        dice: &mut Rng,
    ) -> Option<Square> {
        let manner = Manner::new(level, options.style, position);
        let repeats = options.seed.is_some() && options.movetime.is_none();
        let own_limit = (!repeats).then(|| options.movetime.unwrap_or(manner.movetime));
        let limit = own_limit.into_iter().chain(options.budget).min();
        let share_of_nodes = share_of_nodes.filter(|_| level == Level::Champion).or(repeats.then_some(1.0));
        let limits = Limits {
            stop: stop.clone(),
            deadline: limit.and_then(|limit| Instant::now().checked_add(limit)),
            nodes: share_of_nodes.map(|share| (f64::from(share) * manner.nodes as f64) as u64),
        };
        let (threads, table) = match level {
            Level::Champion if limits.nodes.is_some() => (1, &mut Table::new(REPEATING_TABLE_BYTES)),
            Level::Champion => (usable_threads(options.threads), self.table()),
            _ => (1, &mut Table::new(SCRATCH_TABLE_BYTES)),
        };
        let mut squares = legal_moves(position);
        dice.shuffle(&mut squares);
        let query = Query { squares: &squares, plan: manner.plan(threads), limits, report: &|_| {} };
        let evaluator = match level {
            Level::Champion => Evaluator::best_for(position),
            _ => Evaluator::for_levels(position),
        };
        let answer = query.run_with(evaluator, position, table)?;
        self.nodes += answer.nodes;
        if manner.plays_only_the_best() { Some(answer.choice) } else { manner.choose(position, &answer.values, dice) }
    }

    fn table(&mut self) -> &mut Table {
        self.table.get_or_insert_with(|| Table::new(TABLE_BYTES))
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}

pub(crate) fn legal_moves(position: &Position) -> Vec<Square> {
    position.legal_moves().iter().collect()
}

/// One for each core, unless a number was asked for.
pub(crate) fn usable_threads(asked: Option<usize>) -> usize {
    let most = if cfg!(target_family = "wasm") { 1 } else { MOST_THREADS };
    asked.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from)).clamp(1, most)
}
