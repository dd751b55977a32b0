//! One engine serves every search, so that its tables are allocated once.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use engine::Engine;

use crate::platform::question::answer;
use crate::platform::{Answer, Job, Question, Waker};

#[derive(Resource, Default)]
pub(crate) struct SharedEngine(Arc<Mutex<Engine>>);

impl SharedEngine {
    pub(crate) fn ask(&self, question: Question, waker: &Waker) -> Job<Answer> {
        let engine = self.0.clone();
        Job::stream(waker, async move |stop, deliver| {
            answer(question, &mut engine.lock().unwrap_or_else(PoisonError::into_inner), stop, deliver);
        })
    }
}
