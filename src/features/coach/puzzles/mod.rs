//! Puzzles on the board: the built-in ones, the daily one, and the player's own blunders.

mod list;
mod panel;

use std::time::Duration;

use bevy::prelude::*;
use coach::{Attempt, AttemptState, Progress, Puzzle, daily_puzzle, puzzles};
use storage::Date;

use super::exercise::{accept, next_move, set_up};
use super::progress::{PlayerProgress, update_progress};
use crate::base::{Stage, at_the_board};
use crate::game::ai_turn::{Pace, Thinker};
use crate::game::animation::Cheer;
use crate::game::validation::{Mode, Session, SessionRequest, in_mode};
use crate::platform::{Answer, Job, Question};

const PAUSE: Duration = Duration::from_millis(450);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, panel::plugin)).add_observer(start_puzzle).add_observer(take_back);
    let systems =
        (follow_attempt, search_for_defence, play_defence.run_if(at_the_board)).chain().run_if(in_mode(Mode::Puzzle));
    let drop_puzzle = drop_puzzle.run_if(resource_exists::<Solving>.and_then(not(in_mode(Mode::Puzzle))));
    app.add_systems(Update, (systems, drop_puzzle).in_set(Stage::AiTurn));
}

/// Which puzzle. Triggered, it brings that puzzle onto the board.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
enum Pick {
    Daily(Date),
    /// By its place in the list, as is the next.
    BuiltIn(usize),
    Blunder(usize),
}

/// The puzzle on the board.
#[derive(Resource)]
pub(super) struct Solving {
    pick: Pick,
    /// As far as the board has come.
    attempt: Attempt,
    job: Option<Job<Answer>>,
    /// The computer's next step, until its move is on the board.
    ahead: Option<Box<Attempt>>,
}

impl Solving {
    pub(super) fn is_searching(&self) -> bool {
        self.job.is_some()
    }
}

impl Pick {
    fn puzzle(self, progress: &Progress) -> Option<&Puzzle> {
        match self {
            Self::Daily(date) => Some(daily_puzzle(date)),
            Self::BuiltIn(index) => puzzles().get(index),
            Self::Blunder(index) => progress.blunders().get(index),
        }
    }

    /// The first unsolved built-in puzzle from this one on, going round; this one, if all are solved.
    fn unsolved_from(index: usize, progress: &Progress) -> Self {
        let mut order = (index..index + puzzles().len()).map(|index| index % puzzles().len());
        Self::BuiltIn(order.find(|&index| !progress.has_solved(&puzzles()[index])).unwrap_or(index % puzzles().len()))
    }
}

fn start_puzzle(pick: On<Pick>, progress: Res<PlayerProgress>, mut commands: Commands) {
    if let Some(attempt) = pick.puzzle(&progress).map(Attempt::new) {
        commands.queue(set_up(attempt.game(), Mode::Puzzle));
        commands.insert_resource(Solving { pick: *pick, attempt, job: None, ahead: None });
    }
}

/// In a puzzle, undo takes back a wrong move and its refutation, and nothing else.
fn take_back(
    request: On<SessionRequest>,
    session: Res<Session>,
    solving: Option<ResMut<Solving>>,
    mut commands: Commands,
) {
    if let (SessionRequest::Undo, Mode::Puzzle, Some(mut solving)) = (request.event(), session.mode(), solving)
        && matches!(solving.attempt.state(), AttemptState::Refuting | AttemptState::Failed)
    {
        solving.attempt.take_back();
        (solving.job, solving.ahead) = (None, None);
        commands.trigger(SessionRequest::Seek(solving.attempt.game().moves().len()));
    }
}

fn follow_attempt(session: Res<Session>, mut solving: ResMut<Solving>, mut pace: Pace, mut commands: Commands) {
    if let Some(Answer::Defence(ahead)) = solving.job.as_mut().and_then(Job::take) {
        (solving.job, solving.ahead) = (None, Some(ahead));
    }
    if let Some(reached) = solving.ahead.take_if(|ahead| ahead.game().moves() == session.game().moves()) {
        solving.attempt = *reached;
        if solving.attempt.state() == AttemptState::Solved {
            // A daily puzzle that was begun before midnight counts for its own day.
            let day = if let Pick::Daily(day) = solving.pick { day } else { storage::today() };
            let puzzle = solving.attempt.puzzle().clone();
            commands.queue(update_progress(move |progress| progress.solve(&puzzle, day)));
            commands.trigger(Cheer);
        }
    } else if let Some(square) = next_move(session.game(), solving.attempt.game()) {
        solving.attempt.play(square);
    }
    if solving.attempt.state() == AttemptState::YourMove {
        accept(session.position().legal_moves(), &session, &mut pace.frames, &mut commands);
    }
}

/// Dropping the puzzle stops its search.
fn drop_puzzle(mut commands: Commands) {
    commands.remove_resource::<Solving>();
}

fn search_for_defence(thinker: Thinker, mut solving: ResMut<Solving>) {
    let is_due = matches!(solving.attempt.state(), AttemptState::Defending | AttemptState::Refuting);
    if is_due && solving.job.is_none() && solving.ahead.is_none() {
        solving.job = Some(thinker.ask(Question::Defence(Box::new(solving.attempt.clone()))));
    }
}

fn play_defence(session: Res<Session>, solving: Res<Solving>, mut pace: Pace) {
    if let Some(square) = solving.ahead.as_ref().and_then(|ahead| next_move(ahead.game(), session.game())) {
        pace.reply(square, PAUSE);
    }
}
