//! Values that depend on the position alone: see [`Effort::repeatable`].

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use rules::{Position, Square};

use crate::engine::{legal_moves, usable_threads};
use crate::query::{Answer, Query};
use crate::search::Table;
use crate::upright::Upright;
use crate::{Effort, MoveValue, Stop};

/// The same everywhere, since the answers depend on it.
const TABLE_BYTES: usize = 2 << 20;

/// The best move and these legal ones, best first, and the nodes that it took.
pub(crate) fn best_and(position: &Position, squares: &[Square], effort: Effort, stop: &Stop) -> (Vec<MoveValue>, u64) {
    let upright = Upright::new(position);
    let (all, asked) = (upright.distinct(&legal_moves(position)), upright.distinct(squares));
    let (plan, limits) = effort.plan(0, 1, stop);
    let search = |squares: &[Square]| {
        let query = Query { squares, plan, limits: limits.clone(), report: &|_| {} };
        query.run(&upright.position, &mut Table::new(TABLE_BYTES))
    };

    // Search 0 finds the best move, and each later one values a move, unless that is by then known to be the best.
    let answers: Vec<OnceLock<Answer>> = (0..=asked.len()).map(|_| OnceLock::new()).collect();
    share_out(answers.len(), usable_threads(Some(effort.threads)), |index| {
        let answer = match index.checked_sub(1).map(|index| asked[index]) {
            None => search(&all),
            Some(square) if answers[0].get().is_some_and(|best| best.values[0].square == square) => None,
            Some(square) => search(&[square]),
        };
        if let Some(answer) = answer {
            answers[index].get_or_init(|| answer);
        }
    });
    let nodes = answers.iter().filter_map(OnceLock::get).map(|answer| answer.nodes).sum();

    let mut found = answers.into_iter().filter_map(|answer| answer.into_inner()?.values.pop());
    let Some(best) = found.next() else { return (Vec::new(), nodes) };
    // A move searched alone can come out a little above the best, against which it has already been weighed.
    let capped = |other: MoveValue| MoveValue { value: other.value.min(best.value), ..other };
    let mut others: Vec<_> = found.filter(|other| other.square != best.square).map(capped).collect();
    others.sort_by(|a, b| b.value.total_cmp(&a.value));
    let values = [&best].into_iter().chain(&others).flat_map(|value| upright.turned_back(value));
    let is_wanted = |(rank, value): &(usize, MoveValue)| *rank == 0 || squares.contains(&value.square);
    (values.enumerate().filter(is_wanted).map(|(_, value)| value).collect(), nodes)
}

/// Does jobs `0..count`, each on the first thread that is free.
fn share_out(count: usize, threads: usize, job: impl Fn(usize) + Sync) {
    let next = AtomicUsize::new(0);
    let work = || (0..).map(|_| next.fetch_add(1, Ordering::Relaxed)).take_while(|&index| index < count).for_each(&job);
    if threads.min(count) <= 1 {
        return work();
    }
    thread::scope(|scope| {
        for _ in 1..threads.min(count) {
            // Where no thread can be had, this one does it all.
            thread::Builder::new().spawn_scoped(scope, work).ok();
        }
        work();
    });
}
