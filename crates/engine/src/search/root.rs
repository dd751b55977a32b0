//! Iterative deepening over the moves of the position that was asked about.

use std::cmp::Reverse;
use std::thread;

use super::horizon::{Confidence, Horizon, schedule};
use super::parallel::SharedState;
use super::{Interrupt, Limits, Outcome, Table, Worker};
use crate::SearchProgress;
use crate::board::{Bits, Cell, Node, Variant};
use crate::eval::Evaluator;
use crate::score::{DISC, INFINITY, MARGIN_STEP, Score, Window, in_discs, margin_at_most};

/// Until a search has taken this many nodes, starting threads costs more than it gains.
const NODES_BEFORE_THREADS: u64 = 20_000;

/// How far on each side of its guess a midgame window starts.
const FIRST_REACH: Score = 3 * DISC / 2;

/// What to find out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) depth: u8,
    /// With no more moves left than this, the search goes to the end whatever the depth.
    pub(crate) exact_from: u16,
    /// The moves that are less than this behind the best get a value too.
    pub(crate) margin: Score,
    pub(crate) threads: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RootMove {
    pub(crate) cell: Cell,
    /// Only an upper bound, for a move outside the plan's margin.
    pub(crate) score: Score,
}

pub(crate) struct Verdict {
    /// From the deepest iteration that was finished, best first.
    pub(crate) moves: Vec<RootMove>,
    /// The best of those, unless an unfinished iteration has found a better.
    pub(crate) choice: Cell,
    pub(crate) depth: u8,
    pub(crate) exact: bool,
    pub(crate) nodes: u64,
}

/// What a search works with.
pub(crate) struct Search<'a> {
    pub(crate) evaluator: Evaluator<'a>,
    pub(crate) table: &'a mut Table,
    pub(crate) limits: Limits,
}

impl Search<'_> {
    /// Compares `cells`, which are legal and at least one. Among equals the earlier tends to win.
    pub(crate) fn run<V: Variant>(&mut self, node: Node<V>, cells: &[Cell], plan: Plan) -> Verdict {
        self.run_with_progress(node, cells, plan, &|_| {})
    }

    /// Like [`run`](Self::run), and reports before each iteration but the first.
    pub(crate) fn run_with_progress<V: Variant>(
        &mut self,
        node: Node<V>,
        cells: &[Cell],
        plan: Plan,
        report: &dyn Fn(SearchProgress),
    ) -> Verdict {
        let left = node.moves_left() as u8;
        let depth = if u16::from(left) <= plan.exact_from { left } else { plan.depth.max(1) };
        self.table.grow_older();
        let shared = (plan.threads > 1).then(SharedState::new);
        let new_worker = || Worker::new(self.evaluator, self.table, &self.limits, shared.as_ref());
        let mut workers = vec![new_worker()];
        let mut verdict = workers[0].glance(node, cells);
        let horizons = schedule(depth, left, node.empties().count() as u8);
        for (pass, &horizon) in (1..).zip(&horizons).skip(1) {
            let RootMove { cell, score } = verdict.moves[0];
            let (square, value) = (V::Bits::square(cell), in_discs(score));
            report(SearchProgress { pass, passes: horizons.len(), square, value });
            if workers[0].nodes > NODES_BEFORE_THREADS {
                workers.resize_with(plan.threads.max(1), new_worker);
            }
            let mut iteration = Iteration { node, horizon, margin: plan.margin, moves: verdict.moves.clone() };
            let finished = iteration.run_on(&mut workers);
            verdict.choice = iteration.moves[0].cell;
            if !finished {
                break;
            }
            verdict.exact = horizon == Horizon { depth: left, confidence: Confidence::Certain };
            (verdict.moves, verdict.depth) = (iteration.moves, horizon.depth);
        }
        Verdict { nodes: workers.iter().map(|worker| worker.nodes).sum(), ..verdict }
    }

    /// The score at one horizon, with no deepening. `None` if a limit was reached.
    pub(crate) fn score<V: Variant>(&mut self, node: Node<V>, horizon: Horizon) -> Option<Score> {
        self.table.grow_older();
        Worker::new(self.evaluator, self.table, &self.limits, None).search(node, Window::FULL, horizon).ok()
    }

    /// The play that the last search expects from `first` on, as far as the table still knows it.
    pub(crate) fn line<V: Variant>(&self, node: Node<V>, first: Cell, verdict: &Verdict) -> Vec<Cell> {
        let confidence = if verdict.exact { Confidence::Certain } else { Confidence::Hasty };
        let (mut line, mut node) = (vec![first], node.play(first));
        for depth in (1..verdict.depth).rev() {
            let Some(next) = node.playable() else { break };
            let entry = self.table.get(next.key()).filter(|entry| next.moves().contains(entry.best));
            let known = entry.filter(|entry| entry.answer(Window::FULL, Horizon { depth, confidence }).is_some());
            let Some(entry) = known else { break };
            line.push(entry.best);
            node = next.play(entry.best);
        }
        line
    }
}

