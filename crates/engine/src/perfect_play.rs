//! Perfect play from one position to the end, with a table of its own.

use rules::Position;

use crate::engine::{TABLE_BYTES, legal_moves};
use crate::query::Query;
use crate::search::Table;
use crate::{Effort, MoveValue, SearchProgress, Stop};

/// A table that is larger than a search needs only slows it, by missing the processor's caches. This has 8 MB up to 24
/// empty squares, and doubles with every two more.
pub(crate) fn table_for(position: &Position) -> Table {
    let doublings = position.board().empties().len().saturating_sub(23) / 2;
    Table::new((8 << 20 << doublings.min(3)).min(TABLE_BYTES))
}

/// The best move with its whole line, unless the game is over or the search was stopped; and the nodes that it took.
pub(crate) fn solve(
    position: &Position,
    table: &mut Table,
    threads: usize,
    stop: &Stop,
    report: &dyn Fn(SearchProgress),
) -> (Option<MoveValue>, u64) {
    let mut nodes = 0;
    let mut best_in = |position: &Position, report: &dyn Fn(SearchProgress)| {
        let (plan, limits) = Effort::EXACT.plan(0, threads, stop);
        let mut answer = Query { squares: &legal_moves(position), plan, limits, report }.run(position, table)?;
        nodes += answer.nodes;
        answer.values.pop().filter(|_| !stop.is_stopped())
    };
    let mut best = best_in(position, report);
    if let Some(best) = &mut best {
        // A long search pushes the end of its own line out of the table. That part is quick to solve again.
        while let Some(rest) = best_in(&end_of_line(position, best), &|_| {}) {
            best.line.extend(rest.line);
        }
    }
    (best.filter(|_| !stop.is_stopped()), nodes)
}

fn end_of_line(position: &Position, value: &MoveValue) -> Position {
    let mut end = *position;
    for &square in &value.line {
        end.play(square).expect("a line has only legal moves");
    }
    end
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use rules::Rules;

    use super::*;

    #[test]
    fn the_line_is_perfect_to_the_end_however_small_the_table() {
        for seed in 0..8 {
            let (mut position, dice) = (Position::start(Rules::default()), &mut Rng::with_seed(seed));
            while position.board().empties().len() > 16 {
                position.play(dice.choice(legal_moves(&position)).unwrap()).unwrap();
            }
            let best = solve(&position, &mut Table::new(256), 1, &Stop::default(), &|_| {}).0.unwrap();
            let margin = end_of_line(&position, &best).margin(position.turn().unwrap());
            assert_eq!(margin.map(f32::from), Some(best.value));
        }
    }
}
