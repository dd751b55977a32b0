//! The player's settings, stored whenever they change.

use bevy::prelude::*;
use storage::Settings;

use super::Storage;
use crate::base::{Upkeep, saving_enabled};

pub(super) fn plugin(app: &mut App) {
    let mut before = app.world().resource::<Prefs>().0.clone();
    let store = move |prefs: Res<Prefs>, storage: Res<Storage>| {
        if prefs.0 != before {
            let (before, now) = (std::mem::replace(&mut before, prefs.0.clone()), prefs.0.clone());
            storage.run(move |store| _ = store.update(|stored| copy_changes(&before, &now, stored)));
        }
    };
    app.add_systems(Update, store.run_if(resource_changed::<Prefs>.and_then(saving_enabled)).in_set(Upkeep));
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Prefs(Settings);

impl Prefs {
    pub(crate) fn load(storage: &Storage) -> Self {
        Self(storage.load_at_launch())
    }
}

/// Another window may have changed the rest since this one read it.
fn copy_changes(before: &Settings, now: &Settings, stored: &mut Settings) {
    macro_rules! copy_if_changed {
        ($($field:ident),*) => {
            // The pattern fails to compile if a field is left out.
            let Settings { $($field),* } = now;
            $(if *$field != before.$field {
                stored.$field.clone_from($field);
            })*
        };
    }
    copy_if_changed!(
        music,
        music_volume,
        effects_volume,
        show_legal_moves,
        show_flip_lines,
        animation,
        reduced_motion,
        text_size,
        full_screen,
        language,
        theme,
        player_name,
        last_setup
    );
}
