//! The player's settings, stored whenever they change.

use bevy::prelude::*;
use storage::Settings;

use super::{Keeping, Kept, for_real};

pub(super) fn plugin(app: &mut App) {
    let mut stored = app.world().resource::<Prefs>().0.clone();
    let store = move |prefs: Res<Prefs>, kept: Res<Kept>| {
        if prefs.0 != stored {
            stored = kept.update(|settings: &mut Settings| settings.clone_from(&prefs));
        }
    };
    app.add_systems(Update, store.run_if(resource_changed::<Prefs>.and_then(for_real)).in_set(Keeping));
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Prefs(Settings);

impl Prefs {
    pub(crate) fn load(kept: &Kept) -> Self {
        Self(kept.load())
    }
}
