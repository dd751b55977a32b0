//! The skins that there are, and the choice among them.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use rules::BySide;
use skins::{Part, Skin, SkinError, Skins};

use super::loading::Painter;
use crate::job::Errands;
use crate::keep::{Kept, Prefs};
use crate::locale::{Locale, t};
use crate::navigation::Screen;
use crate::session::{Session, SessionRequest, SessionStarted};
use crate::stages::Stage;
use crate::ui::Notice;

const PREVIEW_WIDTH: u32 = 192;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose).add_observer(choose_next).add_observer(rescan).add_observer(add).add_observer(note_faults);
    app.add_systems(OnEnter(Screen::Skins), inspect).add_systems(
        Update,
        follow_the_game.run_if(on_message::<SessionStarted>).after(Stage::Validation).before(Stage::Ui),
    );
    let shows_previews =
        |screen: Res<State<Screen>>| matches!(**screen, Screen::Title | Screen::NewGame | Screen::Skins);
    app.add_systems(Update, paint_previews.run_if(shows_previews).in_set(Stage::Ui).before(crate::ui::view::Views));
}

#[derive(Resource)]
pub(crate) struct Wardrobe {
    pub(crate) skins: Skins,
    /// Kept while its folder is broken, so that the skin comes back once it is mended.
    chosen: String,
    /// Rises whenever the files have changed.
    pub(super) edition: u32,
    previews: HashMap<String, Preview>,
    /// Faults in files other than a manifest.
    pub(crate) faults: Vec<SkinError>,
}

/// Enough of a skin to choose it by.
#[derive(Clone, Default)]
pub(crate) struct Preview {
    pub(crate) board: Handle<Image>,
    pub(crate) pieces: BySide<Handle<Image>>,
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
struct Inspected(Vec<SkinError>);

impl Wardrobe {
    pub(crate) fn new(skins: Skins, wanted: Option<String>) -> Self {
        let chosen = wanted.or_else(|| skins.iter().next().map(|first| first.id().to_owned())).unwrap_or_default();
        Self { skins, chosen, edition: 0, previews: default(), faults: Vec::new() }
    }

    pub(crate) fn chosen(&self) -> &Skin {
        self.get(&self.chosen)
    }

    /// The skin of that name, or the plain one if it has gone.
    pub(crate) fn get(&self, id: &str) -> &Skin {
        self.skins.get(id).unwrap_or(self.skins.fallback())
    }

    pub(crate) fn preview(&self, id: &str) -> Preview {
        self.previews.get(self.get(id).id()).cloned().unwrap_or_default()
    }

    /// Why the chosen skin is not the one shown.
    pub(super) fn fault_of_the_chosen(&self) -> Option<&SkinError> {
        self.skins.broken().iter().find(|broken| broken.skin == self.chosen)
    }
}

fn choose(choice: On<ChooseSkin>, mut wardrobe: ResMut<Wardrobe>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    wardrobe.chosen.clone_from(&choice.0);
    prefs.theme = Some(choice.0.clone());
    commands.trigger(SessionRequest::NoteSkin(choice.0.clone()));
}

fn choose_next(_: On<NextSkin>, wardrobe: Res<Wardrobe>, mut commands: Commands) {
    let ids = wardrobe.skins.iter().map(Skin::id);
    if let Some(next) = ids.cycle().skip_while(|&id| id != wardrobe.chosen().id()).nth(1) {
        commands.trigger(ChooseSkin(next.to_owned()));
    }
}

fn follow_the_game(session: Res<Session>, mut wardrobe: ResMut<Wardrobe>, mut prefs: ResMut<Prefs>) {
    wardrobe.chosen.clone_from(&session.saved.theme);
    prefs.theme = Some(session.saved.theme.clone());
}

fn rescan(_: On<SkinsChanged>, kept: Res<Kept>, mut wardrobe: ResMut<Wardrobe>, mut commands: Commands) {
    wardrobe.skins = kept.scan_skins();
    wardrobe.edition += 1;
    let Wardrobe { skins, previews, .. } = &mut *wardrobe;
    previews.retain(|id, _| skins.get(id).is_some_and(Skin::is_built_in));
    commands.run_system_cached(inspect);
}

fn add(added: On<SkinAdded>, locale: Res<Locale>, mut commands: Commands) {
    match &added.0 {
        Ok(skin) => {
            commands.trigger(SkinsChanged);
            commands.trigger(ChooseSkin(skin.id().to_owned()));
            commands.trigger(Notice::brief(t!(locale, "skin-added", name = skin.name())));
        }
        Err(error) => commands.trigger(Notice::warning(locale.skin_error(error))),
    }
}

fn inspect(wardrobe: Res<Wardrobe>, mut errands: Errands) {
    let own: Vec<Skin> = wardrobe.skins.iter().filter(|skin| !skin.is_built_in()).cloned().collect();
    errands.run(move || Inspected(own.iter().filter_map(|skin| skin.check().err()).collect()));
}

fn note_faults(inspected: On<Inspected>, mut wardrobe: ResMut<Wardrobe>) {
    wardrobe.faults.clone_from(&inspected.0);
}

fn paint_previews(mut wardrobe: ResMut<Wardrobe>, server: Res<AssetServer>) {
    let Wardrobe { skins, previews, .. } = wardrobe.bypass_change_detection();
    for skin in skins.iter() {
        previews.entry_ref(skin.id()).or_insert_with(|| {
            let painter = Painter::new(skin, skins.fallback(), &server);
            let pieces = BySide::from_fn(|side| painter.paint(Part::Piece(side), PREVIEW_WIDTH));
            Preview { board: painter.paint(Part::Board, PREVIEW_WIDTH * 2), pieces }
        });
    }
}
