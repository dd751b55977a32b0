//! The player's settings, stored whenever they change.

use bevy::prelude::*;
use storage::{AnimationSpeed, Conditions, Document, Preferences, Settings};

use super::Storage;
use crate::base::{Upkeep, saving_enabled};

pub(super) fn plugin(app: &mut App) {
    store_changes(app, |prefs| &prefs.settings, copy_changed_settings);
    store_changes(app, |prefs| &prefs.more, copy_changed_preferences);
    store_changes(app, |prefs| &prefs.conditions, copy_changed_conditions);
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Prefs {
    #[deref]
    settings: Settings,
    pub(crate) more: Preferences,
    pub(crate) conditions: Conditions,
}

impl Prefs {
    pub(crate) fn load(storage: &Storage) -> Self {
        Self {
            settings: storage.load_at_launch(),
            more: storage.load_at_launch(),
            conditions: storage.load_at_launch(),
        }
    }

    /// Whether things may move for show alone.
    pub(crate) fn allow_flourishes(&self) -> bool {
        !self.reduced_motion && self.animation != AnimationSpeed::Off
    }
}

/// Only what this window has changed is written: another may have changed the rest since this one read it.
fn store_changes<D: Document + Clone + PartialEq + Send + Sync + 'static>(
    app: &mut App,
    part: fn(&Prefs) -> &D,
    copy_changes: fn(&D, &D, &mut D),
) {
    let mut before = part(app.world().resource()).clone();
    let store = move |prefs: Res<Prefs>, storage: Res<Storage>| {
        if *part(&prefs) != before {
            let (before, now) = (std::mem::replace(&mut before, part(&prefs).clone()), part(&prefs).clone());
            storage.run(move |store| _ = store.update(|stored| copy_changes(&before, &now, stored)));
        }
    };
    app.add_systems(Update, store.run_if(resource_changed::<Prefs>.and_then(saving_enabled)).in_set(Upkeep));
}

macro_rules! copy_if_changed {
    ($before:ident, $now:ident, $stored:ident: $($field:ident),*) => {
        $(if $now.$field != $before.$field {
            $stored.$field.clone_from(&$now.$field);
        })*
    };
}

fn copy_changed_settings(before: &Settings, now: &Settings, stored: &mut Settings) {
    copy_if_changed!(before, now, stored: music, music_volume, effects_volume, show_legal_moves, show_flip_lines);
    copy_if_changed!(before, now, stored: animation, reduced_motion, text_size, full_screen, language, theme);
    copy_if_changed!(before, now, stored: player_name, last_setup);
}

fn copy_changed_preferences(before: &Preferences, now: &Preferences, stored: &mut Preferences) {
    copy_if_changed!(before, now, stored: talk, emotes, music_folder, own_side, level, size);
}

fn copy_changed_conditions(before: &Conditions, now: &Conditions, stored: &mut Conditions) {
    copy_if_changed!(before, now, stored: allows_advice, separate_clocks, rival, clocks, handicap, seated);
}
