//! The ways to take a game along. A format that cannot hold it says why.

use bevy::prelude::*;
use records::Format;

use super::CopyLink;
use super::export::{ExportAs, Outgoing};
use crate::base::Menu;

use crate::services::locale::t;
use crate::widgets::Ui;
use crate::widgets::view::{AddView, Control, View, column};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Export, menu);
}

fn menu(ui: Ui, outgoing: Res<Outgoing>) -> View {
    let obstacle = |format: Format| outgoing.0.as_ref().and_then(|subject| format.obstacle(&subject.shown));
    let name = |format: Format| t!(ui, format!("format-{}", format.extension()));
    let text = |&format: &Format| {
        ui.button("save", Control::button(name(format), ExportAs::Text(format)).enabled(obstacle(format).is_none()))
    };
    let pictures = [("format-png", ExportAs::Picture), ("format-gif", ExportAs::Animation)]
        .map(|(key, export)| ui.button("save", Control::button(t!(ui, key), export)));
    let reason = |&format: &Format| {
        let (format, what) = (format.extension().to_uppercase(), ui.locale.unwritable(obstacle(format)?));
        Some(ui.small(t!(ui, "cannot-hold", format = format, what = what)))
    };
    let copy = ui.button("copy", Control::button(t!(ui, "copy-the-moves"), ExportAs::Clipboard));
    let link = ui.button("link", Control::button(t!(ui, "copy-a-link"), CopyLink));
    let body = column(12.0)
        .child(column(10.0).grid(2).child(copy).child(link).children(Format::ALL.iter().map(text)).children(pictures))
        .child(column(2.0).children(Format::ALL.iter().filter_map(reason)))
        .child(ui.close_button());
    ui.dialog(t!(ui, "export"), 600.0, body)
}
