//! Where the game runs in a browser. `web/page/` is the other half.

mod arrivals;
mod fonts;

mod probe;

use bevy::asset::AssetMetaCheck;
use bevy::audio::AudioPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use clap::Parser;
use wasm_bindgen::prelude::wasm_bindgen;

use super::TurncoatPlugin;
use super::flags::Flags;
use crate::base::{BackStack, Menu, Notice};
use crate::platform::{host, open_sound_device};
use crate::services::assets::register_embedded_assets;
use crate::services::locale::{Locale, t};
use crate::services::skin::Theme;

/// The flags that a page's address may give.
const FLAGS: [&str; 13] =
    ["preset", "size", "first", "stock", "anti", "black", "white", "moves", "theme", "lang", "seed", "name", "join"];

#[derive(Clone)]
pub(crate) struct Surface;

impl Surface {
    pub(crate) fn for_flags(_: &Flags) -> Self {
        Self
    }

    /// The page has seen to it that there is WebGL2.
    pub(crate) fn check(&self) -> anyhow::Result<()> {
        Ok(())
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
    let plugin = TurncoatPlugin::new(Flags::try_parse_from(words)?)?;
    let mut app = App::new();
    app.add_plugins(plugin);
    Ok(app)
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

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((arrivals::plugin, fonts::plugin, probe::plugin));
    app.add_systems(Last, (follow_the_title, follow_the_depth, host::raise_curtain.run_if(resource_added::<Theme>)));
    open_sound_device(app);
}

pub(crate) fn add_bevy(app: &mut App, _: Surface) {
    let canvas = Some("#game".into());
    let window = Window { title: "Turncoat".into(), canvas, fit_canvas_to_parent: true, ..default() };
    register_embedded_assets(app);
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .set(LogPlugin { level: Level::ERROR, filter: "turncoat=warn".into(), ..default() })
            // `audio` plays the sounds itself.
            .disable::<AudioPlugin>(),
    );
}

/// Returns at once: the browser calls the app from then on.
pub(crate) fn run(mut app: App) -> anyhow::Result<()> {
    app.run();
    Ok(())
}

fn follow_the_title(window: Single<&Window, Changed<Window>>) {
    host::set_title(&window.title);
}

fn follow_the_depth(back_stack: Res<BackStack>, menu: Res<State<Menu>>) {
    host::set_depth(back_stack.depth(**menu));
}
