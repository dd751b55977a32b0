//! The look of a list of rooms, servers or games.

use crate::widgets::Ui;
use crate::widgets::view::{Control, View, column, row};

pub(super) fn section(ui: &Ui, icon: &str, name: String) -> View {
    let head = row(10.0).rigid().child(ui.icon(icon, 28.0, ui.colors().accent)).child(ui.heading(name, 32.0).flex_1());
    ui.panel(10.0).child(head)
}

/// The control's name, over a note.
pub(super) fn entry(ui: &Ui, icon: &str, control: Control, note: Option<String>) -> View {
    pictured_entry(ui, icon, control, note, None)
}

pub(super) fn pictured_entry(
    ui: &Ui,
    icon: &str,
    control: Control,
    note: Option<String>,
    picture: Option<View>,
) -> View {
    let words = column(0.0).flex_1().clip().child(ui.sized(&control.name, 19.0));
    let words = words.children(note.map(|note| ui.sized(note, 15.0).color(ui.colors().muted)));
    let content = row(12.0).rigid().padding(12.0, 4.0).min_height(52.0);
    ui.control(control, content.child(ui.icon(icon, 24.0, ui.colors().accent)).child(words).children(picture))
}
