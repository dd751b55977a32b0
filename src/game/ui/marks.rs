//! The legal moves, the last move, what a move would flip, the hint and the cursor.

use bevy::prelude::*;
use rules::Move;

use super::geometry::Grid;
use super::shapes::{BoardShape, show_shapes};
use crate::base::{Menu, Screen, Stage};
use crate::game::ai_turn::Hint;
use crate::game::animation::{Playback, Shake};
use crate::game::depth::Depth;
use crate::game::input::{Aim, ClaimedSquare, TYPED_SQUARE};
use crate::game::validation::{Mover, Session};
use crate::widgets::Ui;

pub(super) fn plugin(app: &mut App) {
    let draw = marks.pipe(show_shapes::<Marks>(Depth::Marks));
    app.add_systems(Update, draw.run_if(in_state(Screen::Board)).in_set(Stage::Ui));
}

pub(crate) struct Marks;

fn marks(
    ui: Ui,
    session: Res<Session>,
    playback: Res<Playback>,
    (aim, hint, shake, claimed): (Res<Aim>, Res<Hint>, Res<Shake>, Res<ClaimedSquare>),
    menu: Res<State<Menu>>,
) -> Vec<BoardShape> {
    let (position, colors) = (session.position(), ui.colors());
    let size = position.board().size();
    let grid = Grid::of(&ui.layout, size);
    let settled = playback.settled_at.is_some();
    let inviting = settled && session.mover() == Some(Mover::Person);
    let typed = (ui.focus.field == Some(TYPED_SQUARE)).then(|| ui.typed.get(TYPED_SQUARE).parse().ok()).flatten();
    let aimed = typed.or(aim.square()).filter(|&square| size.contains(square) && *menu == Menu::None);

    let ring = |square, share, color| BoardShape::ring(grid.rect(square, share), grid.stroke(), color);
    let spot = |square, share, color| BoardShape::spot(grid.rect(square, share), color);
    let icon = |square, share, name, color| BoardShape::picture(grid.rect(square, share), &ui.art.icon(name), color);
    let mut marks = Vec::new();
    if let Some(&square) = session.game().moves().last() {
        let pin = Rect::from_center_size(grid.rect(square, 0.66).min, Vec2::splat(grid.cell * 0.2));
        marks.push(ring(square, 0.98, colors.last_move));
        marks.extend([BoardShape::spot(pin, colors.last_move), BoardShape::ring(pin, 1.0, colors.panel)]);
    }
    for square in position.legal_moves().iter().filter(|_| inviting && ui.prefs.show_legal_moves) {
        marks.extend([spot(square, 0.38, colors.legal.with_alpha(0.14)), ring(square, 0.38, colors.legal)]);
    }
    if let Some(Move { side, square, flips }) =
        aimed.filter(|_| inviting && aimed != claimed.0).and_then(|square| position.check(square).ok())
    {
        marks.push(BoardShape::picture(grid.rect(square, 1.0), ui.theme.piece(side), Color::WHITE.with_alpha(0.5)));
        if ui.prefs.show_flip_lines {
            let lines = position.board().anchors(side, square).map(|anchor| grid.line(square, anchor));
            marks.extend(flips.iter().map(|flip| ring(flip, 0.98, colors.legal)));
            marks.extend(lines.map(|(bar, angle)| BoardShape::spot(bar, colors.legal.with_alpha(0.85)).turned(angle)));
        }
    }
    if let Some(square) = hint.square {
        marks.extend([spot(square, 0.84, colors.accent), ring(square, 0.84, colors.card)]);
        marks.push(icon(square, 0.56, "hint", colors.card_text));
    }
    if let Some(square) = aimed.filter(|_| (aim.by_cursor && ui.focus.control.is_none()) || typed.is_some()) {
        marks.push(BoardShape::rounded(grid.rect(square, 1.04), grid.cell * 0.14, Some(grid.stroke()), colors.text));
    }
    if let Some((square, _)) = shake.refused.filter(|&(square, _)| size.contains(square)) {
        marks.extend([spot(square, 0.66, colors.panel), ring(square, 0.66, colors.text)]);
        marks.push(icon(square, 0.42, "close", colors.text));
    }
    marks
}
