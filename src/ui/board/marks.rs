//! The legal moves, the last move, what a move would flip, the hint and the cursor.

use bevy::prelude::*;
use rules::{Move, Position};

use super::Grid;
use crate::ai_turn::Hint;
use crate::animation::{Playback, Shake};
use crate::input::{Aim, Field};
use crate::navigation::{Menu, Screen};
use crate::session::{Mover, Session};
use crate::ui::Ui;
use crate::ui::view::{AddView, Slot, View, picture};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Slot::Marks, in_state(Screen::Board), marks);
}

fn marks(
    ui: Ui,
    session: Res<Session>,
    playback: Res<Playback>,
    (aim, hint, shake): (Res<Aim>, Res<Hint>, Res<Shake>),
    menu: Res<State<Menu>>,
) -> View {
    let (position, colors) = (session.position(), ui.colors());
    let size = position.board().size();
    let grid = Grid::of(&ui.layout, size);
    let settled = playback.settled_at.is_some();
    let inviting = settled && session.mover() == Some(Mover::Person);
    let typed = (ui.focus.field == Some(Field::Square)).then(|| ui.typed.get(Field::Square).parse().ok()).flatten();
    let aimed = typed.or(aim.square()).filter(|&square| size.contains(square) && *menu == Menu::None);

    let last_move = session.game().moves().last().map(|&square| {
        let pin = Rect::from_center_size(grid.rect(square, 0.66).min, Vec2::splat(grid.cell * 0.2));
        let pin = View::default().at(pin).fill(colors.last_move).border(1.0, colors.panel).circle();
        [grid.ring(square, 0.98, colors.last_move), pin]
    });
    let legal = position.legal_moves().iter().filter(|_| inviting && ui.prefs.show_legal_moves);
    let preview = aimed.filter(|_| inviting).and_then(|square| position.check(square).ok());
    let hint = hint.square.map(|square| {
        let bulb = ui.icon("hint", grid.cell * 0.56, colors.card_text);
        grid.ring(square, 0.84, colors.card).fill(colors.accent).centre().child(bulb)
    });
    let cursor = aimed.filter(|_| (aim.by_cursor && ui.focus.control.is_none()) || typed.is_some()).map(|square| {
        View::default().at(grid.rect(square, 1.04)).border(grid.stroke(), colors.text).round(grid.cell * 0.14)
    });
    let refusal = shake.refused.map(|(square, _)| square).filter(|&square| size.contains(square)).map(|square| {
        let cross = ui.icon("close", grid.cell * 0.42, colors.text);
        grid.ring(square, 0.66, colors.text).fill(colors.panel).centre().child(cross)
    });
    let layer = || View::default().cover();
    layer()
        .child(layer().children(last_move.into_iter().flatten()))
        .child(layer().children(legal.map(|square| grid.dot(square, colors.legal))))
        .child(layer().children(preview.map(|played| ui.preview(grid, position, played, ui.prefs.show_flip_lines))))
        .child(layer().children(hint).children(cursor).children(refusal))
}

impl Ui<'_> {
    /// A ghost of the disc to come and, with `lines`, what it would flip.
    pub(crate) fn preview(&self, grid: Grid, position: &Position, played: Move, lines: bool) -> View {
        let (Move { side, square, flips }, green) = (played, self.colors().legal);
        let ghost =
            picture(self.theme.piece(side).clone()).at(grid.rect(square, 1.0)).color(Color::WHITE.with_alpha(0.5));
        let rings = flips.iter().map(|flip| grid.ring(flip, 0.98, green));
        let strokes = position.board().anchors(side, square).map(|anchor| grid.line(square, anchor, green));
        View::default().cover().child(ghost).when(lines, |view| view.children(rings).children(strokes))
    }
}
