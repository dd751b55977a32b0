//! Progress, on standard error.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::output;

/// Work that is over sooner goes untold.
const FIRST_REPORT: Duration = Duration::from_secs(2);
const TERMINAL_INTERVAL: Duration = Duration::from_millis(250);
/// In a file or a pipe, each report is a line that stays.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

/// Shown only on a terminal.
pub(crate) fn bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg} ({eta} left)");
    ProgressBar::new(steps).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

/// Does work of unknown length, which is given a function to say where it stands. If it takes long, that is shown.
pub(crate) fn with_status<T>(subject: &str, work: impl FnOnce(&dyn Fn(String)) -> T) -> T {
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        // Where no thread can be had, the work goes untold.
        thread::Builder::new().spawn_scoped(scope, move || show_status(subject, &receiver)).ok();
        work(&|status| drop(sender.send(status)))
    })
}

fn show_status(subject: &str, news: &Receiver<String>) {
    let (started, spinner) = (Instant::now(), ProgressBar::new_spinner());
    let (mut status, mut due) = ("starting".to_owned(), FIRST_REPORT);
    loop {
        match news.recv_timeout(due.saturating_sub(started.elapsed())) {
            Ok(latest) => status = latest,
            Err(RecvTimeoutError::Timeout) => {
                let line = format!("{subject}, {} s: {status}", started.elapsed().as_secs());
                if spinner.is_hidden() {
                    output::tell(line);
                    due = started.elapsed() + LOG_INTERVAL;
                } else {
                    spinner.set_message(line);
                    due = started.elapsed() + TERMINAL_INTERVAL;
                }
            }
            Err(RecvTimeoutError::Disconnected) => return spinner.finish_and_clear(),
        }
    }
}
