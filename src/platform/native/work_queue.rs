//! Short pieces of work, done one after another on a thread.

use std::sync::mpsc::{Sender, channel};

pub(crate) struct WorkQueue(Sender<Box<dyn FnOnce() + Send>>);

impl Default for WorkQueue {
    fn default() -> Self {
        let (sender, queue) = channel::<Box<dyn FnOnce() + Send>>();
        std::thread::spawn(move || queue.into_iter().for_each(|work| work()));
        Self(sender)
    }
}

impl WorkQueue {
    pub(crate) fn push(&self, work: impl FnOnce() + Send + 'static) {
        _ = self.0.send(Box::new(work));
    }

    /// Waits until all that was pushed is done.
    pub(crate) fn finish(&self) {
        let (sender, done) = channel();
        self.push(move || _ = sender.send(()));
        _ = done.recv();
    }
}
