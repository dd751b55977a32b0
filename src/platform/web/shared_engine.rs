//! The engine in a page: it lives in a worker, which is ended to stop a search.

use std::sync::mpsc::channel;

use bevy::prelude::*;
use wasm_bindgen::prelude::Closure;

use super::host;
use super::worker::Request;
use crate::platform::{Answer, Job, Question, Waker};

#[derive(Resource, Default)]
pub(crate) struct SharedEngine;

impl SharedEngine {
    /// The page wakes the app with each reply.
    pub(crate) fn ask(&self, question: Question, _: &Waker) -> Job<Answer> {
        let (sender, answers) = channel();
        let mut sender = Some(sender);
        let hear = Closure::<dyn FnMut(_)>::new(move |reply: Option<Vec<u8>>| match (reply, &sender) {
            (Some(json), Some(sender)) => {
                // The job may have been dropped since.
                let _ = sender.send(serde_json::from_slice(&json).expect("the worker runs the same code"));
            }
            _ => sender = None,
        });
        let id = host::think(&Request::Think(question).to_json(), hear.into_js_value());
        Job::new(answers, move || host::stop_thinking(id))
    }
}
