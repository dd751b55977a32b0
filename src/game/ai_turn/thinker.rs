//! Puts questions to the engine, off the frame thread.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use coach::Advice;
use engine::{Options, Strength};
use rules::Square;

use crate::base::RunOptions;
use crate::game::validation::{Revision, Session};
use crate::platform::{Answer, Job, Question, SharedEngine, Waker};

#[derive(SystemParam)]
pub(crate) struct Thinker<'w> {
    engine: Res<'w, SharedEngine>,
    run: Res<'w, RunOptions>,
    waker: Res<'w, Waker>,
}

/// The search for a move in one position. Dropping it stops the search.
pub(super) struct Search {
    pub(super) revision: Revision,
    job: Option<Job<Answer>>,
    found: Option<Square>,
    /// If that is what was asked for.
    pub(super) advice: Option<Advice>,
}

impl Thinker<'_> {
    /// Questions are answered one at a time, so a long one should be dropped when a pressing one comes.
    pub(crate) fn ask(&self, question: Question) -> Job<Answer> {
        self.engine.ask(question, &self.waker)
    }

    /// One for each core, unless answers must repeat.
    pub(crate) fn threads(&self) -> usize {
        std::thread::available_parallelism().ok().filter(|_| self.run.seed.is_none()).map_or(1, usize::from)
    }

    pub(super) fn search(&self, session: &Session, strength: Strength, options: Options) -> Search {
        let options = match self.run.seed {
            // By the move's number, not by a running generator: a cancelled search must not shift later chances.
            Some(seed) => options.seed(seed.wrapping_add(session.game().moves().len() as u64)),
            None => options,
        };
        Search::new(session, self.ask(Question::Move { position: *session.position(), strength, options }))
    }
}

impl Search {
    pub(super) fn new(session: &Session, job: Job<Answer>) -> Self {
        Self { revision: session.revision(), job: Some(job), found: None, advice: None }
    }

    /// For a move that needs no search.
    pub(super) fn found(session: &Session, square: Square) -> Self {
        Self { revision: session.revision(), job: None, found: Some(square), advice: None }
    }

    pub(super) fn poll(&mut self) -> Option<Square> {
        match self.job.as_mut().and_then(Job::take) {
            Some(Answer::Move(square)) => self.found = Some(square),
            Some(Answer::Advice(advice)) => (self.found, self.advice) = (Some(advice.square), Some(advice)),
            _ => {}
        }
        self.found
    }

    pub(super) fn is_running(&self) -> bool {
        self.found.is_none()
    }
}
