//! Deletes one of the player's own skins, once they have said that they mean it.

use bevy::prelude::*;
use rules::Side;
use skins::{Skin, SkinError};

use super::{Task, Workbench};
use crate::base::{BackgroundTasks, Go, Menu, Notice, Screen};
use crate::services::locale::{Locale, t};
use crate::services::saving::Storage;
use crate::services::skin::{ChooseSkin, SkinCatalog};
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, View, column};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::DeleteSkin, menu).add_observer(delete_skin).add_observer(go_on_without);
}

#[derive(Event, Clone, Debug)]
struct Delete(Skin);

#[derive(Event)]
struct Deleted(Skin, Result<(), SkinError>);

fn delete_skin(delete: On<Delete>, storage: Res<Storage>, mut tasks: BackgroundTasks, mut commands: Commands) {
    commands.trigger(Go::Open(Menu::None));
    if let Some(folder) = storage.themes_dir() {
        let skin = delete.0.clone();
        tasks.run(move || Deleted(skin.clone(), skins::delete(&folder, skin.id())));
    }
}

fn go_on_without(
    deleted: On<Deleted>,
    catalog: Res<SkinCatalog>,
    screen: Res<State<Screen>>,
    locale: Res<Locale>,
    mut commands: Commands,
) {
    let Deleted(gone, result) = deleted.event();
    if let Err(error) = result {
        return commands.trigger(Notice::warning(locale.skin_error(error)));
    }
    let in_use = catalog.chosen();
    let homes = [in_use.board(), in_use.origin(Side::Black).0, in_use.origin(Side::White).0];
    if homes.iter().any(|home| home.id() == gone.id())
        && let Some(other) = homes.into_iter().chain(catalog.skins.iter()).find(|skin| skin.id() != gone.id())
    {
        commands.trigger(ChooseSkin(other.id().to_owned()));
    }
    #[cfg(not(target_family = "wasm"))]
    commands.trigger(crate::services::skin::SkinsChanged);
    commands.trigger(Notice::brief(t!(locale, "skin-deleted", name = gone.name())));
    if *screen == Screen::SkinMaker {
        commands.trigger(Go::Back);
    }
}

/// About the skin that is being edited, or else the one in use.
fn menu(ui: Ui, bench: Res<Workbench>) -> View {
    let skin = if let Task::Edit(skin) = &bench.task { skin } else { ui.theme.skin.board() };
    let keep = Control::button(t!(ui, "keep-it"), Go::Back).preferred(true);
    let delete = Control::button(t!(ui, "delete"), Delete(skin.clone())).enabled(!skin.is_built_in());
    let body = column(16.0)
        .child(ui.text(t!(ui, "delete-skin-for-good", name = skin.name())).centre())
        .child(column(10.0).grid(2).child(ui.button("back", keep)).child(ui.button("trash", delete)));
    ui.dialog(t!(ui, "delete"), 460.0, body)
}
