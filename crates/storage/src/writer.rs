//! Writes changes on a thread of their own, so that no frame waits for the disk.

use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};
use std::thread;

use crate::files::Files;

/// Asks for a round of writing, and may ask to hear of its end.
type Request = Option<Sender<()>>;

pub(crate) struct Writer {
    files: Arc<Files>,
    /// `None` where there are no threads, or no need for one.
    requests: Option<Sender<Request>>,
}

impl Writer {
    pub(crate) fn in_background(files: Arc<Files>) -> Self {
        let (requests, inbox) = channel::<Request>();
        let shared = files.clone();
        let spawned = thread::Builder::new().name("storage".into()).spawn(move || {
            while let Ok(first) = inbox.recv() {
                let waiting: Vec<_> = inbox.try_iter().chain([first]).flatten().collect();
                shared.write_pending();
                drop(waiting);
            }
        });
        Self { files, requests: spawned.is_ok().then_some(requests) }
    }

    pub(crate) fn immediate(files: Arc<Files>) -> Self {
        Self { files, requests: None }
    }

    pub(crate) fn wake(&self) {
        self.request(None);
    }

    pub(crate) fn flush(&self) {
        let (waiting, done) = channel();
        self.request(Some(waiting));
        // Nothing is ever sent: the writer hangs up when it is done.
        done.recv().ok();
    }

    fn request(&self, request: Request) {
        if self.requests.as_ref().is_none_or(|requests| requests.send(request).is_err()) {
            self.files.write_pending();
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}
