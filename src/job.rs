//! Work done off the frame thread.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use bevy::ecs::event::GlobalTrigger;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use engine::Stop;

use crate::frames::Waker;
use crate::platform::background;
use crate::stages::Stage;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<RunningErrands>().add_systems(Update, finish_errands.in_set(Stage::Input));
}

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
    /// Does the work in the background, and then triggers the event that it returns.
    pub(crate) fn run<E: for<'a> Event<Trigger<'a> = GlobalTrigger>>(
        &mut self,
        work: impl FnOnce() -> E + Send + 'static,
    ) {
        self.wait_for(async move || work());
    }

    /// The same, for work that waits for other work.
    pub(crate) fn wait_for<E: for<'a> Event<Trigger<'a> = GlobalTrigger>>(
        &mut self,
        work: impl AsyncFnOnce() -> E + Send + 'static,
    ) {
        self.running.0.push(Job::stream(&self.waker, async move |_, deliver| {
            let event = work().await;
            deliver(Box::new(|commands: &mut Commands| commands.trigger(event)) as Box<_>);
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
