//! What the stocks mean for the length of a game.

use rules::{BoardSize, Position, Side};

/// The squares that will still be empty when both stocks have run out.
pub(crate) fn spare_squares(position: &Position) -> u16 {
    let [black, white] = Side::BOTH.map(|side| position.stock(side).unwrap_or(u16::MAX));
    position.board().empties().len().saturating_sub(black.saturating_add(white))
}

/// How unlike a usual game one is in which `spare` squares will stay empty, from 0 to nearly 1.
#[inline(always)]
pub(crate) fn openness(spare: u32, size: BoardSize) -> f32 {
    spare as f32 / (spare + u32::from(size.get())) as f32
}

/// How far such a game is still decided as a usual one is, and not by today's discs: from 1 down to nearly 0.
#[inline(always)]
pub(crate) fn usualness(openness: f32) -> f32 {
    (1.0 - openness) * (1.0 - openness) * (1.0 - openness)
}

/// How many moves can be solved for the cost of the `usual` last ones. On a board that fills, the choices dwindle; on
/// one that stays open, they do not.
pub(crate) fn affordable_to_solve(usual: u16, position: &Position) -> u16 {
    const USUAL_CHOICES: u16 = 8;
    let spare = spare_squares(position);
    if spare == 0 {
        return usual;
    }
    let choices = Side::BOTH.map(|side| position.board().moves(side).len()).into_iter().fold(USUAL_CHOICES, u16::max);
    let lines = |moves: u16, spare: u16, choices: u16| -> f64 {
        (1..=moves).map(|left| f64::from(choices.min(left + spare))).product()
    };
    (0..=usual).rfind(|&moves| lines(moves, spare, choices) <= lines(usual, 0, USUAL_CHOICES)).unwrap_or(0)
}
