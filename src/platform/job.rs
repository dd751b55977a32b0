//! Work done off the frame thread.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use engine::Stop;

use super::{Waker, background};

/// Work in the background, which wakes the app with each result. Dropping the job asks it to stop.
pub(crate) struct Job<T> {
    results: Mutex<Receiver<T>>,
    cancel: Box<dyn Fn() + Send + Sync>,
    finished: bool,
}

impl<T: Send + 'static> Job<T> {
    /// For work that is already under way, and hangs up when it is done.
    pub(crate) fn new(results: Receiver<T>, cancel: impl Fn() + Send + Sync + 'static) -> Self {
        Self { results: Mutex::new(results), cancel: Box::new(cancel), finished: false }
    }

    /// Starts work that delivers results as it finds them.
    pub(crate) fn stream(waker: &Waker, work: impl AsyncFnOnce(&Stop, &dyn Fn(T)) + Send + 'static) -> Self {
        let (sender, results) = channel();
        let (waker, stop) = (waker.clone(), Stop::default());
        let stopper = stop.clone();
        background::spawn(async move || {
            let deliver = |result| {
                if sender.send(result).is_ok() {
                    waker.wake();
                }
            };
            work(&stop, &deliver).await;
            drop(sender);
            waker.wake();
        });
        Self::new(results, move || stopper.stop())
    }

    /// The next result, if one has come.
    pub(crate) fn take(&mut self) -> Option<T> {
        let next = self.results.get_mut().ok()?.try_recv();
        self.finished = matches!(next, Err(TryRecvError::Disconnected));
        next.ok()
    }

    /// Whether every result has been taken.
    pub(crate) fn is_finished(&self) -> bool {
        self.finished
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        (self.cancel)();
    }
}
