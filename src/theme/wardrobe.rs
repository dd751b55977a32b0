//! The skins that there are, and the choice among them.

use bevy::prelude::*;
use skins::{Skin, SkinError, Skins};

use crate::keep::{Kept, Prefs};
use crate::locale::{Locale, t};
use crate::session::{Mode, Session, SessionRequest, SessionStarted};
use crate::stages::Stage;
use crate::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose).add_observer(choose_next).add_observer(rescan).add_observer(add);
    app.add_systems(
        Update,
        follow_the_game.run_if(on_message::<SessionStarted>).after(Stage::Validation).before(Stage::Ui),
    );
}

#[derive(Resource)]
pub(crate) struct Wardrobe {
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

impl Wardrobe {
    pub(crate) fn new(skins: Skins, wanted: Option<String>) -> Self {
        let chosen = wanted.or_else(|| skins.iter().next().map(|first| first.id().to_owned())).unwrap_or_default();
        Self { skins, chosen, edition: 0 }
    }

    pub(crate) fn chosen(&self) -> &Skin {
        self.get(&self.chosen)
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

/// A look at an old game shows its skin, but does not make that the player's choice.
fn follow_the_game(session: Res<Session>, mut wardrobe: ResMut<Wardrobe>, mut prefs: ResMut<Prefs>) {
    wardrobe.chosen.clone_from(&session.saved.theme);
    if session.mode == Mode::Play {
        prefs.theme = Some(session.saved.theme.clone());
    }
}

fn rescan(_: On<SkinsChanged>, kept: Res<Kept>, mut wardrobe: ResMut<Wardrobe>) {
    wardrobe.skins = kept.scan_skins();
    wardrobe.edition += 1;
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