/// One pass over the root's moves. The best so far is kept at the front.
#[derive(Clone)]
struct Iteration<V: Variant> {
    node: Node<V>,
    horizon: Horizon,
    margin: Score,
    moves: Vec<RootMove>,
}

impl<V: Variant> Iteration<V> {
    /// Each worker makes the whole pass, and the first to finish ends it. Returns whether one did.
    fn run_on(&mut self, workers: &mut [Worker]) -> bool {
        let (leader, helpers) = workers.split_first_mut().expect("a search has a worker");
        leader.shared.inspect(|shared| shared.set_done(false));
        if helpers.is_empty() {
            return self.run(leader);
        }
        thread::scope(|scope| {
            let start = |helper| {
                let mut pass = self.clone();
                // Where no thread can be had, the leader does it all.
                thread::Builder::new().spawn_scoped(scope, move || pass.run(helper).then_some(pass)).ok()
            };
            let started: Vec<_> = helpers.iter_mut().filter_map(start).collect();
            if self.run(leader) {
                return true;
            }
            let finished = started.into_iter().find_map(|thread| thread.join().ok()?);
            finished.map(|pass| *self = pass).is_some()
        })
    }

    fn run(&mut self, worker: &mut Worker) -> bool {
        let finished = self.value_moves(worker).is_ok();
        worker.shared.inspect(|shared| shared.set_done(true));
        finished
    }

    fn value_moves(&mut self, worker: &mut Worker) -> Result<(), Interrupt> {
        for index in 0..self.moves.len() {
            let RootMove { cell, score: guess } = self.moves[index];
            let floor = if index == 0 { -INFINITY } else { (self.moves[0].score - self.margin).max(-INFINITY) };
            self.moves[index].score = worker.value(self.node.play(cell), guess, floor, self.horizon.nearer())?;
            if self.moves[index].score > self.moves[0].score {
                self.moves[..=index].rotate_right(1);
            }
        }
        self.moves.sort_by_key(|root| Reverse(root.score));
        Ok(())
    }
}

impl Worker<'_> {
    /// The first iteration: each move is judged by the evaluation alone.
    fn glance<V: Variant>(&mut self, node: Node<V>, cells: &[Cell]) -> Verdict {
        let mut moves: Vec<_> =
            cells.iter().map(|&cell| RootMove { cell, score: -self.evaluate(node.play(cell)) }).collect();
        moves.sort_by_key(|root| Reverse(root.score));
        Verdict { choice: moves[0].cell, moves, depth: 1, exact: false, nodes: 0 }
    }

    /// The value of the move that led to `next`, or an upper bound if that is `floor` or less.
    ///
    /// The window starts narrow around a guess, and follows the score until it holds it.
    fn value<V: Variant>(&mut self, next: Node<V>, mut guess: Score, floor: Score, horizon: Horizon) -> Outcome {
        if floor > -INFINITY {
            guess = -self.search(next, -Window::above(floor), horizon)?;
            if guess <= floor {
                return Ok(guess);
            }
        }
        let solving = next.is_solved_by(horizon);
        let mut reach = if solving { 1 } else { FIRST_REACH };
        if solving {
            guess = margin_at_most(guess + DISC);
        }
        for attempt in 0.. {
            let window = Window { alpha: (guess - reach).max(floor), beta: (guess + reach).clamp(floor + 2, INFINITY) };
            guess = -self.search(next, -window, horizon)?;
            if window.contains(guess) || guess <= floor {
                break;
            }
            reach = if solving { 1 + MARGIN_STEP * (attempt / 2) } else { 2 * reach };
        }
        Ok(guess)
    }
}
