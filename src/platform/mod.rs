//! Where the game runs: in a window, into a screenshot, or unseen in a test. In a browser, `web/` takes its place.

pub(crate) mod background;
mod graphics;
mod icon;
mod preflight;
mod screenshot;
mod sound_device;
mod watchers;
mod window_size;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::bail;
use bevy::app::ScheduleRunnerPlugin;
use bevy::audio::AudioPlugin;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{MonitorSelection, WindowMode, WindowResizeConstraints};
use bevy::winit::WinitPlugin;
use storage::Store;

use crate::flags::{Flags, SMALLEST_WINDOW, USUAL_WINDOW};
use crate::keep::Prefs;

/// Whether the game runs in a browser.
pub(crate) const IS_PAGE: bool = false;

#[derive(Resource, Clone, PartialEq)]
pub(crate) enum Surface {
    Window,
    Screenshot(PathBuf),
    /// Everything runs but the renderer and the sound.
    Headless,
}

impl Surface {
    pub(crate) fn for_flags(flags: &Flags) -> Self {
        flags.screenshot.clone().map_or(Self::Window, Self::Screenshot)
    }
}

pub(crate) fn open_store(flags: &Flags) -> Store {
    Store::open(flags.data_dir.as_deref())
}

pub(crate) fn plugin(app: &mut App) {
    match app.world().resource::<Surface>().clone() {
        Surface::Window => app
            .add_plugins((icon::plugin, sound_device::plugin, watchers::plugin, window_size::plugin))
            .add_systems(Update, follow_full_screen),
        Surface::Screenshot(_) => app.add_plugins(screenshot::plugin),
        Surface::Headless => app,
    };
}

/// Adds Bevy's own plugins, having checked for what they would panic without.
pub(crate) fn add_bevy(app: &mut App, surface: Surface) -> anyhow::Result<()> {
    if surface == Surface::Window {
        preflight::display()?;
    }
    app.insert_resource(surface.clone());
    let window = window(app.world().resource(), &surface);
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "turncoat=warn".into(), ..default() })
        .disable::<RenderPlugin>()
        .add_after::<RenderPlugin>(graphics::plugin)
        // `audio` plays the sounds itself.
        .disable::<AudioPlugin>()
        // It would show each answer a frame late.
        .disable::<PipelinedRenderingPlugin>();
    let windowless = |plugins: bevy::app::PluginGroupBuilder| plugins.disable::<WinitPlugin>().disable::<GilrsPlugin>();
    app.add_plugins(crate::assets::source_plugin).add_plugins(match surface {
        Surface::Window => plugins,
        Surface::Screenshot(_) => windowless(plugins).add(ScheduleRunnerPlugin::run_loop(Duration::from_millis(2))),
        Surface::Headless => {
            windowless(plugins).disable::<LogPlugin>().disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
        }
    });
    graphics::check(app)
}

fn window(flags: &Flags, surface: &Surface) -> Window {
    let smallest = SMALLEST_WINDOW as f32;
    Window {
        title: "Turncoat".into(),
        name: Some("turncoat".into()),
        resolution: flags.window.unwrap_or(USUAL_WINDOW).into(),
        // Until `window_size` has fitted it to the screen.
        visible: flags.window.is_some() || *surface != Surface::Window,
        resize_constraints: WindowResizeConstraints { min_width: smallest, min_height: smallest, ..default() },
        ..default()
    }
}

pub(crate) fn run(mut app: App) -> anyhow::Result<()> {
    let failure = app.world().get_resource::<screenshot::Failure>().cloned();
    let exit = app.run();
    failure.and_then(|failure| failure.take()).map_or(Ok(()), Err)?;
    if exit.is_error() {
        bail!("the game was stopped before its end");
    }
    Ok(())
}

fn follow_full_screen(prefs: Res<Prefs>, mut window: Single<&mut Window>) {
    let full = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
    let mode = if prefs.full_screen { full } else { WindowMode::Windowed };
    window.reborrow().map_unchanged(|window| &mut window.mode).set_if_neq(mode);
}
