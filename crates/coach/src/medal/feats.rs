//! The medals that one game earns.

use rules::{BoardSize, Game, Goal, Outcome, Position, Side, Square, Step};

use super::Medal;

const BIG_CAPTURE: u16 = 10;
const HUGE_CAPTURE: u16 = 20;
const WHISKER: u16 = 2;

impl Medal {
    /// What `player` achieved in a finished game, in the order of [`ALL`](Self::ALL). Where the fewest discs win,
    /// taking discs is no feat. The caller decides whether the game is the player's own.
    pub fn feats(game: &Game, player: Side) -> Vec<Self> {
        let (end, rules) = (game.position(), game.rules());
        let Some(outcome) = end.outcome() else { return Vec::new() };
        let (won, wants_discs) = (outcome == Outcome::Win(player), rules.goal == Goal::Most);
        let (own, theirs) = (end.board().count(player), end.board().count(!player));
        let steps: Vec<Step> = game.steps().collect();
        let own_moves = || steps.iter().filter(|step| step.played.side == player);
        let largest_capture = own_moves().map(|step| step.played.flips.len()).max().unwrap_or(0);
        let corners = rules.size.corners().iter().filter(|&&corner| end.board().get(corner) == Some(player)).count();
        let was_far_behind = steps[steps.len() / 2..].iter().any(|step| is_far_behind(&step.after, player));
        let is_earned = |medal: &Self| match medal {
            Self::FirstCorner => wants_discs && corners > 0,
            Self::FourCorners => wants_discs && corners == 4,
            Self::BigCapture => wants_discs && largest_capture >= BIG_CAPTURE,
            Self::HugeCapture => wants_discs && largest_capture >= HUGE_CAPTURE,
            Self::WipeOut => won && theirs == 0,
            Self::Comeback => won && wants_discs && was_far_behind,
            Self::ByAWhisker => won && own.abs_diff(theirs) <= WHISKER,
            Self::Landslide => won && own >= 3 * theirs,
            Self::MakeThemPass => own_moves().any(|step| is_blocked(&step.after, !player)),
            Self::WholeEdge => wants_discs && holds_an_edge(end, player),
            Self::GrandBoard => won && rules.size == BoardSize::LARGEST,
            Self::FewestWins => won && !wants_discs,
            _ => false,
        };
        Self::ALL.iter().copied().filter(is_earned).collect()
    }
}

fn is_far_behind(position: &Position, side: Side) -> bool {
    2 * position.board().count(side) <= position.board().count(!side)
}

/// A side that has run out of discs passes too, but that is nobody's doing.
fn is_blocked(position: &Position, side: Side) -> bool {
    position.passed() == Some(side) && position.stock(side) != Some(0)
}

/// A whole edge can never be turned, so the end of the game still shows it.
fn holds_an_edge(end: &Position, side: Side) -> bool {
    let (size, own) = (end.board().size(), end.board().discs(side));
    let holds =
        |line: fn(Square) -> u8, at| own.iter().filter(|&disc| line(disc) == at).count() == usize::from(size.get());
    [0, size.get() - 1].into_iter().any(|at| holds(Square::row, at) || holds(Square::column, at))
}
