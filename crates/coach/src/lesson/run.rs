//! A lesson being played.

use rules::{Game, IllegalMove, Move, Position, Rules, Side, Square, SquareSet};

use super::{Lesson, Task};

/// What a lesson is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LessonState {
    /// Waits for [`LessonRun::play`].
    YourMove,
    /// Waits for [`LessonRun::reply`].
    Replying,
    /// Waits for [`LessonRun::next_step`].
    StepDone,
    /// The last step is done.
    Finished,
}

/// Why a lesson left the board as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongTry {
    /// The step's task is already done.
    NotYourTurn,
    /// The rules forbid the move.
    Illegal(IllegalMove),
    /// Legal, but not what the step asks for.
    NotThatMove,
}

/// A lesson being played: its step, its board and the last wrong try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LessonRun {
    lesson: &'static Lesson,
    step: usize,
    game: Game,
    /// Whether the player has done what the step asks.
    answered: bool,
    replies_made: usize,
    slip: Option<WrongTry>,
}

impl LessonRun {
    /// The side that the player takes in every lesson.
    pub const PLAYER: Side = Side::Black;

    /// Begins at the first step.
    pub fn new(lesson: &'static Lesson) -> Self {
        Self::at_step(lesson, 0, Game::new(Rules::default()))
    }

    fn at_step(lesson: &'static Lesson, step: usize, so_far: Game) -> Self {
        let set_up = |board| Game::from_position(Position::set_up(Rules::default(), board, Self::PLAYER));
        let game = lesson.steps[step].board.map_or(so_far, set_up);
        Self { lesson, step, game, answered: false, replies_made: 0, slip: None }
    }

    fn task(&self) -> &'static Task {
        &self.lesson.steps[self.step]
    }

    /// The lesson that is being played.
    pub fn lesson(&self) -> &'static Lesson {
        self.lesson
    }

    /// From 0.
    pub fn step(&self) -> usize {
        self.step
    }

    /// The moves made since the board was last set up.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The board to show now.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Which call moves the lesson on.
    pub fn state(&self) -> LessonState {
        if !self.answered {
            LessonState::YourMove
        } else if self.replies_made < self.task().replies.len() {
            LessonState::Replying
        } else if self.step + 1 < self.lesson.steps.len() {
            LessonState::StepDone
        } else {
            LessonState::Finished
        }
    }

    /// The step's task, and once it is done, what to learn from it.
    pub fn text_key(&self) -> String {
        self.key(if matches!(self.state(), LessonState::YourMove | LessonState::Replying) { "" } else { "-done" })
    }

    /// Help to show beside the task, from a wrong try until the next right one.
    pub fn help_key(&self) -> Option<String> {
        self.slip.map(|slip| match slip {
            WrongTry::NotThatMove => self.key("-wrong"),
            _ => "lesson-illegal-move".to_owned(),
        })
    }

    fn key(&self, ending: &str) -> String {
        format!("{}-{}{ending}", self.lesson.title_key(), self.task().id)
    }

    /// The squares that the task talks about.
    pub fn pointers(&self) -> SquareSet {
        self.task().point.iter().copied().filter(|_| !self.answered).collect()
    }

    /// The moves that [`play`](Self::play) would take, which make a hint.
    pub fn accepted(&self) -> SquareSet {
        match &self.task().accept {
            _ if self.answered => SquareSet::EMPTY,
            Some(squares) => squares.iter().copied().collect(),
            None => self.position().legal_moves(),
        }
    }

    /// Tries the player's move.
    ///
    /// # Errors
    ///
    /// If the task is already done, or the move is illegal or not one that it asks for. The board stays as it was.
    pub fn play(&mut self, square: Square) -> Result<Move, WrongTry> {
        if self.answered {
            return Err(WrongTry::NotYourTurn);
        }
        let played = match self.position().check(square) {
            Ok(_) if !self.accepted().contains(square) => Err(WrongTry::NotThatMove),
            _ => self.game.play(square).map_err(WrongTry::Illegal),
        };
        self.slip = played.err();
        self.answered = played.is_ok() && !(self.task().to_the_end && self.position().turn().is_some());
        played
    }

    /// Makes the opponent's next scripted move, if one is due.
    pub fn reply(&mut self) -> Option<Move> {
        let square = *self.task().replies.get(self.replies_made).filter(|_| self.answered)?;
        self.replies_made += 1;
        self.game.play(square).ok()
    }

    /// Goes on from a step that is done. The next one may set up another board.
    pub fn next_step(&mut self) {
        if self.state() == LessonState::StepDone {
            *self = Self::at_step(self.lesson, self.step + 1, self.game.clone());
        }
    }
}
