//! Iterative-deepening principal variation search, for the midgame and the endgame alike.
//!
//! [`root`] deepens; [`tree`] searches one node; [`shallow`] and [`crate::solver`] take over near the leaves.

mod estimates;
mod horizon;
mod limits;
mod ordering;
mod parallel;
mod pruning;
mod root;
mod shallow;
mod table;
mod tree;

use estimates::Estimates;
pub(crate) use horizon::{Confidence, Horizon};
pub(crate) use limits::Limits;
use parallel::{Question, SharedState};
pub(crate) use root::{Plan, RootMove, Search};
pub(crate) use table::Table;

use crate::board::{Cell, Node, Variant};
use crate::eval::Evaluator;
use crate::score::Score;
use crate::solver::Solver;

/// The nodes between two looks at the clock and at the other threads.
const POLL_INTERVAL: u64 = 1024;

/// Why a search unwinds without its result.
#[derive(Clone, Copy, Debug)]
enum Interrupt {
    Stopped,
    /// Another thread has answered one of this thread's open questions, counted from the root.
    Answered {
        level: u16,
        score: Score,
    },
}

type Outcome = Result<Score, Interrupt>;

/// One thread's share of a search.
struct Worker<'a> {
    evaluator: Evaluator<'a>,
    table: &'a Table,
    limits: &'a Limits,
    shared: Option<&'a SharedState>,
    questions: Vec<Question>,
    estimates: Estimates,
    solver: Solver,
    /// By the count of empty squares, the last move that refuted a line.
    killers: [Cell; 256],
    nodes: u64,
    next_poll: u64,
}

impl<'a> Worker<'a> {
    fn new(evaluator: Evaluator<'a>, table: &'a Table, limits: &'a Limits, shared: Option<&'a SharedState>) -> Self {
        let (questions, solver, killers) = (Vec::new(), Solver::new(table.bytes()), [Cell::default(); _]);
        let estimates = Estimates::new(table.bytes() / 128);
        Self { evaluator, table, limits, shared, questions, estimates, solver, killers, nodes: 0, next_poll: 0 }
    }

    /// Counts a node, and now and then checks whether to go on.
    #[inline(always)]
    fn visit(&mut self) -> Result<(), Interrupt> {
        self.nodes += 1;
        if self.nodes < self.next_poll { Ok(()) } else { self.poll() }
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Interrupt> {
        self.next_poll = self.nodes + POLL_INTERVAL;
        if self.limits.reached(self.nodes) { Err(Interrupt::Stopped) } else { self.poll_shared() }
    }

    #[inline(always)]
    fn evaluate<V: Variant>(&mut self, node: Node<V>) -> Score {
        self.nodes += 1;
        self.estimates.get_or(node.key(), || self.evaluator.evaluate(node))
    }
}

impl<V: Variant> Node<V> {
    #[inline(always)]
    fn is_solved_by(self, horizon: Horizon) -> bool {
        u32::from(horizon.depth) >= self.moves_left()
    }
}
