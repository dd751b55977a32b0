//! Background work that ends in an event.

use bevy::ecs::event::GlobalTrigger;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::stages::Listening;
use crate::platform::{Job, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RunningTasks>().add_systems(Update, finish_tasks.in_set(Listening));
}

/// Jobs that end in an event, such as reading a file or waiting for a dialog.
#[derive(Resource, Default)]
pub(crate) struct RunningTasks(Vec<Job<Box<dyn FnOnce(&mut Commands) + Send>>>);

impl RunningTasks {
    pub(crate) fn any(&self) -> bool {
        !self.0.is_empty()
    }
}

#[derive(SystemParam)]
pub(crate) struct BackgroundTasks<'w> {
    running: ResMut<'w, RunningTasks>,
    waker: Res<'w, Waker>,
}

impl BackgroundTasks<'_> {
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

fn finish_tasks(mut tasks: ResMut<RunningTasks>, mut commands: Commands) {
    tasks.0.retain_mut(|task| match task.take() {
        Some(trigger) => {
            trigger(&mut commands);
            false
        }
        None => !task.is_finished(),
    });
}
