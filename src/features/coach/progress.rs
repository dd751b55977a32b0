//! The player's progress, stored whenever it changes.

use bevy::prelude::*;
use coach::Progress;

use crate::base::{Frames, RunOptions};
use crate::services::saving::Storage;

pub(super) fn plugin(app: &mut App) {
    let progress = app.world().resource::<Storage>().load_at_launch();
    app.insert_resource(PlayerProgress(progress));
    app.add_observer(|stored: On<ProgressStored>, mut progress: ResMut<PlayerProgress>| progress.0 = stored.0.clone());
}

#[derive(Resource, Deref)]
pub(crate) struct PlayerProgress(Progress);

/// The progress as it is now stored, with what other windows have added.
#[derive(Event)]
pub(super) struct ProgressStored(pub(super) Progress);

/// A lesson, a puzzle or a review has changed the progress, in this window.
#[derive(Event)]
pub(crate) struct ProgressMade {
    pub(crate) before: Progress,
}

/// A command that changes the progress: at once on the screen, and then in the store.
pub(crate) fn update_progress(
    change: impl Fn(&mut Progress) + Send + 'static,
) -> impl FnOnce(&mut World) + Send + 'static {
    move |world| {
        let before = world.resource::<PlayerProgress>().0.clone();
        change(&mut world.resource_mut::<PlayerProgress>().0);
        world.trigger(ProgressMade { before });
        if world.resource::<RunOptions>().saving_enabled {
            world.resource::<Storage>().ask(|store| ProgressStored(store.update(change)));
        }
        world.resource_mut::<Frames>().want();
    }
}
