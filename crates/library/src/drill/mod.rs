//! Practising an opening: the player finds one side's moves, and the other side's are given. No I/O.

mod progress;
mod repertoire;

use std::collections::VecDeque;

use rules::{Game, IllegalMove, Move, Position, Side, Square, SquareSet};
use storage::Date;

pub use self::progress::DrillProgress;
pub use self::repertoire::Repertoire;
use self::repertoire::{Line, Place};
use crate::symmetry::PositionKey;

/// A missed line comes back after this many others.
const LINES_BETWEEN: usize = 2;

/// What a drill is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DrillState {
    /// Waits for [`Drill::play`].
    YourMove,
    /// Waits for [`Drill::reply`].
    Replying,
    /// Waits for [`Drill::next_line`]. There is a [result](Drill::line_result) to record.
    LineDone,
    /// The last line is done. There is a [result](Drill::line_result) to record.
    Finished,
}

/// Why a drill left the board as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WrongMove {
    /// The drill is not waiting for the player.
    #[error("it is not your move")]
    NotYourTurn,
    /// The rules forbid the move. This is no miss.
    #[error(transparent)]
    Illegal(IllegalMove),
    /// Legal, but in none of the lines: a miss.
    #[error("that move is in none of the lines")]
    NotInRepertoire,
}

/// Why there is nothing to drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DrillError {
    /// No line has a move, or none for the side that the player takes.
    #[error("no line has a move for you to find")]
    NoMoves,
    /// The lines have more than [`Repertoire::MOST_MOVES`] moves between them.
    #[error("the lines have more than {} moves between them", Repertoire::MOST_MOVES)]
    TooLarge,
}

/// How a line went, for [`DrillProgress::record`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineResult {
    side: Side,
    end: String,
    misses: usize,
}

impl LineResult {
    /// At how many of its moves the player went wrong, or asked to be shown.
    pub fn misses(&self) -> usize {
        self.misses
    }
}

/// A drill being played. It ends when every line has been played without a miss.
#[derive(Clone, Debug)]
pub struct Drill {
    repertoire: Repertoire,
    side: Side,
    /// The lines still to come, without the one on the board.
    waiting: VecDeque<Task>,
    task: Task,
    /// False if the player has turned into a line that was done already.
    is_needed: bool,
    /// How far along the task's line the board is.
    ply: usize,
    game: Game,
    lines: usize,
    has_missed_move: bool,
    line_misses: usize,
    misses: usize,
}

#[derive(Clone, Copy, Debug)]
struct Task {
    line: usize,
    /// The moves that are played for both sides, to get past a fork at which the player goes another way.
    given: usize,
}

impl Drill {
    /// Begins with the lines that are due, then takes the rest from the shortest up. `seed` orders equal ones.
    ///
    /// # Errors
    ///
    /// If no line has a move for `side`.
    pub fn new(
        repertoire: &Repertoire,
        side: Side,
        progress: &DrillProgress,
        today: Date,
        seed: u64,
    ) -> Result<Self, DrillError> {
        let all = repertoire.all();
        let mut order = Vec::from_iter((0..all.len()).filter(|&line| all[line].has_move_for(side)));
        fastrand::Rng::with_seed(seed).shuffle(&mut order);
        order.sort_by_cached_key(|&line| (!progress.is_due(&all[line], side, today), all[line].positions.len()));
        let mut waiting = VecDeque::from_iter(order.iter().map(|&line| Task { line, given: 0 }));
        let task = waiting.pop_front().ok_or(DrillError::NoMoves)?;
        Ok(Self {
            repertoire: repertoire.clone(),
            side,
            waiting,
            task,
            is_needed: true,
            ply: 0,
            game: Game::from_position(*all[task.line].game.start()),
            lines: order.len(),
            has_missed_move: false,
            line_misses: 0,
            misses: 0,
        })
    }

    fn line(&self) -> &Line {
        &self.repertoire.all()[self.task.line]
    }

    /// The side that the player takes.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The moves of this line so far, as they were played.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The board to show now.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The line that is asked for. It changes if the player turns into another.
    pub fn line_name(&self) -> Option<&str> {
        self.line().name.as_deref()
    }

    /// Which call moves the drill on.
    pub fn state(&self) -> DrillState {
        if !self.is_line_over() {
            let is_players = self.position().turn() == Some(self.side) && self.ply >= self.task.given;
            if is_players { DrillState::YourMove } else { DrillState::Replying }
        } else if self.lines_left() > 0 {
            DrillState::LineDone
        } else {
            DrillState::Finished
        }
    }

    fn is_line_over(&self) -> bool {
        self.ply == self.line().game.moves().len()
    }

