//! With the `dev` feature: shows a change to a message, an icon or a sound in assets/ without a new build.

use std::path::Path;
use std::time::Duration;

use bevy::prelude::*;

use super::watchers::FolderWatch;
use crate::base::{Frames, Listening};
use crate::platform::Waker;
use crate::services::assets::SOURCE_FOLDER;
use crate::services::locale::Locale;
use crate::services::saving::Prefs;

/// Long enough for Bevy to have read every file again.
const RELOAD_TAKES: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, reload_assets.run_if(assets_have_changed).in_set(Listening));
}

fn assets_have_changed(waker: Res<Waker>, mut watch: Local<Option<FolderWatch>>) -> bool {
    watch.get_or_insert_with(|| FolderWatch::start(Path::new(SOURCE_FOLDER).into(), &waker)).take_change()
}

fn reload_assets(server: Res<AssetServer>, prefs: Res<Prefs>, mut locale: ResMut<Locale>, mut frames: ResMut<Frames>) {
    *locale = Locale::at_launch(Some(locale.language), &prefs);
    for folder in ["art", "audio", "icons"] {
        for file in Path::new(SOURCE_FOLDER).join(folder).read_dir().into_iter().flatten().flatten() {
            server.reload(Path::new(folder).join(file.file_name()));
        }
    }
    // A finished load does not wake a sleeping app.
    frames.want_in(RELOAD_TAKES);
}
