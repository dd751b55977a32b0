//! Puts the game together from the flags, in a window or in a page.

mod flags;
mod launch;
#[cfg(not(target_family = "wasm"))]
mod native;
pub mod probe;
#[cfg(target_family = "wasm")]
mod web;

use std::net::SocketAddr;
use std::sync::Mutex;

use bevy::prelude::*;
pub use flags::Flags;
#[cfg(not(target_family = "wasm"))]
use native as shell;
use skins::Skins;
#[cfg(target_family = "wasm")]
use web as shell;
#[cfg(target_family = "wasm")]
pub use web::play;

use self::launch::Launch;
use crate::base::RunOptions;
use crate::platform::{IS_PAGE, open_store};
use crate::services::locale::Locale;
use crate::services::saving::{Players, Prefs, Storage};
use crate::services::skin::{HeadStart, SkinCatalog};
use crate::{base, features, game, platform, services, widgets};

/// Runs the game until the player leaves, or until the screenshot that the flags ask for is saved.
///
/// # Errors
///
/// If the flags cannot be used, if there is no display or graphics driver, or if the screenshot cannot be saved.
pub fn run(flags: Flags) -> anyhow::Result<()> {
    let mut app = App::new();
    app.add_plugins(TurncoatPlugin::new(flags)?);
    shell::run(app)
}

/// The whole game. It adds Bevy's `DefaultPlugins` itself, set up as the game needs them.
pub struct TurncoatPlugin {
    flags: Flags,
    surface: shell::Surface,
    /// Bevy builds a plugin through a shared reference.
    opened: Mutex<Option<(Storage, Prefs, Players, SkinCatalog, RunOptions, Launch)>>,
}

impl TurncoatPlugin {
    /// Opens what the player has stored, and checks the flags before any window shows.
    ///
    /// # Errors
    ///
    /// If the flags name a skin, a file or moves that cannot be used, if a room cannot be hosted, or if a window is wanted and there is no display.
    pub fn new(flags: Flags) -> anyhow::Result<Self> {
        let plugin = Self::on(shell::Surface::for_flags(&flags), flags::EVERY_NETWORK, flags)?;
        plugin.surface.check()?;
        Ok(plugin)
    }

    fn on(surface: shell::Surface, host_on: SocketAddr, flags: Flags) -> anyhow::Result<Self> {
        let storage = Storage::new(open_store(flags.data_dir.as_deref()));
        let (mut prefs, skins) = (Prefs::load(&storage), Skins::scan(storage.themes_dir().as_deref()));
        // A screenshot shows the screen at rest, and stores nothing.
        prefs.reduced_motion |= flags.screenshot.is_some();
        let mut launch = Launch::from_flags(&flags, &skins)?;
        let options = RunOptions {
            seed: flags.seed,
            rules: flags.rules.rules(),
            saving_enabled: flags.screenshot.is_none(),
            host_on: flags.host.flatten().unwrap_or(host_on),
            prints_link: flags.host.is_some(),
        };
        let players = Players::load(&storage, flags.name.as_ref(), options.saving_enabled);
        launch.start_hosting(storage.at_launch(), &players, &options)?;
        let catalog = SkinCatalog::new(skins, launch.skin.clone().or_else(|| prefs.theme.clone()));
        Ok(Self { flags, surface, opened: Mutex::new(Some((storage, prefs, players, catalog, options, launch))) })
    }
}

impl Plugin for TurncoatPlugin {
    fn build(&self, app: &mut App) {
        let Some((storage, prefs, players, catalog, options, launch)) =
            self.opened.lock().ok().and_then(|mut opened| opened.take())
        else {
            return;
        };
        let flags = &self.flags;
        app.insert_resource(Locale::at_launch(flags.lang, &prefs))
            .insert_resource(options)
            .insert_resource(flags.clone());
        // A page has one thread, and its worker is not yet there.
        if !IS_PAGE {
            app.insert_resource(HeadStart::on(catalog.chosen()));
        }
        app.insert_resource(players);
        app.insert_resource(storage).insert_resource(prefs).insert_resource(catalog).insert_resource(launch);
        shell::add_bevy(app, self.surface.clone());
        app.add_plugins((
            platform::plugin,
            base::plugin,
            services::plugin,
            widgets::plugin,
            game::plugin,
            features::plugin,
        ));
        app.add_plugins((launch::plugin, shell::plugin));
    }
}
