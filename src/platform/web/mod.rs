//! Where the game runs in a browser. `web/page/` is the other half.
//!
//! This module takes the place of `platform`. The files here that it does not declare are twins too: each takes the
//! place of the desktop's module of the same name, by a `path` attribute there.

mod arrivals;
pub(crate) mod background;
mod fonts;
pub(crate) mod host;
mod links;
mod local_storage;
mod probe;
pub(crate) mod worker;

use bevy::asset::AssetMetaCheck;
use bevy::audio::AudioPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use clap::Parser;
use storage::Store;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::audio::SoundOutput;
use crate::flags::Flags;
use crate::locale::{Locale, t};
use crate::navigation::{Menu, Trail};
use crate::theme::Theme;
use crate::ui::Notice;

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
    let words = host::take_flags(FLAGS.map(String::from).into());
    if let Err(error) = app_for(&words).or_else(|error| app_without_flags(&words, &error)).and_then(run) {
        host::fail(&format!("{error:#}"));
    }
}

fn app_for(words: &[String]) -> anyhow::Result<App> {
    let words = std::iter::once("turncoat").chain(words.iter().map(String::as_str));
    crate::app(Flags::try_parse_from(words)?, Surface)
}

/// Opens at the title, and says what is wrong with the address, in the language that it asks for.
fn app_without_flags(words: &[String], error: &anyhow::Error) -> anyhow::Result<App> {
    let language: Vec<_> = words.iter().filter(|word| word.starts_with("--lang")).cloned().collect();
    let mut app = app_for(&language).or_else(|_| app_for(&[]))?;
    // The rest of clap's message is advice for a terminal.
    let why = format!("{error:#}").trim_start_matches("error: ").split("\n\n").next().unwrap_or_default().to_owned();
    let tell = move |locale: Res<Locale>, mut commands: Commands| {
        commands.trigger(Notice::warning(t!(locale, "bad-address", why = &why)));
    };
    app.add_systems(Update, tell.run_if(resource_added::<Theme>));
    Ok(app)
}

pub(crate) fn open_store(_: &Flags) -> Store {
    Store::with_backend(local_storage::LocalStorage)
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((arrivals::plugin, fonts::plugin, links::plugin, probe::plugin));
    app.add_systems(Last, (follow_the_title, follow_the_depth, host::raise_curtain.run_if(resource_added::<Theme>)));
    // The browser moves the sound between devices itself, so one output lasts.
    if let Ok(sink) = rodio::DeviceSinkBuilder::open_default_sink() {
        app.world().resource::<SoundOutput>().connect(sink.mixer().clone());
        app.insert_non_send(sink);
    }
}

pub(crate) fn add_bevy(app: &mut App, _: Surface) -> anyhow::Result<()> {
    let canvas = Some("#game".into());
    let window = Window { title: "Turncoat".into(), canvas, fit_canvas_to_parent: true, ..default() };
    app.add_plugins(crate::assets::source_plugin).add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .set(LogPlugin { level: Level::ERROR, filter: "turncoat=warn".into(), ..default() })
            // `audio` plays the sounds itself.
            .disable::<AudioPlugin>(),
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

fn follow_the_depth(trail: Res<Trail>, menu: Res<State<Menu>>) {
    host::set_depth(trail.depth(**menu));
}
