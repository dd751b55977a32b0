//! The frame, the coordinates and the squares.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use rules::{BoardSize, Square};
use skins::FRAME_BAND;

use super::Grid;
use crate::locale::{Locale, t};
use crate::session::Session;
use crate::theme::Theme;
use crate::ui::view::{AddView, Slot, Spoken, Target, View, picture, row};
use crate::ui::{Layout, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Slot::Surface, is_outdated, surface);
}

/// With 256 squares, this view is too large to make in every frame.
fn is_outdated(
    session: Res<Session>,
    theme: Option<Res<Theme>>,
    (layout, locale): (Res<Layout>, Res<Locale>),
    reader: Res<AccessibilityRequested>,
    mut drawn: Local<Option<(BoardSize, bool)>>,
) -> bool {
    let now = (session.position().board().size(), reader.get());
    let names_changed = reader.get() && (session.is_changed() || locale.is_changed());
    drawn.replace(now) != Some(now)
        || names_changed
        || layout.is_changed()
        || theme.is_some_and(|theme| theme.is_changed())
}

fn surface(ui: Ui, session: Res<Session>, reader: Res<AccessibilityRequested>) -> View {
    let size = session.position().board().size();
    let (grid, band) = (Grid::of(&ui.layout, size), ui.layout.board.width() * FRAME_BAND);
    let coordinate = |text: String, area: Rect| {
        let text = ui.figure(text, (band * 0.52).round().max(13.0)).color(ui.colors().coordinates);
        row(0.0).at(area).centre().child(text.spoken(Spoken::Silent))
    };
    let coordinates = (0..size.get()).flat_map(|index| {
        let (from, to) = (f32::from(index) * grid.cell, f32::from(index + 1) * grid.cell);
        [
            coordinate(char::from(b'a' + index).to_string(), Rect::new(from, -band, to, 0.0)),
            coordinate((index + 1).to_string(), Rect::new(-band, from, 0.0, to)),
        ]
    });
    let squares = size.squares().map(|square| {
        let view = View::default().at(grid.rect(square, 1.0)).target(Target::Square(square));
        view.when(reader.get(), |view| view.spoken(Spoken::Label(describe(&ui, &session, square))))
    });
    let field = View::default()
        .at_fraction(Rect::new(FRAME_BAND, FRAME_BAND, 1.0 - FRAME_BAND, 1.0 - FRAME_BAND))
        .child(picture(ui.theme.board.clone()).cover())
        .children(grid.lines(size, &ui))
        .children(coordinates)
        .children(squares);
    View::default().cover().child(picture(ui.theme.frame.clone()).cover()).child(field).keyed(&size)
}

fn describe(ui: &Ui, session: &Session, square: Square) -> String {
    let name = square.to_string();
    match (session.position().board().get(square), session.position().check(square)) {
        (Some(side), _) => t!(ui, "square-disc", square = name, name = ui.side_name(side)),
        (None, Ok(legal)) => t!(ui, "square-legal", square = name, count = legal.flips.len()),
        (None, Err(_)) => t!(ui, "square-empty", square = name),
    }
}
