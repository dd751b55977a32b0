//! The ways to take a game along. A format that cannot hold it says why.

use bevy::prelude::*;
use records::Format;

use super::CopyLink;
use super::export::{Annotations, ExportAs, Outgoing};
use crate::base::Menu;
use crate::services::locale::t;
use crate::widgets::view::{AddView, Control, View, column};
use crate::widgets::{Shape, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_menu(Menu::Export, menu);
    app.add_observer(|_: On<ToggleAnnotations>, mut review: ResMut<Annotations>| {
        review.are_wanted = !review.are_wanted
    });
}

#[derive(Event, Clone, Copy, Debug)]
struct ToggleAnnotations;

fn menu(ui: Ui, outgoing: Res<Outgoing>, annotations: Res<Annotations>) -> View {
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
    let with_review = annotations.review.as_ref().map(|review| {
        let name = t!(ui, if review.is_some() { "with-the-review" } else { "review-under-way" });
        ui.switch(Control::switch(name, annotations.are_wanted, ToggleAnnotations).enabled(review.is_some()))
    });
    let has_lines = outgoing.0.as_ref().is_some_and(|subject| !subject.lines.is_plain());
    let lines =
        (has_lines || with_review.is_some() && annotations.are_wanted).then(|| ui.small(t!(ui, "formats-with-lines")));
    let (columns, width) = if ui.layout.shape == Shape::Strip { (4, 880.0) } else { (2, 600.0) };
    let body = column(12.0)
        .child(
            column(10.0)
                .grid(columns)
                .child(copy)
                .child(link)
                .children(Format::ALL.iter().map(text))
                .children(pictures),
        )
        .children(with_review)
        .child(column(2.0).children(lines).children(Format::ALL.iter().filter_map(reason)))
        .child(ui.close_button());
    ui.dialog(t!(ui, "export"), width, body)
}
