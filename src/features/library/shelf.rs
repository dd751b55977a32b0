//! The Library screen: the stored collections, and the ways to add one.

use bevy::prelude::*;
use library::{CollectionId, Listed};

use super::browsing::Browse;
use super::collections::{Changed, Collections};
use super::importing::{Import, Importing};
use crate::base::{Go, Menu, Screen};
use crate::features::exchange::Exchange;
use crate::platform::IS_PAGE;
use crate::services::locale::{Locale, t};
use crate::services::saving::Storage;
use crate::widgets::view::{AddView, Control, View, column, row};
use crate::widgets::{Pager, Ui};

const PER_PAGE: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Library, screen).add_menu(Menu::DeleteCollection, confirm);
    app.add_observer(ask_to_delete).add_observer(delete_collection);
}

#[derive(Event, Clone, Debug)]
struct AskToDelete(CollectionId, String);

#[derive(Resource)]
struct ToDelete(CollectionId, String);

#[derive(Event, Clone, Copy, Debug)]
struct Delete(CollectionId);

fn ask_to_delete(ask: On<AskToDelete>, mut commands: Commands) {
    commands.insert_resource(ToDelete(ask.0, ask.1.clone()));
    commands.trigger(Go::Open(Menu::DeleteCollection));
}

fn delete_collection(delete: On<Delete>, collections: Res<Collections>, storage: Res<Storage>, mut commands: Commands) {
    let (store, id) = (collections.store.clone(), delete.0);
    storage.ask(move |_| Changed(store.delete(id)));
    commands.trigger(Go::Open(Menu::None));
}

pub(super) fn name_of(locale: &Locale, listed: &Listed) -> String {
    if listed.id == CollectionId::KEPT { t!(locale, "kept-games") } else { listed.name.clone() }
}

fn screen(
    ui: Ui,
    mut collections: ResMut<Collections>,
    importing: Option<Res<Importing>>,
    mut pager: ResMut<Pager>,
) -> View {
    let read = collections.get();
    let entry = |index: usize| match read.listed.get(index) {
        Some(listed) => {
            let name = name_of(&ui.locale, listed);
            let card =
                card(&ui, "library", &name, t!(ui, "game-count", count = listed.games), Browse::Collection(listed.id));
            row(8.0).child(card.flex_1()).child(delete_button(&ui, listed.id, name))
        }
        None => {
            let (id, error) = &read.unusable[index - read.listed.len()];
            let words = ui.panel(0.0).padding(12.0, 8.0).child(ui.caution(ui.locale.store_error(error)));
            row(8.0).child(words.flex_1()).child(delete_button(&ui, *id, t!(ui, "unreadable-collection")))
        }
    };
    let entries = pager.range(read.listed.len() + read.unusable.len(), PER_PAGE).map(entry);
    let list = if read.edition == 0 {
        ui.empty_list("library", t!(ui, "reading-games"))
    } else if read.listed.is_empty() && read.unusable.is_empty() {
        ui.empty_list("library", t!(ui, if IS_PAGE { "library-explained-page" } else { "library-explained" }))
    } else {
        column(10.0).rigid().grid(ui.wide_or_tall(2, 1)).children(entries)
    };
    let all = (read.listed.len() > 1)
        .then(|| card(&ui, "search", &t!(ui, "all-collections"), t!(ui, "search-hint"), Browse::All));
    let import = |icon, key, import| ui.button(icon, Control::button(t!(ui, key), import).enabled(importing.is_none()));
    // A page is handed a file's contents, and no path.
    let ways = match IS_PAGE {
        true => vec![ui.button("open", Control::button(t!(ui, "open"), Exchange::Open))],
        false => vec![import("plus", "import-a-file", Import::File), import("open", "import-a-folder", Import::Folder)],
    };
    let body = column(10.0).children(importing.as_ref().map(|import| import.progress(&ui))).children(all).child(list);
    ui.page(t!(ui, "library"), body, ui.page_turner(&pager).into_iter().chain(ways))
}

fn card(ui: &Ui, icon: &str, name: &str, note: String, browse: Browse) -> View {
    let words = column(0.0).flex_1().child(ui.sized(ui.shortened(name, 60), 20.0)).child(ui.small(&note));
    let content = row(12.0).rigid().padding(14.0, 6.0).min_height(62.0).child(ui.icon(icon, 28.0, ui.colors().accent));
    ui.control(Control::choice(format!("{name}, {note}"), false, browse), content.child(words))
}

fn delete_button(ui: &Ui, id: CollectionId, name: String) -> View {
    ui.icon_button("trash", Control::button(t!(ui, "delete-collection", name = &name), AskToDelete(id, name)))
}

fn confirm(ui: Ui, to_delete: Res<ToDelete>) -> View {
    let question = t!(ui, "delete-collection-question", name = ui.shortened(&to_delete.1, 60));
    ui.ask_to_delete(question, Delete(to_delete.0))
}
