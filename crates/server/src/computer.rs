//! The opponent for when nobody is there. It thinks on one thread, about one game at a time.

use std::io;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use engine::{Engine, Level, Options, Stop};
use online::{Epoch, RoomId};
use rules::{Position, Square};

/// A move that the computer is to find.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub(crate) room: RoomId,
    pub(crate) epoch: Epoch,
    pub(crate) ply: usize,
    pub(crate) position: Position,
    pub(crate) level: Level,
    pub(crate) movetime: Duration,
}

#[derive(Clone, Debug)]
pub(crate) struct Answer {
    pub(crate) question: Question,
    pub(crate) square: Square,
    pub(crate) thought: Duration,
}

/// The thread ends when the sender is dropped.
pub(crate) fn spawn(answer: impl Fn(Answer) + Send + 'static) -> io::Result<mpsc::Sender<Question>> {
    let (sender, questions) = mpsc::channel::<Question>();
    std::thread::Builder::new().name("computer".into()).spawn(move || {
        let mut engine = Engine::new();
        for question in questions {
            let (began, options) = (Instant::now(), Options::default().threads(1).movetime(question.movetime));
            if let Some(square) = engine.best_move(&question.position, question.level, &options, &Stop::default()) {
                answer(Answer { question, square, thought: began.elapsed() });
            }
        }
    })?;
    Ok(sender)
}
