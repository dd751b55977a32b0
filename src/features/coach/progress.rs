//! The player's progress, stored whenever it changes.

use bevy::prelude::*;
use coach::Progress;

use crate::base::{Frames, RunOptions};
use crate::services::saving::Storage;

pub(super) fn plugin(app: &mut App) {
    let progress = app.world().resource::<Storage>().load();
    app.insert_resource(PlayerProgress(progress));
}

#[derive(Resource, Deref)]
pub(crate) struct PlayerProgress(Progress);

/// A command that changes the progress.
pub(crate) fn update_progress(
    change: impl FnOnce(&mut Progress) + Send + 'static,
) -> impl FnOnce(&mut World) + Send + 'static {
    move |world| {
        if !world.resource::<RunOptions>().saving_enabled {
            change(&mut world.resource_mut::<PlayerProgress>().0);
        } else {
            world.resource_mut::<PlayerProgress>().0 = world.resource::<Storage>().update(change);
        }
        world.resource_mut::<Frames>().want();
    }
}
