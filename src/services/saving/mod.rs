//! What the player keeps between runs. The `storage` crate does the writing, off the frame thread.

mod prefs;

use bevy::prelude::*;
use skins::Skins;
use storage::Store;

use crate::base::{Notice, Upkeep};
use crate::platform::Waker;
use crate::services::locale::Locale;

pub(crate) use prefs::Prefs;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(prefs::plugin)
        .add_systems(Startup, wake_for_notices)
        .add_systems(Update, pass_on_notices.in_set(Upkeep));
    app.add_systems(Last, (|storage: Res<Storage>| storage.flush()).run_if(on_message::<AppExit>).in_set(Flushing));
    app.configure_sets(Last, Flushing.after(bevy::window::ExitSystems));
}

/// Waits for the disk, in the last frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Flushing;

#[derive(Resource, Deref)]
pub(crate) struct Storage(pub(crate) Store);

impl Storage {
    /// The built-in skins, and the player's own.
    pub(crate) fn scan_skins(&self) -> Skins {
        Skins::scan(self.themes_dir().as_deref())
    }
}

/// A write fails on another thread, by when the app may be asleep.
fn wake_for_notices(storage: Res<Storage>, waker: Res<Waker>) {
    let waker = waker.clone();
    storage.on_notice(move || waker.wake());
}

fn pass_on_notices(storage: Res<Storage>, locale: Res<Locale>, mut commands: Commands) {
    for notice in storage.take_notices() {
        warn!("{notice}");
        commands.trigger(Notice::warning(locale.storage_notice(&notice)));
    }
}