    /// How many lines the drill has.
    pub fn lines(&self) -> usize {
        self.lines
    }

    /// How many of them are still to be played without a miss.
    pub fn lines_left(&self) -> usize {
        self.waiting.len() + usize::from(self.line_misses > 0 || self.is_needed && !self.is_line_over())
    }

    /// In the whole drill. Several wrong tries at one move are one miss.
    pub fn misses(&self) -> usize {
        self.misses
    }

    /// Whether the player has gone wrong at the move that is now to be found.
    pub fn has_missed_move(&self) -> bool {
        self.has_missed_move
    }

    /// The moves that [`play`](Self::play) would take: all that lead to a position of any line, under any symmetry.
    pub fn accepted(&self) -> SquareSet {
        let is_players = self.state() == DrillState::YourMove;
        self.position()
            .legal_moves()
            .iter()
            .filter(|&square| is_players && self.places_after(square).next().is_some())
            .collect()
    }

    /// Gives up on this move, which counts as a miss, and returns the line's own. The player still has to play it.
    pub fn hint(&mut self) -> Option<Square> {
        let square = self.next_move().filter(|_| self.state() == DrillState::YourMove)?;
        self.miss();
        Some(square)
    }

    /// Tries the player's move.
    ///
    /// # Errors
    ///
    /// If no move is asked for, or this one is illegal or leaves the repertoire. The board stays as it was.
    pub fn play(&mut self, square: Square) -> Result<Move, WrongMove> {
        if self.state() != DrillState::YourMove {
            return Err(WrongMove::NotYourTurn);
        }
        self.position().check(square).map_err(WrongMove::Illegal)?;
        let rank = |place: &Place| (place.line != self.task.line, self.turn_of(place.line).unwrap_or(usize::MAX));
        let Some(place) = self.places_after(square).min_by_key(rank) else {
            self.miss();
            return Err(WrongMove::NotInRepertoire);
        };
        if place.line != self.task.line {
            self.turn_into(place.line);
        }
        self.ply = place.ply;
        self.has_missed_move = false;
        self.game.play(square).map_err(WrongMove::Illegal)
    }

    /// Makes the next move that is given, if one is due. That is the other side's, or the player's own on the way to
    /// a line that they keep turning away from.
    pub fn reply(&mut self) -> Option<Move> {
        let square = self.next_move().filter(|_| self.state() == DrillState::Replying)?;
        self.ply += 1;
        self.game.play(square).ok()
    }

    /// How the line on the board went, once it is done.
    pub fn line_result(&self) -> Option<LineResult> {
        self.is_line_over().then(|| LineResult { side: self.side, end: self.line().end(), misses: self.line_misses })
    }

    /// Goes on from a line that is done, and clears the board.
    pub fn next_line(&mut self) {
        if self.state() != DrillState::LineDone {
            return;
        }
        if self.line_misses > 0 {
            self.waiting.insert(LINES_BETWEEN.min(self.waiting.len()), self.task);
        }
        let Some(task) = self.waiting.pop_front() else { return };
        self.task = task;
        self.is_needed = true;
        self.ply = 0;
        self.line_misses = 0;
        self.game = Game::from_position(*self.line().game.start());
    }

    fn miss(&mut self) {
        if !self.has_missed_move {
            self.has_missed_move = true;
            self.line_misses += 1;
            self.misses += 1;
        }
    }

    /// The line's next move as the board lies: as it is written, if that fits.
    fn next_move(&self) -> Option<Square> {
        let (line, position) = (self.line(), self.position());
        let (written, goal) = (*line.game.moves().get(self.ply)?, line.positions[self.ply + 1]);
        let fits = |&square: &Square| position.after(square).is_ok_and(|after| PositionKey::canonical(&after) == goal);
        [written].into_iter().chain(position.legal_moves().iter()).find(fits)
    }

    fn places_after(&self, square: Square) -> impl Iterator<Item = Place> {
        let places = self.position().after(square).map_or(&[][..], |after| self.repertoire.places(&after));
        places.iter().copied().filter(|place| self.repertoire.all()[place.line].has_move_for(self.side))
    }

    fn turn_of(&self, line: usize) -> Option<usize> {
        self.waiting.iter().position(|task| task.line == line)
    }

    /// The line that was asked for waits. If the new one is done already, the player would never get to the old by
    /// choice, so next time its move here is given.
    fn turn_into(&mut self, line: usize) {
        let is_needed = self.turn_of(line).and_then(|turn| self.waiting.remove(turn)).is_some();
        if self.is_needed {
            let given = if is_needed { self.task.given } else { self.ply + 1 };
            self.waiting.push_front(Task { given, ..self.task });
        }
        self.task = Task { line, given: 0 };
        self.is_needed = is_needed;
    }
}
