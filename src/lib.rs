//! Turncoat: themed, animated Reversi. `docs/architecture.md` follows one move through these plugins.

#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, reason = "only the desktop's probe uses it all"))]

mod ai_turn;
mod animation;
mod assets;
mod audio;
mod coach;
mod exchange;
mod flags;
mod frames;
mod input;
mod job;
mod keep;
mod launch;
mod locale;
mod navigation;
mod new_game;
#[cfg_attr(target_family = "wasm", path = "platform/web/mod.rs")]
mod platform;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod probe;
mod session;
mod stages;
mod theme;
mod ui;
mod validation;

use bevy::prelude::*;
pub use flags::Flags;
use platform::Surface;
#[cfg(target_family = "wasm")]
pub use platform::{play, worker::work};

/// Runs the game until the player leaves, or until the screenshot that the flags ask for is saved.
pub fn run(flags: Flags) -> anyhow::Result<()> {
    let surface = Surface::for_flags(&flags);
    platform::run(app(flags, surface)?)
}

fn app(flags: Flags, surface: Surface) -> anyhow::Result<App> {
    let mut app = App::new();
    let kept = keep::Kept::open(&flags);
    let (prefs, skins) = (keep::Prefs::load(&kept), kept.scan_skins());
    let launch = launch::Launch::from_flags(&flags, &skins)?;
    app.insert_resource(theme::Wardrobe::new(skins, launch.skin.clone().or_else(|| prefs.theme.clone())));
    app.insert_resource(kept).insert_resource(prefs).insert_resource(launch).insert_resource(flags);
    platform::add_bevy(&mut app, surface)?;
    app.add_plugins((
        (stages::plugin, frames::plugin, job::plugin, session::plugin, navigation::plugin),
        (keep::plugin, locale::plugin, assets::plugin, theme::plugin, audio::plugin, new_game::plugin, launch::plugin),
        (input::plugin, validation::plugin, animation::plugin, ai_turn::plugin, ui::plugin),
        (coach::plugin, exchange::plugin, platform::plugin),
    ));
    Ok(app)
}
