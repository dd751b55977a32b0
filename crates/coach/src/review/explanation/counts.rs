//! Reasons that are counted: moves, frontier discs and stable discs.

use rules::{BoardSize, Goal, Position, Side, SquareSet, Step};

use super::{Explanation, Picture, Theme};
use crate::review::fork::Fork;
use crate::review::shapes::{frontier, moves, quiet_moves, safe_moves, spare_moves, stable_discs};

/// What is left of a gap's appeal for each further move that it takes to see it.
const FADING: f32 = 0.85;

/// Something to count for either side.
struct Count {
    of: fn(&Position, Side) -> SquareSet,
    /// What each one is worth to its side, in moves. Rounded from a fit to the errors of tournament games.
    worth: f32,
    /// The least difference that is worth a word, on 8×8.
    least: f32,
    /// Moves are shown only for the side that is to play them.
    needs_turn: bool,
    /// What it is called when the mover's own count suffers, and when the opponent's gains.
    themes: [Option<Theme>; 2],
}

const MOVES: Count = Count {
    of: moves,
    worth: 1.5,
    least: 3.0,
    needs_turn: true,
    themes: [Some(Theme::FewerMoves), Some(Theme::MovesGiven)],
};
const FOR_MOST: [Count; 6] = [
    MOVES,
    Count { of: safe_moves, worth: 1.0, least: 2.0, needs_turn: true, themes: [Some(Theme::FewerSafeMoves), None] },
    Count {
        of: quiet_moves,
        worth: 4.0,
        least: 1.0,
        needs_turn: true,
        themes: [Some(Theme::QuietMoveSpent), Some(Theme::QuietMoveGiven)],
    },
    Count { of: spare_moves, worth: 3.0, least: 1.0, needs_turn: true, themes: [None, None] },
    Count {
        of: frontier,
        worth: -2.0,
        least: 2.0,
        needs_turn: false,
        themes: [Some(Theme::Wall), Some(Theme::TheirWall)],
    },
    Count {
        of: stable_discs,
        worth: 1.0,
        least: 3.0,
        needs_turn: false,
        themes: [Some(Theme::FewerStable), Some(Theme::StableGiven)],
    },
];
const FOR_FEWEST: [Count; 2] = [
    MOVES,
    Count { of: stable_discs, worth: -1.5, least: 2.0, needs_turn: false, themes: [Some(Theme::StuckWithDiscs), None] },
];

/// By how many moves of the 8×8 board the counts, all taken together, favour the better line.
pub(super) fn balance(fork: &Fork) -> f32 {
    let harm = |count: &Count| Side::BOTH.map(|side| count.mean_harm(fork, side)).iter().sum::<f32>();
    counts(fork).iter().map(harm).sum::<f32>() / scale(fork)
}

/// The count that differs most, and soonest, if that weighs at least this many moves of the 8×8 board.
pub(super) fn widest_gap(fork: &Fork, least_weight: f32) -> Option<Explanation> {
    let mut gaps = Vec::new();
    for count in counts(fork) {
        for (side, theme) in [fork.mover, !fork.mover].into_iter().zip(count.themes) {
            // A gap that opens for one move, and is the other way round for the rest, would mislead.
            let Some(theme) = theme.filter(|_| count.mean_harm(fork, side) > 0.0) else { continue };
            for (index, pair) in fork.pairs().enumerate().filter(|&(_, pair)| count.can_show(side, pair)) {
                let harm = count.harm(fork, side, pair) / scale(fork);
                let weight = harm * FADING.powi(index as i32);
                if harm >= count.worth.abs() * count.least && weight >= least_weight {
                    let picture = |line: &[Step]| Picture::new(line, index, (count.of)(&line[index].after, side));
                    let explanation = Explanation { theme, worse: picture(&fork.played), better: picture(&fork.best) };
                    gaps.push((weight, explanation));
                }
            }
        }
    }
    gaps.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, explanation)| explanation)
}

fn counts(fork: &Fork) -> &'static [Count] {
    if fork.position.rules().goal == Goal::Most { &FOR_MOST } else { &FOR_FEWEST }
}

/// A larger board has more of everything.
fn scale(fork: &Fork) -> f32 {
    f32::from(fork.size().max(BoardSize::STANDARD).get()) / f32::from(BoardSize::STANDARD.get())
}

impl Count {
    /// How much worse this side's count is for the mover after the first of two moves than after the second.
    fn harm(&self, fork: &Fork, side: Side, (played, best): (&Step, &Step)) -> f32 {
        let count = |step: &Step| f32::from((self.of)(&step.after, side).len());
        (count(best) - count(played)) * if side == fork.mover { self.worth } else { -self.worth }
    }

    fn mean_harm(&self, fork: &Fork, side: Side) -> f32 {
        fork.pairs().map(|pair| self.harm(fork, side, pair)).sum::<f32>() / fork.pairs().count() as f32
    }

    /// Like is compared with like: the same side has just moved in both lines.
    fn can_show(&self, side: Side, (played, best): (&Step, &Step)) -> bool {
        let is_due = |step: &Step| step.after.due() == side && step.after.turn().is_some();
        played.played.side == best.played.side && (!self.needs_turn || is_due(played) && is_due(best))
    }
}
