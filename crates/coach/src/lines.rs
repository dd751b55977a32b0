//! Lines of play: squares in the order played, without passes.

use engine::{Effort, Engine, Stop};
use rules::{Position, Square, Step};

/// The line's moves from this position, as far as they are legal.
pub(crate) fn replay(start: &Position, line: &[Square]) -> Vec<Step> {
    let step = |position: &mut Position, &square: &Square| {
        let before = *position;
        position.play(square).ok().map(|played| Step { before, played, after: *position })
    };
    line.iter().scan(*start, step).collect()
}

/// Continues a line with the engine's best play until it has `length` moves or the game ends. `None` if stopped.
pub(crate) fn extend(
    start: &Position,
    mut line: Vec<Square>,
    length: usize,
    effort: Effort,
    engine: &mut Engine,
    stop: &Stop,
) -> Option<Vec<Square>> {
    let mut end = replay(start, &line).last().map_or(*start, |step| step.after);
    while line.len() < length && end.turn().is_some() {
        let best = engine.best(&end, effort, stop)?;
        end.play(best.square).ok()?;
        line.push(best.square);
    }
    Some(line)
}
