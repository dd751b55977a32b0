//! The skins that there are, and the choice among them.

use bevy::prelude::*;
use skins::{Skin, SkinError, Skins};

use crate::base::Notice;
use crate::services::locale::{Locale, t};
use crate::services::saving::{Prefs, Storage};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_skin).add_observer(choose_next_skin);
    app.add_observer(rescan_skins).add_observer(add_skin).add_observer(take_scanned_skins);
}

#[derive(Resource)]
pub(crate) struct SkinCatalog {
    pub(crate) skins: Skins,
    /// Kept while its folder is broken, so that the skin comes back once it is mended.
    chosen: String,
    /// Rises whenever the files have changed.
    pub(super) edition: u32,
}

#[derive(Event, Clone, Debug)]
pub(crate) struct ChooseSkin(pub(crate) String);

#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct NextSkin;

/// A file of a player's skin has changed.
#[derive(Event)]
pub(crate) struct SkinsChanged;

/// A skin has been made or installed, or could not be.
#[derive(Event)]
pub(crate) struct SkinAdded(pub(crate) Result<Skin, SkinError>);

#[derive(Event)]
struct SkinsScanned {
    skins: Skins,
    /// The skin to go on in.
    added: Option<Skin>,
}

impl SkinCatalog {
    pub(crate) fn new(skins: Skins, wanted: Option<String>) -> Self {
        let chosen = wanted.or_else(|| skins.iter().next().map(|first| first.id().to_owned())).unwrap_or_default();
        Self { skins, chosen, edition: 0 }
    }

    pub(crate) fn chosen(&self) -> &Skin {
        self.get(&self.chosen)
    }

    /// Puts a skin on the screen, without making it the player's choice.
    pub(crate) fn show(&mut self, id: &str) {
        id.clone_into(&mut self.chosen);
    }

    /// The skin of that name, or the plain one if it has gone.
    pub(crate) fn get(&self, id: &str) -> &Skin {
        self.skins.get(id).unwrap_or(self.skins.fallback())
    }

    /// Why the chosen skin is not the one shown.
    pub(super) fn fault_of_the_chosen(&self) -> Option<&SkinError> {
        self.skins.broken().iter().find(|broken| broken.skin == self.chosen)
    }
}

fn choose_skin(choice: On<ChooseSkin>, mut catalog: ResMut<SkinCatalog>, mut prefs: ResMut<Prefs>) {
    catalog.show(&choice.0);
    prefs.theme = Some(choice.0.clone());
}

fn choose_next_skin(_: On<NextSkin>, catalog: Res<SkinCatalog>, mut commands: Commands) {
    let ids = catalog.skins.iter().map(Skin::id);
    if let Some(next) = ids.cycle().skip_while(|&id| id != catalog.chosen().id()).nth(1) {
        commands.trigger(ChooseSkin(next.to_owned()));
    }
}

fn scan_skins(storage: &Storage, added: Option<Skin>) {
    storage.ask(|store| SkinsScanned { skins: Skins::scan(store.themes_dir().as_deref()), added });
}

fn rescan_skins(_: On<SkinsChanged>, storage: Res<Storage>) {
    scan_skins(&storage, None);
}

fn add_skin(added: On<SkinAdded>, storage: Res<Storage>, locale: Res<Locale>, mut commands: Commands) {
    match &added.0 {
        Ok(skin) => scan_skins(&storage, Some(skin.clone())),
        Err(error) => commands.trigger(Notice::warning(locale.skin_error(error))),
    }
}

fn take_scanned_skins(
    mut scanned: On<SkinsScanned>,
    locale: Res<Locale>,
    mut catalog: ResMut<SkinCatalog>,
    mut commands: Commands,
) {
    std::mem::swap(&mut catalog.skins, &mut scanned.skins);
    catalog.edition += 1;
    if let Some(skin) = &scanned.added {
        commands.trigger(ChooseSkin(skin.id().to_owned()));
        commands.trigger(Notice::brief(t!(locale, "skin-added", name = skin.name())));
    }
}
