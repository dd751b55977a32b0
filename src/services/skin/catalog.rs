//! The skins that there are, and the choice among them.

use std::sync::OnceLock;

use bevy::prelude::*;
use coach::Island;
use rules::Side;
use skins::{Character, Skin, SkinError, Skins};
use storage::StoredGame;

use crate::base::{Notice, Ready, Upkeep};
use crate::services::locale::{Locale, t};
use crate::services::saving::{Prefs, Storage};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_skin).add_observer(choose_next_skin);
    app.add_observer(rescan_skins).add_observer(add_skin).add_observer(take_scanned_skins);
    // A condition takes note of a change even while its set does not run.
    let is_due = resource_changed::<SkinCatalog>.or_eager(resource_added::<Ready>);
    app.add_systems(Update, report_missing_part.run_if(is_due).in_set(Upkeep));
}

#[derive(Resource)]
pub(crate) struct SkinCatalog {
    pub(crate) skins: Skins,
    /// The id of a skin or a mix. Kept while a folder is broken, so that the skin comes back once it is mended.
    chosen: String,
    island: Option<&'static Island>,
    /// The side whose character the player has picked as their own.
    own_side: Option<Side>,
    /// What follows from all of the above.
    shown: Skin,
    mixes: Mixes,
    /// Rises whenever the files have changed.
    pub(super) edition: u32,
}

/// The mixes that have been asked for, by id. The list only grows, so it can lend them out while it does.
#[derive(Default)]
struct Mixes(OnceLock<Box<(String, Skin, Self)>>);

impl Mixes {
    fn get_or_make(&self, id: &str, skins: &Skins) -> &Skin {
        let (known, mix, rest) = &**self.0.get_or_init(|| Box::new((id.to_owned(), skins.nearest(id), default())));
        if known == id { mix } else { rest.get_or_make(id, skins) }
    }
}

/// By the id of a skin or a mix.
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
pub(crate) struct SkinsScanned {
    pub(crate) skins: Skins,
    /// The skin to go on in.
    pub(crate) added: Option<Skin>,
}

impl SkinCatalog {
    pub(crate) fn new(skins: Skins, wanted: Option<String>) -> Self {
        let chosen = wanted.or_else(|| skins.iter().next().map(|first| first.id().to_owned())).unwrap_or_default();
        Self {
            shown: skins.nearest(&chosen),
            skins,
            chosen,
            island: None,
            own_side: None,
            mixes: default(),
            edition: 0,
        }
    }

    /// The skin for the screen: the player's own, which on an island is mixed with the island's.
    pub(crate) fn chosen(&self) -> &Skin {
        &self.shown
    }

    /// The player's own skin or mix, also on an island.
    pub(crate) fn own(&self) -> &Skin {
        self.shown.visitor()
    }

    /// Puts a skin on the screen, without making it the player's choice. A visit to an island gives its visitor.
    pub(crate) fn show(&mut self, id: &str) {
        let skin = self.skins.nearest(id);
        self.chosen = if skin.visitor().id() == skin.id() { id } else { skin.visitor().id() }.to_owned();
        self.update_shown();
    }

    /// The id that [`show`](Self::show) kept, of which a part may be missing.
    pub(crate) fn wanted(&self) -> &str {
        &self.chosen
    }

    /// Shows the player's skin on this island, with this side's character, or else at home.
    pub(crate) fn sail_to(catalog: &mut ResMut<Self>, island: Option<&'static Island>, own_side: Option<Side>) {
        if (catalog.island, catalog.own_side) != (island, own_side) {
            (catalog.island, catalog.own_side) = (island, own_side);
            catalog.update_shown();
        }
    }

    /// The skin or the mix with that id. Others stand in for whatever has gone.
    pub(crate) fn get(&self, id: &str) -> &Skin {
        self.skins.get(id).unwrap_or_else(|| self.mixes.get_or_make(id, &self.skins))
    }

    /// How a game looks. One on an island stores its visit, or else only the player's skin.
    pub(crate) fn of_game(&self, game: &StoredGame) -> Skin {
        let skin = self.get(&game.skin);
        let is_visit = game.island.is_some() && skin.visiting_side().is_some();
        if is_visit { skin.clone() } else { self.on_island(skin, game.island.as_deref()) }
    }

    /// The side of a skin whose character goes with the player to the islands.
    pub(crate) fn travelling_side(&self, skin: &Skin) -> Side {
        let picked = self.own_side.filter(|&side| Self::can_play(&skin.character(side), Island::PLAYER));
        picked.unwrap_or(Island::PLAYER)
    }

    /// A plain disc, such as Classic's, is nothing but its colour, and so cannot change sides.
    pub(crate) fn can_play(character: &Character, side: Side) -> bool {
        let (home, own_side) = character.home();
        !(home.is_built_in() && home.is_quiet() && own_side == Some(!side))
    }

    /// What to tell the player if a part of this mix has gone.
    pub(crate) fn missing_part(&self, id: &str, locale: &Locale) -> Option<Notice> {
        self.skins.lacking(id).map(|name| Notice::warning(t!(locale, "mix-lacks", name = name)))
    }

    /// Why the chosen skin is not the one shown.
    pub(super) fn fault_of_the_chosen(&self) -> Option<&SkinError> {
        self.skins.broken().iter().find(|broken| broken.skin == self.chosen)
    }

    fn on_island(&self, skin: &Skin, island: Option<&str>) -> Skin {
        let visit = island.and_then(|island| self.skins.visit(island, skin, self.travelling_side(skin)));
        visit.unwrap_or_else(|| skin.visitor().clone())
    }

    fn update_shown(&mut self) {
        let island = self.island.map(|island| island.id.as_str());
        self.shown = self.on_island(&self.skins.nearest(&self.chosen), island);
    }
}

fn choose_skin(choice: On<ChooseSkin>, mut catalog: ResMut<SkinCatalog>, mut prefs: ResMut<Prefs>) {
    catalog.show(&choice.0);
    prefs.theme = Some(catalog.chosen.clone());
}

/// From a mix it goes on to the skin after the mix's board. On an island that changes the player's character.
fn choose_next_skin(_: On<NextSkin>, catalog: Res<SkinCatalog>, mut commands: Commands) {
    let (skins, board) = (catalog.skins.iter(), catalog.own().board());
    if let Some(next) = skins.clone().skip_while(|skin| skin.id() != board.id()).skip(1).chain(skins).next() {
        commands.trigger(ChooseSkin(next.id().to_owned()));
    }
}

fn report_missing_part(
    catalog: Res<SkinCatalog>,
    locale: Res<Locale>,
    mut reported: Local<Option<String>>,
    mut commands: Commands,
) {
    let notice = catalog.missing_part(&catalog.chosen, &locale);
    let before = std::mem::replace(&mut *reported, notice.is_some().then(|| catalog.chosen.clone()));
    if let Some(notice) = notice.filter(|_| before != *reported) {
        commands.trigger(notice);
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
    catalog.mixes = default();
    catalog.edition += 1;
    catalog.update_shown();
    if let Some(skin) = &scanned.added {
        commands.trigger(ChooseSkin(skin.id().to_owned()));
        commands.trigger(Notice::brief(t!(locale, "skin-added", name = skin.name())));
    }
}
