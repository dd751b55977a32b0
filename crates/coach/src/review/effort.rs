//! How hard the coach looks.

use engine::Effort;
use rules::{Board, BoardSize, Goal, Position, Rules, Side};

const GLANCE_EXACT_FROM: u16 = 10;
/// Solving takes about as long as a search that stops this many moves short of the end.
const SOLVING_HEAD_START: u16 = 10;

/// How hard the coach looks at a position under these rules. The answers are [repeatable](Effort::repeatable).
pub fn review_effort(rules: Rules) -> Effort {
    Reach::review(rules).effort()
}

/// Ever greater efforts for analysing a position: a glance, the [review's](review_effort), and then two moves deeper
/// each time. The last is exact, and no other is. The list depends on the position alone, so an index can be kept.
///
/// Those beyond the review's use the engine's table and any threads they are given, so their estimates need not repeat.
pub fn analysis_efforts(position: &Position) -> Vec<Effort> {
    let stocks = Side::BOTH.map(|side| position.stock(side).unwrap_or(u16::MAX));
    let left = position.board().empties().len().min(stocks[0].saturating_add(stocks[1]));
    let (glance, review) = (Reach::glance(position.rules()), Reach::review(position.rules()));
    if glance.solves(left) {
        return vec![glance.effort()];
    }
    let mut efforts = vec![glance.effort(), review.effort()];
    if !review.solves(left) {
        let depths = (review.depth + 2..u8::MAX).step_by(2);
        efforts.extend(depths.take_while(|&depth| u16::from(depth) + SOLVING_HEAD_START < left).map(Effort::depth));
        efforts.push(Effort::EXACT);
    }
    efforts
}

/// Enough to value every move at once.
pub(super) fn glance_effort(rules: Rules) -> Effort {
    Reach::glance(rules).effort()
}

#[derive(Clone, Copy)]
struct Reach {
    depth: u8,
    exact_from: u16,
}

impl Reach {
    fn glance(rules: Rules) -> Self {
        // On a large board it ends on the same side's move as the review: there one move can turn dozens of discs.
        let depth = if rules.size > BoardSize::STANDARD { 2 + Self::review(rules).depth % 2 } else { 4 };
        Self { depth, exact_from: GLANCE_EXACT_FROM.saturating_sub(never_filled(rules)) }
    }

    fn review(rules: Rules) -> Self {
        let (depth, exact_from): (u8, u16) = match rules.size.get() {
            // The same depth costs several times as much in these variants.
            ..=8 if rules.goal == Goal::Fewest || never_filled(rules) > 0 => (9, 20),
            ..=8 => (12, 20),
            10 => (7, 16),
            12 => (6, 16),
            _ => (5, 16),
        };
        Self { depth, exact_from: exact_from.saturating_sub(never_filled(rules)) }
    }

    fn solves(self, moves_left: u16) -> bool {
        moves_left <= self.exact_from.max(self.depth.into())
    }

    fn effort(self) -> Effort {
        Effort::depth(self.depth).exact_from(self.exact_from).repeatable()
    }
}

/// The engine counts the moves that are left. A small stock ends the game on an open board, where solving is slow.
fn never_filled(rules: Rules) -> u16 {
    let squares = Board::start(rules.size).empties().len();
    rules.stock.map_or(0, |stock| squares.saturating_sub(stock.get().saturating_mul(2)))
}
