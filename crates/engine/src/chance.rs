//! Where the engine's chances come from.

use fastrand::Rng;
use rules::{Position, Side};
use web_time::{SystemTime, UNIX_EPOCH};

/// Dice for one move. A seed is mixed with the position, so that it does not throw the same numbers all game.
pub(crate) fn dice(seed: Option<u64>, position: &Position) -> Rng {
    let rows = Side::BOTH.into_iter().flat_map(|side| position.board().discs(side).rows());
    let mix = |state: u64, row: u16| Rng::with_seed(state ^ u64::from(row)).u64(..);
    Rng::with_seed(rows.fold(seed.unwrap_or_else(fresh_seed), mix))
}

/// In a browser `fastrand` always starts from one seed, so the clock is mixed in.
fn fresh_seed() -> u64 {
    fastrand::u64(..) ^ SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_nanos() as u64)
}

/// Picks an item with a chance in proportion to its weight.
pub(crate) fn weighted<T: Copy>(items: &[(T, f32)], dice: &mut Rng) -> Option<T> {
    let mut left = dice.f32() * items.iter().map(|(_, weight)| weight).sum::<f32>();
    let hit = items.iter().find(|(_, weight)| {
        left -= weight;
        left < 0.0
    });
    hit.or(items.first()).map(|&(item, _)| item)
}
