//! The board's part of the UI: its coordinates, the grid that the pointer finds, and each square for a screen reader.

use bevy::a11y::AccessibilityRequested;
use bevy::prelude::*;
use rules::Square;
use skins::FRAME_BAND;

use super::geometry::Grid;
use crate::base::Screen;
use crate::game::animation::Shake;
use crate::game::input::Aim;
use crate::game::validation::{Mode, Session};
use crate::services::locale::{Locale, t};
use crate::services::saving::Prefs;
use crate::services::skin::Theme;
use crate::widgets::view::{AddView, Slot, Spoken, Target, View, row};
use crate::widgets::{Layout, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Slot::Board, is_outdated, squares);
}

/// Unlike a panel, this view is too large to make in every frame.
fn is_outdated(
    (session, screen): (Res<Session>, Res<State<Screen>>),
    (theme, layout, locale): (Option<Res<Theme>>, Res<Layout>, Res<Locale>),
    (prefs, aim, shake): (Res<Prefs>, Res<Aim>, Res<Shake>),
    reader: Res<AccessibilityRequested>,
    mut had_reader: Local<bool>,
) -> bool {
    let has_new_look = theme.is_some_and(|theme| theme.is_changed()) || layout.is_changed() || locale.is_changed();
    let has_moved = session.is_changed() || screen.is_changed() || aim.is_changed() || shake.is_changed();
    std::mem::replace(&mut *had_reader, reader.get()) != reader.get() || has_new_look || has_moved || prefs.is_changed()
}

/// A node that covers exactly the squares, and shakes with the board.
pub(crate) fn over_the_squares(layout: &Layout, shake: &Shake) -> View {
    View::default().at(Grid::field(layout)).transform(UiTransform::from_xy(px(shake.offset), px(0)))
}

fn squares(
    ui: Ui,
    session: Res<Session>,
    screen: Res<State<Screen>>,
    (aim, shake): (Res<Aim>, Res<Shake>),
    reader: Res<AccessibilityRequested>,
) -> View {
    if *screen != Screen::Board {
        return View::default();
    }
    let size = session.position().board().size();
    let (grid, band) = (Grid::of(&ui.layout, size), ui.layout.board.width() * FRAME_BAND);
    let coordinate = |text: String, area: Rect| {
        let text = ui.figure(text, (band * 0.52).round().max(13.0)).color(ui.colors().coordinates);
        row(0.0).at(area).centre().child(text.spoken(Spoken::Silent))
    };
    let coordinates = (0..size.get()).filter_map(|index| Square::new(index, index)).flat_map(|square| {
        let (place, mut names) =
            (grid.rect(square, 1.0), [square.column_letter().to_string(), (square.row() + 1).to_string()]);
        names.rotate_left(usize::from(ui.layout.board_turns % 2));
        let [above, beside] = names;
        [
            coordinate(above, Rect::new(place.min.x, -band, place.max.x, 0.0)),
            coordinate(beside, Rect::new(-band, place.min.y, 0.0, place.max.y)),
        ]
    });
    let spoken = size.squares().filter(|_| reader.get()).map(|square| {
        let cell = grid.cell_of(square);
        let view = View::default().at(grid.rect(square, 1.0)).spoken(Spoken::Label(describe(&ui, &session, square)));
        view.target(Target::Cell { cell, has_cursor: square == aim.cursor })
    });
    over_the_squares(&ui.layout, &shake)
        .target(Target::Grid { cells: size.get(), confirms_taps: session.mode() != Mode::Editor })
        .children(coordinates)
        .children(spoken)
        .keyed(&size)
}

fn describe(ui: &Ui, session: &Session, square: Square) -> String {
    let name = square.to_string();
    match (session.position().board().get(square), session.position().check(square)) {
        (Some(side), _) => t!(ui, "square-disc", square = name, name = ui.side_name(side)),
        (None, Ok(legal)) => t!(ui, "square-legal", square = name, count = legal.flips.len()),
        (None, Err(_)) => t!(ui, "square-empty", square = name),
    }
}
