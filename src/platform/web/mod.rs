//! Where the game runs in a browser. `web/page/` is the other half.
//!
//! This module takes the place of `platform`. The files here that it does not declare are twins too: each takes the
//! place of the desktop's module of the same name, by a `path` attribute there.

mod arrivals;
pub(crate) mod background;
pub(crate) mod host;
mod links;
mod local_storage;
mod probe;
pub(crate) mod worker;

use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use clap::Parser;
use storage::Store;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::flags::Flags;
use crate::theme::Theme;

/// A page has no exit, no full screen of its own and no folder of skins.
pub(crate) const IS_PAGE: bool = true;

/// The flags that a page's address may give.
const FLAGS: [&str; 11] =
    ["preset", "size", "first", "stock", "anti", "black", "white", "moves", "theme", "lang", "seed"];

pub(crate) struct Surface;

impl Surface {
    pub(crate) fn for_flags(_: &Flags) -> Self {
        Self
    }
}

/// Starts the game on the page's canvas.
#[wasm_bindgen]
pub fn play() {
    let words = std::iter::once("turncoat".to_owned()).chain(host::take_flags(FLAGS.map(String::from).into()));
    if let Err(error) = Flags::try_parse_from(words).map_err(anyhow::Error::from).and_then(crate::run) {
        // The rest of clap's message is advice for a terminal.
        host::fail(format!("{error:#}").trim_start_matches("error: ").split("\n\n").next().unwrap_or_default());
    }
}

pub(crate) fn open_store(_: &Flags) -> Store {
    Store::with_backend(local_storage::LocalStorage)
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((arrivals::plugin, links::plugin, probe::plugin));
    app.add_systems(Last, (follow_the_title, host::raise_curtain.run_if(resource_added::<Theme>)));
}

pub(crate) fn add_bevy(app: &mut App, _: Surface) -> anyhow::Result<()> {
    let canvas = Some("#game".into());
    let window = Window { title: "Turncoat".into(), canvas, fit_canvas_to_parent: true, ..default() };
    app.add_plugins(crate::assets::source_plugin).add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .set(LogPlugin { level: Level::ERROR, filter: "turncoat=warn".into(), ..default() }),
    );
    Ok(())
}

/// Returns at once: the browser calls the app from then on.
pub(crate) fn run(mut app: App) -> anyhow::Result<()> {
    app.run();
    Ok(())
}

fn follow_the_title(window: Single<&Window, Changed<Window>>) {
    host::set_title(&window.title);
}
