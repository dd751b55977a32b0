//! The list of players, the field for a name, and the question before a deletion.

use bevy::prelude::*;
use storage::Profile;

use super::{Act, Editing, NAME};
use crate::base::{Go, Menu, Screen};
use crate::services::locale::t;
use crate::services::saving::Players;
use crate::widgets::Ui;
use crate::widgets::input::Submitted;
use crate::widgets::view::{AddView, Control, View, column, row};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Players, screen).add_menu(Menu::DeletePlayer, confirm);
}

fn screen(ui: Ui, players: Res<Players>, editing: Res<Editing>) -> View {
    let entries = players.named().iter().map(|player| entry(&ui, player, player.id == players.current()));
    let list = match players.named() {
        [] => ui.empty_list("person", t!(ui, "players-explained")),
        _ => column(10.0).rigid().grid(ui.wide_or_tall(2, 1)).children(entries),
    };
    let body = column(14.0).child(name_form(&ui, &players, &editing)).child(list);
    ui.page(t!(ui, "players"), body, [ui.link("trophy", Screen::Records), ui.link("medal", Screen::Medals)])
}

fn name_form(ui: &Ui, players: &Players, editing: &Editing) -> View {
    let old_name = editing.renaming.and_then(|id| players.name_of(id));
    let (label, icon, button) = match old_name {
        Some(name) => (t!(ui, "new-name-for", name = ui.shortened(name, 20)), "check", t!(ui, "save")),
        None if players.named().is_empty() => (t!(ui, "your-name"), "check", t!(ui, "save")),
        None => (t!(ui, "another-player"), "plus", t!(ui, "add")),
    };
    let field = ui.field(
        NAME,
        label.clone(),
        old_name.unwrap_or(&t!(ui, "name")),
        old_name.is_some() || players.named().is_empty(),
    );
    let submit = ui.button(icon, Control::button(button, Submitted(NAME))).rigid();
    ui.panel(5.0).rigid().padding(18.0, 10.0).child(ui.small(label)).child(row(8.0).child(field.flex_1()).child(submit))
}

fn entry(ui: &Ui, player: &Profile, is_current: bool) -> View {
    let (id, name) = (player.id, player.name.as_str());
    let control = Control::choice(name, is_current, Act::Select(id));
    let ink = ui.ink(&control);
    let content = row(10.0)
        .padding(12.0, 4.0)
        .min_height(60.0)
        .child(ui.icon(if is_current { "check" } else { "person" }, 26.0, ink))
        .child(
            row(0.0)
                .flex_1()
                .clip()
                .child(ui.sized(ui.shortened(name, ui.high_or_low(22, 16)), 22.0).color(ink).one_line()),
        );
    row(8.0)
        .child(ui.control(control, content).flex_1())
        .child(ui.icon_button("edit", Control::button(t!(ui, "rename-player", name = name), Act::Rename(id))))
        .child(ui.icon_button("trash", Control::button(t!(ui, "delete-player", name = name), Act::AskToDelete(id))))
}

fn confirm(ui: Ui, players: Res<Players>, editing: Res<Editing>) -> View {
    // Another window may have deleted the player meanwhile.
    let player = editing.to_delete.and_then(|id| Some((id, ui.shortened(players.name_of(id)?, 20))));
    let question = player.as_ref().map(|(_, name)| ui.text(t!(ui, "delete-player-question", name = name)).centre());
    let delete = player.map(|(id, _)| ui.button("trash", Control::button(t!(ui, "delete"), Act::Delete(id))));
    let keep = ui.button("back", Control::button(t!(ui, "keep-player"), Go::Back).preferred(true));
    let body = column(16.0).children(question).child(column(10.0).grid(2).child(keep).children(delete));
    ui.dialog(t!(ui, "delete"), 480.0, body)
}
