//! A player's go at a puzzle, against perfect defence.

use std::collections::VecDeque;

use engine::{Effort, Engine, Stop};
use rules::{Game, Move, Outcome, Position, Square};
use serde::{Deserialize, Serialize};

use super::{Aim, Puzzle};
use crate::{Grade, Verdict, lines};

/// How much of an estimated line is shown to refute a move.
const SHORT_REFUTATION: usize = 5;

/// What an attempt is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum AttemptState {
    /// Waits for [`Attempt::play`].
    YourMove,
    /// Waits for [`Attempt::advance`], which judges the move and answers it.
    Defending,
    /// The move was wrong. Each [`Attempt::advance`] shows one more move of why, for both sides.
    Refuting,
    /// The aim is met, and nothing is left to do.
    Solved,
    /// Waits for [`Attempt::take_back`].
    Failed,
}

/// A player's go at a puzzle, in which the computer judges and answers each move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    puzzle: Puzzle,
    game: Game,
    state: AttemptState,
    /// How many moves were on the board when the player last chose.
    last_choice: usize,
    refutation: VecDeque<Square>,
}

impl Attempt {
    /// Begins at the puzzle's position, with the player to move.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (game, state) = (Game::from_position(*puzzle.position()), AttemptState::YourMove);
        Self { puzzle: puzzle.clone(), game, state, last_choice: 0, refutation: VecDeque::new() }
    }

    /// The puzzle as it was set, whatever has been played since.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The moves made since the puzzle's position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The board to show now.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Which call moves the attempt on.
    pub fn state(&self) -> AttemptState {
        self.state
    }

    /// What to tell the player now.
    pub fn text_key(&self) -> &'static str {
        match (self.state, self.puzzle.aim()) {
            (AttemptState::YourMove, Aim::Win) if !self.game.moves().is_empty() => "puzzle-go-on",
            (AttemptState::YourMove, Aim::Win) => "puzzle-find-win",
            (AttemptState::YourMove, Aim::GoodMove) => "puzzle-find-good-move",
            (AttemptState::Defending, _) => "puzzle-defending",
            (AttemptState::Refuting, _) => "puzzle-refuting",
            (AttemptState::Solved, _) => "puzzle-solved",
            (AttemptState::Failed, _) => "puzzle-failed",
        }
    }

    /// The player's move. `None`, and nothing changes, if it is illegal or not the player's turn.
    pub fn play(&mut self, square: Square) -> Option<Move> {
        if self.state != AttemptState::YourMove {
            return None;
        }
        let played = self.game.play(square).ok()?;
        self.last_choice = self.game.moves().len() - 1;
        self.state = AttemptState::Defending;
        Some(played)
    }

    /// Does the computer's next piece of work while defending or refuting, and gives the move that it made, if any.
    /// It searches, so run it off the frame. If stopped, nothing changes.
    pub fn advance(&mut self, engine: &mut Engine, stop: &Stop) -> Option<Move> {
        match (self.state, self.puzzle.aim()) {
            (AttemptState::Defending, Aim::Win) => self.defend(engine, stop),
            (AttemptState::Defending, Aim::GoodMove) => self.judge(engine, stop),
            (AttemptState::Refuting, _) => self.refute(),
            _ => None,
        }
    }

    /// Goes back to just before the wrong move.
    pub fn take_back(&mut self) {
        if matches!(self.state, AttemptState::Refuting | AttemptState::Failed) {
            self.game.seek(self.last_choice);
            self.game.forget_undone();
            self.state = AttemptState::YourMove;
        }
    }

    fn defend(&mut self, engine: &mut Engine, stop: &Stop) -> Option<Move> {
        let (position, player) = (*self.position(), self.puzzle.side());
        let line = lines::extend(&position, Vec::new(), usize::MAX, Effort::EXACT, engine, stop)?;
        let steps = lines::replay(&position, &line);
        if steps.last().map_or(position, |step| step.after).outcome() != Some(Outcome::Win(player)) {
            return self.begin_refuting(line);
        }
        let answer = steps.first().filter(|step| step.played.side != player);
        let played = answer.and_then(|step| self.game.play(step.played.square).ok());
        self.state = match self.position().turn() {
            None => AttemptState::Solved,
            Some(side) if side == player => AttemptState::YourMove,
            Some(_) => AttemptState::Defending,
        };
        played
    }

    fn judge(&mut self, engine: &mut Engine, stop: &Stop) -> Option<Move> {
        let tried = *self.game.moves().first()?;
        if tried != self.puzzle.solution() {
            let verdict = Verdict::reach(1, self.puzzle.position(), tried, 1, engine, stop)?;
            if verdict.grade > Grade::Good {
                let short = verdict.played_line.into_iter().take(SHORT_REFUTATION + 1).collect();
                let line = verdict.reason.map_or(short, |reason| reason.line);
                return self.begin_refuting(line.into_iter().skip(1));
            }
        }
        self.state = AttemptState::Solved;
        None
    }

    fn begin_refuting(&mut self, line: impl IntoIterator<Item = Square>) -> Option<Move> {
        self.refutation = line.into_iter().collect();
        self.refute()
    }

    fn refute(&mut self) -> Option<Move> {
        let played = self.refutation.pop_front().and_then(|square| self.game.play(square).ok());
        self.state = if self.refutation.is_empty() { AttemptState::Failed } else { AttemptState::Refuting };
        played
    }
}
