//! Where the game runs on the desktop: in a window, into a screenshot, or unseen in a test.

mod graphics;
#[cfg(feature = "dev")]
mod hot_reload;
mod icon;
mod preflight;
mod screenshot;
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

use super::flags::{Flags, SMALLEST_WINDOW};
use crate::platform::open_sound_device;
use crate::services::assets::register_embedded_assets;
use crate::services::saving::Prefs;

const USUAL_WINDOW: UVec2 = uvec2(1280, 800);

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

    /// Bevy would panic without a display.
    pub(crate) fn check(&self) -> anyhow::Result<()> {
        if *self == Self::Window { preflight::display() } else { Ok(()) }
    }
}

pub(crate) fn plugin(app: &mut App) {
    #[cfg(feature = "dev")]
    app.add_plugins(hot_reload::plugin);
    match app.world().resource::<Surface>().clone() {
        Surface::Window => app
            .add_plugins((icon::plugin, open_sound_device, watchers::plugin, window_size::plugin))
            .add_systems(Update, follow_full_screen),
        Surface::Screenshot(_) => app.add_plugins(screenshot::plugin),
        Surface::Headless => app,
    };
}

pub(crate) fn add_bevy(app: &mut App, surface: Surface) {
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
    register_embedded_assets(app);
    app.add_plugins(match surface {
        Surface::Window => plugins,
        Surface::Screenshot(_) => windowless(plugins).add(ScheduleRunnerPlugin::run_loop(Duration::from_millis(2))),
        Surface::Headless => {
            windowless(plugins).disable::<LogPlugin>().disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
        }
    });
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
    graphics::check(&mut app)?;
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
