//! When each disc of a move moves, in seconds at the normal speed.

use std::ops::Range;

use storage::AnimationSpeed;

pub(super) const DROP: Range<f32> = 0.0..0.2;
/// The share of a drop or a turn that a disc spends in the air. In the rest it bounces.
pub(crate) const AIRBORNE: f32 = 0.76;
const FIRST_TURN: f32 = 0.07;
const TURN: f32 = 0.3;
const LONGEST_GAP: f32 = 0.06;
/// Large captures close ranks, so that even the largest is over in 0.6 s.
const LONGEST_RIPPLE: f32 = 0.2;

/// When the disc that is `order`th from the move turns, of `count` in all.
pub(super) fn turn(order: usize, count: usize) -> Range<f32> {
    let gap = (LONGEST_RIPPLE / count.saturating_sub(1) as f32).min(LONGEST_GAP);
    let start = FIRST_TURN + gap * order as f32;
    start..start + TURN
}

/// How many times longer than normal an animation takes.
pub(super) fn stretch(speed: AnimationSpeed) -> f32 {
    match speed {
        AnimationSpeed::Slow => 2.0,
        AnimationSpeed::Normal => 1.0,
        AnimationSpeed::Fast => 0.5,
        AnimationSpeed::Off => 0.0,
    }
}
