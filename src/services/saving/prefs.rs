//! The player's settings, stored whenever they change.

use bevy::prelude::*;
use storage::Settings;

use super::Storage;
use crate::base::{Upkeep, saving_enabled};

pub(super) fn plugin(app: &mut App) {
    let mut stored = app.world().resource::<Prefs>().0.clone();
    let store = move |prefs: Res<Prefs>, storage: Res<Storage>| {
        if prefs.0 != stored {
            stored = storage.update(|settings: &mut Settings| settings.clone_from(&prefs));
        }
    };
    app.add_systems(Update, store.run_if(resource_changed::<Prefs>.and_then(saving_enabled)).in_set(Upkeep));
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Prefs(Settings);

impl Prefs {
    pub(crate) fn load(storage: &Storage) -> Self {
        Self(storage.load())
    }
}
