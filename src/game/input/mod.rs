//! Stage 1: turns what is done to the board into requests.
//!
//! `widgets` has already put every click, tap and key in its order, and found the cell that it is meant for.

mod aim;
mod typed_square;

use bevy::prelude::*;
use rules::{Direction, Square};

use crate::game::animation::Opening;
use crate::game::validation::{Mode, MoveRequested, Mover, Session, SessionRequest};
use crate::widgets::Layout;
use crate::widgets::input::{AddShortcut, Arrow, Focus, GridInput, Shortcut};
use crate::widgets::view::Cell;

pub(crate) use aim::Aim;
pub(crate) use typed_square::TYPED_SQUARE;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((aim::plugin, typed_square::plugin)).add_observer(read_the_board).add_observer(request_move);
    app.init_resource::<ClaimedSquare>();
    let [undo, redo] = [('u', SessionRequest::Undo), ('y', SessionRequest::Redo)]
        .map(|(letter, request)| Shortcut::letter(letter, "undo", request).on_the_board().repeating());
    app.add_shortcut(undo.or_button(GamepadButton::West)).add_shortcut(redo.or_button(GamepadButton::RightTrigger2));
}

/// A click, tap or key on a square.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct ChooseSquare(pub(crate) Square);

/// A square that a note over the board answers for, so that choosing it is no move.
#[derive(Resource, Default, PartialEq)]
pub(crate) struct ClaimedSquare(pub(crate) Option<Square>);

fn read_the_board(
    input: On<GridInput>,
    session: Res<Session>,
    layout: Res<Layout>,
    mut aim: ResMut<Aim>,
    mut commands: Commands,
) {
    let square_at = |cell: Cell| {
        let upright = cell.turned(session.position().board().size().get(), 4 - layout.board_turns);
        Square::new(upright.column, upright.row)
    };
    let replaying = session.mode() == Mode::Replay;
    match *input {
        GridInput::Pointed(cell) => aim.point_at(cell.and_then(square_at)),
        GridInput::Chosen(cell) if let Some(square) = square_at(cell) => commands.trigger(ChooseSquare(square)),
        GridInput::Focused(cell) if let Some(square) = square_at(cell) => aim.put_cursor(square),
        GridInput::Confirm => commands.trigger(ChooseSquare(aim.show_cursor())),
        GridInput::Home if replaying => commands.trigger(SessionRequest::Seek(0)),
        GridInput::End if replaying => commands.trigger(SessionRequest::Seek(usize::MAX)),
        GridInput::Arrow(Arrow::Left | Arrow::Up) | GridInput::Wheel { up: true } if replaying => {
            commands.trigger(SessionRequest::Undo);
        }
        GridInput::Arrow(_) | GridInput::Wheel { .. } if replaying => commands.trigger(SessionRequest::Redo),
        GridInput::Arrow(arrow) => aim.move_cursor(direction(arrow), session.position().board().size()),
        _ => {}
    }
}

fn direction(arrow: Arrow) -> Direction {
    match arrow {
        Arrow::Left => Direction::LEFT,
        Arrow::Right => Direction::RIGHT,
        Arrow::Up => Direction::UP,
        Arrow::Down => Direction::DOWN,
    }
}

fn request_move(
    chosen: On<ChooseSquare>,
    session: Res<Session>,
    (opening, claimed): (Res<Opening>, Res<ClaimedSquare>),
    mut focus: ResMut<Focus>,
    mut requests: MessageWriter<MoveRequested>,
) {
    if session.turn().is_some() {
        focus.set(None);
    }
    // A click that only skips the opening is not scolded for where it landed.
    let is_a_skip = opening.progress().is_some() && session.position().check(chosen.0).is_err();
    if session.mode() != Mode::Editor && !is_a_skip && claimed.0 != Some(chosen.0) {
        requests.write(MoveRequested { square: chosen.0, by: Mover::Person, revision: session.revision() });
    }
}
