//! The current player's progress, stored whenever it changes.

use bevy::prelude::*;
use coach::Progress;
use storage::{ProfileId, Roster};

use crate::base::{Frames, RunOptions};
use crate::services::saving::{PlayerSwitched, Players, Storage};

pub(super) fn plugin(app: &mut App) {
    let owner = app.world().resource::<Players>().current();
    let progress = app.world().resource::<Storage>().load_at_launch_for(owner);
    app.insert_resource(PlayerProgress { progress, owner }).add_observer(read_progress).add_observer(take_progress);
}

#[derive(Resource, Deref)]
pub(crate) struct PlayerProgress {
    #[deref]
    progress: Progress,
    /// It trails the current player until the store has answered.
    owner: ProfileId,
}

/// A player's progress as it is now stored, with what other windows have added.
#[derive(Event)]
pub(super) struct ProgressStored(pub(super) ProfileId, pub(super) Progress);

/// The progress is now another player's.
#[derive(Event)]
pub(crate) struct ProgressSwitched;

/// A lesson, a puzzle or a review has changed the progress, in this window.
#[derive(Event)]
pub(crate) struct ProgressMade {
    pub(crate) before: Progress,
}

fn read_progress(switched: On<PlayerSwitched>, storage: Res<Storage>) {
    let player = switched.0;
    storage.ask(move |store| ProgressStored(player, store.load_for(player)));
}

fn take_progress(
    stored: On<ProgressStored>,
    players: Res<Players>,
    mut shown: ResMut<PlayerProgress>,
    mut commands: Commands,
) {
    let ProgressStored(owner, progress) = stored.event();
    if *owner == players.current() {
        shown.progress.clone_from(progress);
        if std::mem::replace(&mut shown.owner, *owner) != *owner {
            commands.trigger(ProgressSwitched);
        }
    }
}

/// A command that changes the current player's progress: at once on the screen, and then in the store.
pub(crate) fn update_progress(
    change: impl Fn(&mut Progress) + Send + 'static,
) -> impl FnOnce(&mut World) + Send + 'static {
    move |world| update_progress_of(world.resource::<Players>().current(), change)(world)
}

/// The same, for any player.
pub(super) fn update_progress_of(
    player: ProfileId,
    change: impl Fn(&mut Progress) + Send + 'static,
) -> impl FnOnce(&mut World) + Send + 'static {
    move |world| {
        let mut shown = world.resource_mut::<PlayerProgress>();
        if shown.owner == player {
            let before = shown.progress.clone();
            change(&mut shown.progress);
            world.trigger(ProgressMade { before });
        }
        if world.resource::<RunOptions>().saving_enabled {
            world.resource::<Storage>().ask(move |store| {
                // A player who has been deleted stays so.
                let is_here = store.load::<Roster>().has(player);
                ProgressStored(player, if is_here { store.update_for(player, change) } else { default() })
            });
        }
        world.resource_mut::<Frames>().want();
    }
}
