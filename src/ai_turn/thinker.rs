//! Puts questions to the engine.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use engine::{Engine, Level, Options};
use rules::Square;

use crate::flags::Flags;
use crate::frames::Waker;
use crate::job::Job;
use crate::session::{Revision, Session};

/// One engine serves every search, so that its tables are allocated once.
#[derive(Resource, Default)]
pub(super) struct SharedEngine(Arc<Mutex<Engine>>);

#[derive(SystemParam)]
pub(super) struct Thinker<'w> {
    engine: Res<'w, SharedEngine>,
    flags: Res<'w, Flags>,
    waker: Res<'w, Waker>,
}

/// The search for a move in one position. Dropping it stops the search.
pub(super) struct Search {
    pub(super) revision: Revision,
    job: Job<Option<Square>>,
    found: Option<Square>,
}

impl Thinker<'_> {
    pub(super) fn search(&self, session: &Session, level: Level, options: Options) -> Search {
        let options = match self.flags.seed {
            // By the move's number, not by a running generator: a cancelled search must not shift later chances.
            Some(seed) => options.seed(seed.wrapping_add(session.game().moves().len() as u64)),
            None => options,
        };
        let (engine, position) = (self.engine.0.clone(), *session.position());
        let job = Job::start(&self.waker, move |stop| {
            engine.lock().unwrap_or_else(PoisonError::into_inner).best_move(&position, level, &options, stop)
        });
        Search { revision: session.revision, job, found: None }
    }
}

impl Search {
    pub(super) fn poll(&mut self) -> Option<Square> {
        self.found = self.found.or_else(|| self.job.take().flatten());
        self.found
    }

    pub(super) fn is_running(&self) -> bool {
        self.found.is_none()
    }
}
