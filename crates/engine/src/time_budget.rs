//! How much of its clock the computer spends on one move.

use std::time::Duration;

use rules::Position;

/// It plans for this many moves more than it expects, since each pass of the opponent's gives it one.
const SPARE_MOVES: u32 = 3;

/// An equal share of the time `left` for each move to come, and most of the `increment`. It is never more than half
/// of what is left, so a player that keeps to it cannot lose on time, however long the game.
pub fn time_budget(position: &Position, left: Duration, increment: Duration) -> Duration {
    let moves_to_come = u32::from(position.board().empties().len()).div_ceil(2) + SPARE_MOVES;
    (left / moves_to_come).saturating_add(increment / 4 * 3).min(left / 2)
}
