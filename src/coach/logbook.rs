//! The player's progress, stored whenever it changes.

use bevy::prelude::*;
use coach::Progress;

use crate::flags::Flags;
use crate::frames::Frames;
use crate::keep::Kept;

pub(super) fn plugin(app: &mut App) {
    let progress = app.world().resource::<Kept>().load();
    app.insert_resource(Logbook(progress));
}

#[derive(Resource, Deref)]
pub(crate) struct Logbook(Progress);

/// A command that changes the progress.
pub(super) fn log(change: impl FnOnce(&mut Progress) + Send + 'static) -> impl FnOnce(&mut World) + Send + 'static {
    move |world| {
        // Taking a screenshot must leave what is stored alone.
        if world.resource::<Flags>().screenshot.is_some() {
            change(&mut world.resource_mut::<Logbook>().0);
        } else {
            world.resource_mut::<Logbook>().0 = world.resource::<Kept>().update(change);
        }
        world.resource_mut::<Frames>().want();
    }
}
