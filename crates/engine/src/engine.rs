//! The engine's front door.

use rules::{Goal, Position, Side, Square};

use crate::{Effort, Level, MoveValue, Options, Stop, chance, instinct};

/// The computer player. It keeps what it learns from one search for the next.
#[derive(Debug, Default)]
pub struct Engine {
    nodes: u64,
}

impl Engine {
    /// Allocates nothing: tables and weights come with the first search that needs them.
    pub fn new() -> Self {
        Self::default()
    }

    /// The move that a level plays. `None` once the game is over, or if stopped before it had any move.
    pub fn best_move(&mut self, position: &Position, level: Level, options: &Options, stop: &Stop) -> Option<Square> {
        let dice = &mut chance::dice(options.seed, position);
        match level {
            Level::Novice => instinct::novice(position, dice),
            Level::Greedy => instinct::greedy(position, dice),
            Level::Blocker => instinct::blocker(position, dice),
            _ => {
                let values = self.analyse(position, Effort::depth(level as u8 / 2), stop)?;
                let liking = |square| options.style.liking(&position.check(square).unwrap(), position.rules().size);
                let worth = values.iter().map(|v| (v.square, v.value + liking(v.square) + dice.f32()));
                worth.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(square, _)| square)
            }
        }
    }

    /// Every legal move with its value, best first. `None` if stopped.
    pub fn analyse(&mut self, position: &Position, effort: Effort, stop: &Stop) -> Option<Vec<MoveValue>> {
        let values = position.legal_moves().iter().map(|square| self.value_of(position, square, effort, stop));
        let mut values: Vec<_> = values.collect::<Option<_>>()?;
        values.sort_by(|a, b| b.value.total_cmp(&a.value));
        Some(values)
    }

    /// The best move alone, which is much quicker than valuing all. `None` once the game is over, or if stopped.
    pub fn best(&mut self, position: &Position, effort: Effort, stop: &Stop) -> Option<MoveValue> {
        self.analyse(position, effort, stop)?.into_iter().next()
    }

    /// The value of one move. `None` if it is illegal, or if stopped.
    pub fn value_of(&mut self, position: &Position, square: Square, effort: Effort, stop: &Stop) -> Option<MoveValue> {
        let empties = position.board().empties().len();
        let exact = empties <= effort.exact_from.max(effort.depth.into());
        let depth = if exact { empties as u8 } else { effort.depth.clamp(1, 4) };
        let value = self.search(&position.after(square).ok()?, position.turn()?, depth - 1, (-999, 999), stop);
        (!stop.is_stopped()).then(|| MoveValue { square, value: value.into(), exact, depth, line: vec![square] })
    }

    /// The best move and the result of perfect play. `None` once the game is over, or if stopped.
    pub fn solve(&mut self, position: &Position, threads: usize, stop: &Stop) -> Option<MoveValue> {
        self.best(position, Effort::EXACT.threads(threads), stop)
    }

    /// The positions visited by all searches so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn search(&mut self, position: &Position, side: Side, depth: u8, window: (i16, i16), stop: &Stop) -> i16 {
        self.nodes += 1;
        let (mut alpha, beta) = window;
        match position.turn() {
            None => return position.margin(side).unwrap_or(0),
            Some(turn) if turn != side => return -self.search(position, turn, depth, (-beta, -alpha), stop),
            _ if depth == 0 || stop.is_stopped() => return estimate(position, side) - estimate(position, !side),
            _ => {}
        }
        for after in position.legal_moves().iter().filter_map(|square| position.after(square).ok()) {
            if alpha < beta {
                alpha = alpha.max(self.search(&after, side, depth - 1, (alpha, beta), stop));
            }
        }
        alpha
    }
}

fn estimate(position: &Position, side: Side) -> i16 {
    let board = position.board();
    let corners = board.size().corners().into_iter().filter(|&corner| board.get(corner) == Some(side)).count() as i16;
    board.moves(side).len().cast_signed() + corners * if position.rules().goal == Goal::Most { 8 } else { -8 }
}
