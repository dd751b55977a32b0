//! Puts a question about a [`Position`] to the search, and the answer back into squares and discs.

use rules::{Position, Square};

use crate::board::{Bits, Node, Task, Variant, dispatch};
use crate::eval::Evaluator;
use crate::score::in_discs;
use crate::search::{Limits, Plan, RootMove, Search, Table};
use crate::{MoveValue, SearchProgress};

pub(crate) struct Query<'a> {
    /// The legal moves to compare.
    pub(crate) squares: &'a [Square],
    pub(crate) plan: Plan,
    pub(crate) limits: Limits,
    pub(crate) report: &'a dyn Fn(SearchProgress),
}

pub(crate) struct Answer {
    /// The best move, and those within the plan's margin of it, best first.
    pub(crate) values: Vec<MoveValue>,
    /// The move to play, which an unfinished iteration may have changed.
    pub(crate) choice: Square,
    pub(crate) nodes: u64,
}

impl Query<'_> {
    /// `None` if there is no move to compare.
    pub(crate) fn run(self, position: &Position, table: &mut Table) -> Option<Answer> {
        self.run_with(Evaluator::best_for(position), position, table)
    }

    pub(crate) fn run_with(self, evaluator: Evaluator, position: &Position, table: &mut Table) -> Option<Answer> {
        self.squares.first()?;
        let search = Search { evaluator, table, limits: self.limits };
        Some(dispatch(position, QueryTask { search, squares: self.squares, plan: self.plan, report: self.report }))
    }
}

struct QueryTask<'a> {
    search: Search<'a>,
    squares: &'a [Square],
    plan: Plan,
    report: &'a dyn Fn(SearchProgress),
}

impl Task for QueryTask<'_> {
    type Output = Answer;

    fn run<V: Variant>(mut self, node: Node<V>) -> Answer {
        let cells: Vec<_> = self.squares.iter().map(|&square| V::Bits::cell(square)).collect();
        let verdict = self.search.run_with_progress(node, &cells, self.plan, self.report);
        let floor = verdict.moves[0].score - self.plan.margin;
        let valued = verdict.moves.iter().take_while(|root| root.score > floor).count().max(1);
        let value = |&RootMove { cell, score }| MoveValue {
            square: V::Bits::square(cell),
            value: in_discs(score),
            exact: verdict.exact,
            depth: verdict.depth,
            line: self.search.line(node, cell, &verdict).into_iter().map(V::Bits::square).collect(),
        };
        let values = verdict.moves[..valued].iter().map(value).collect();
        Answer { values, choice: V::Bits::square(verdict.choice), nodes: verdict.nodes }
    }
}
