//! Why one move is worse than another: something that a player can see in its line, and not in the other's.
//!
//! It is found from the boards alone, never from the engine's values, so it can be tested by swapping the two moves.

mod counts;
mod events;

use std::fmt;

use rules::{Goal, Position, Square, SquareSet, Step};
use serde::{Deserialize, Serialize};

use super::fork::Fork;

// In moves of the 8×8 board, by which the counts favour the better line.
/// Below this, a corner or a last move was a fair trade.
const ADVERSE_BALANCE: f32 = -3.0;
/// From this on, a small thing can be the reason.
const CLEAR_BALANCE: f32 = 3.0;
/// One count that differs by this much says more than the shape of an edge or a gap.
const GLARING: f32 = 7.0;

/// Why one move is worse than another, in words and on the board. The words name both moves, so they serve for a
/// mistake and for a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    theme: Theme,
    worse: Picture,
    better: Picture,
}

/// Some moves, and what to mark after them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Picture {
    line: Vec<Square>,
    squares: SquareSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Theme {
    WipeOut,
    GaveUpCorner,
    MissedCorner,
    LostLastMove,
    Wedge,
    Diagonal,
    UnbalancedEdge,
    XSquare,
    LostAccess,
    OpenedEdge,
    Wall,
    TheirWall,
    FewerMoves,
    FewerSafeMoves,
    MovesGiven,
    QuietMoveSpent,
    QuietMoveGiven,
    FewerStable,
    StableGiven,
    StuckWithDiscs,
}

impl Explanation {
    /// Why the first move of `worse` is worse than that of `better`, if the boards show it. Each line is the play
    /// expected from `position`: six moves are enough, or with `exact`, perfect play to the end. It does not search.
    pub fn find(position: &Position, worse: &[Square], better: &[Square], exact: bool) -> Option<Self> {
        let fork = Fork::new(position, worse, better, exact)?;
        // Something or other nearly always differs, so it is a reason only if the rest does not make up for it.
        let balance = counts::balance(&fork);
        let counted = |least_weight| counts::widest_gap(&fork, least_weight);
        if position.rules().goal == Goal::Fewest {
            // Corners, edges, walls and last moves mean something else here.
            return (balance >= CLEAR_BALANCE).then(|| counted(0.0))?;
        }
        let small = || {
            events::x_square(&fork)
                .or_else(|| counted(GLARING))
                .or_else(|| events::small(&fork))
                .or_else(|| counted(0.0))
        };
        events::sudden(&fork)
            .or_else(|| (balance >= ADVERSE_BALANCE).then(|| events::grave(&fork))?)
            .or_else(|| (balance >= CLEAR_BALANCE).then(small)?)
    }

    /// The key of its message, which takes the [`args`](Self::args).
    pub fn key(&self) -> &'static str {
        match self.theme {
            Theme::WipeOut => "why-wipe-out",
            Theme::GaveUpCorner => "why-gave-up-corner",
            Theme::MissedCorner => "why-missed-corner",
            Theme::LostLastMove => "why-lost-last-move",
            Theme::Wedge => "why-wedge",
            Theme::Diagonal => "why-diagonal",
            Theme::UnbalancedEdge => "why-unbalanced-edge",
            Theme::XSquare => "why-x-square",
            Theme::LostAccess => "why-lost-access",
            Theme::OpenedEdge => "why-opened-edge",
            Theme::Wall => "why-wall",
            Theme::TheirWall => "why-their-wall",
            Theme::FewerMoves => "why-fewer-moves",
            Theme::FewerSafeMoves => "why-fewer-safe-moves",
            Theme::MovesGiven => "why-moves-given",
            Theme::QuietMoveSpent => "why-quiet-move-spent",
            Theme::QuietMoveGiven => "why-quiet-move-given",
            Theme::FewerStable => "why-fewer-stable",
            Theme::StableGiven => "why-stable-given",
            Theme::StuckWithDiscs => "why-stuck-with-discs",
        }
    }

    /// What the message may name: the moves `worse` and `better`; the `square` on which the [`line`](Self::line)
    /// ends; and the `count` of the [`squares`](Self::squares), and `instead`, of the
    /// [`better_squares`](Self::better_squares). No message needs a plural rule.
    pub fn args(&self) -> Vec<(&'static str, String)> {
        let name = |square: Option<&Square>| square.map(Square::to_string).unwrap_or_default();
        vec![
            ("worse", name(self.worse.line.first())),
            ("better", name(self.better.line.first())),
            ("square", name(self.worse.line.last())),
            ("count", self.worse.squares.len().to_string()),
            ("instead", self.better.squares.len().to_string()),
        ]
    }

    /// The moves that show the harm, from the worse one on.
    pub fn line(&self) -> &[Square] {
        &self.worse.line
    }

    /// What to mark at the end of the [`line`](Self::line). Empty where the harm is that there are none.
    pub fn squares(&self) -> SquareSet {
        self.worse.squares
    }

    /// The moves to compare with, from the better one on.
    pub fn better_line(&self) -> &[Square] {
        &self.better.line
    }

    /// What to mark at the end of the [`better_line`](Self::better_line): what is counted there, or the same place.
    pub fn better_squares(&self) -> SquareSet {
        self.better.squares
    }
}

/// As the command line spells it.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.key().trim_start_matches("why-"))
    }
}

impl Picture {
    /// Up to and with the move at `index`, or all of a shorter line.
    fn new(line: &[Step], index: usize, squares: SquareSet) -> Self {
        Self { line: line.iter().take(index + 1).map(|step| step.played.square).collect(), squares }
    }
}
