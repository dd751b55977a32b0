//! The three levels that do not search.

use fastrand::Rng;
use rules::{Goal, Move, Position, Square};

use crate::chance;
use crate::stocks::spare_squares;

/// Plays like a beginner who has not yet learnt what corners are worth: often overlooks one, and gives them away.
pub(crate) fn novice(position: &Position, dice: &mut Rng) -> Option<Square> {
    let corners = position.rules().size.corners();
    let appeal = |square: Square| {
        let distance = corners.map(|corner| corner.distance(square)).into_iter().min();
        match (distance, position.rules().goal) {
            (Some(0), Goal::Most) | (Some(1), Goal::Fewest) => 0.7,
            (Some(1), Goal::Most) | (Some(0), Goal::Fewest) => 1.3,
            _ => 1.0,
        }
    };
    let moves: Vec<_> = position.legal_moves().iter().map(|square| (square, appeal(square))).collect();
    chance::weighted(&moves, dice)
}

/// Flips the most discs; the fewest, where fewest wins.
pub(crate) fn greedy(position: &Position, dice: &mut Rng) -> Option<Square> {
    best_by(position, dice, |played| gain(position, played))
}

/// Takes what [`greedy`] counts, less twice the replies that the move leaves. Where the stocks end the game early, few
/// replies are worth nothing, and it takes off a third of the best reply's count instead.
pub(crate) fn blocker(position: &Position, dice: &mut Rng) -> Option<Square> {
    if spare_squares(position) > 0 {
        best_by(position, dice, |played| 3 * gain(position, played) - best_reply(position, played))
    } else {
        best_by(position, dice, |played| gain(position, played) - 2 * replies(position, played))
    }
}

fn gain(position: &Position, played: &Move) -> i32 {
    let flips = i32::from(played.flips.len());
    if position.rules().goal == Goal::Most { flips } else { -flips }
}

fn replies(position: &Position, played: &Move) -> i32 {
    before_reply(position, played).map_or(0, |after| i32::from(after.legal_moves().len()))
}

fn best_reply(position: &Position, played: &Move) -> i32 {
    let best = |after: Position| moves(&after).iter().map(|reply| gain(&after, reply)).max();
    before_reply(position, played).and_then(best).unwrap_or(0)
}

/// The position after a move, if the opponent is then on turn.
fn before_reply(position: &Position, played: &Move) -> Option<Position> {
    position.after(played.square).ok().filter(|after| after.turn() == Some(!played.side))
}

fn moves(position: &Position) -> Vec<Move> {
    position.legal_moves().iter().filter_map(|square| position.check(square).ok()).collect()
}

/// The move of the highest worth, ties by chance.
fn best_by(position: &Position, dice: &mut Rng, worth: impl Fn(&Move) -> i32) -> Option<Square> {
    let mut moves = moves(position);
    dice.shuffle(&mut moves);
    moves.into_iter().max_by_key(worth).map(|played| played.square)
}
