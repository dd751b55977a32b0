//! Work done off the frame thread.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use bevy::ecs::event::GlobalTrigger;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use engine::Stop;

use crate::frames::Waker;
use crate::stages::Stage;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<RunningErrands>().add_systems(Update, finish_errands.in_set(Stage::Input));
}

/// Work on a thread of its own, which wakes the app with each result. Dropping the job asks it to stop.
pub(crate) struct Job<T> {
    results: Mutex<Receiver<T>>,
    stop: Stop,
    finished: bool,
}

impl<T: Send + 'static> Job<T> {
    /// A job with one result.
    pub(crate) fn start(waker: &Waker, work: impl FnOnce(&Stop) -> T + Send + 'static) -> Self {
        Self::stream(waker, |stop, deliver| deliver(work(stop)))
    }

    /// A job that delivers results as it finds them.
    pub(crate) fn stream(waker: &Waker, work: impl FnOnce(&Stop, &dyn Fn(T)) + Send + 'static) -> Self {
        let (sender, results) = channel();
        let (waker, stop) = (waker.clone(), Stop::default());
        let job = Self { results: Mutex::new(results), stop: stop.clone(), finished: false };
        std::thread::spawn(move || {
            work(&stop, &|result| {
                if sender.send(result).is_ok() {
                    waker.wake();
                }
            });
            drop(sender);
            waker.wake();
        });
        job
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
        self.stop.stop();
    }
}

/// Jobs that end in an event, such as reading a file or waiting for a dialog.
#[derive(Resource, Default)]
pub(crate) struct RunningErrands(Vec<Job<Box<dyn FnOnce(&mut Commands) + Send>>>);

impl RunningErrands {
    pub(crate) fn any(&self) -> bool {
        !self.0.is_empty()
    }
}

#[derive(SystemParam)]
pub(crate) struct Errands<'w> {
    running: ResMut<'w, RunningErrands>,
    waker: Res<'w, Waker>,
}

impl Errands<'_> {
    /// Does the work on a thread, and then triggers the event that it returns.
    pub(crate) fn run<E: for<'a> Event<Trigger<'a> = GlobalTrigger>>(
        &mut self,
        work: impl FnOnce() -> E + Send + 'static,
    ) {
        self.running.0.push(Job::start(&self.waker, |_| {
            let event = work();
            Box::new(|commands: &mut Commands| commands.trigger(event)) as Box<_>
        }));
    }
}

fn finish_errands(mut errands: ResMut<RunningErrands>, mut commands: Commands) {
    errands.0.retain_mut(|errand| match errand.take() {
        Some(trigger) => {
            trigger(&mut commands);
            false
        }
        None => !errand.is_finished(),
    });
}
