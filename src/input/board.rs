//! Aiming at squares, and asking to play on them.

use bevy::prelude::*;
use rules::{BoardSize, Direction, Square};

use super::{Field, Focus, Submitted, Typed};
use crate::locale::{Locale, t};
use crate::session::{Mode, MoveRequested, Mover, Session, SessionStarted};
use crate::stages::Stage;
use crate::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Aim::at_the_start(BoardSize::STANDARD)).add_observer(request_move).add_observer(play_typed);
    app.add_systems(Update, recentre.after(Stage::Validation).before(Stage::Ui));
}

/// The square under the pointer, or the keyboard's cursor: whichever moved last.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Aim {
    pub(crate) cursor: Square,
    pub(crate) by_cursor: bool,
    pointed: Option<Square>,
}

/// A click, tap or key on a square.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct ChooseSquare(pub(crate) Square);

impl Aim {
    fn at_the_start(size: BoardSize) -> Self {
        Self { cursor: size.centre()[0], by_cursor: false, pointed: None }
    }

    pub(crate) fn square(&self) -> Option<Square> {
        if self.by_cursor { Some(self.cursor) } else { self.pointed }
    }

    pub(super) fn point_at(&mut self, square: Option<Square>) {
        self.by_cursor &= square.is_none();
        self.pointed = square;
    }

    pub(super) fn move_cursor(&mut self, direction: Direction, size: BoardSize) {
        self.cursor = self.show_cursor().step(direction).filter(|&next| size.contains(next)).unwrap_or(self.cursor);
    }

    pub(super) fn show_cursor(&mut self) -> Square {
        self.by_cursor = true;
        self.cursor
    }
}

fn recentre(mut started: MessageReader<SessionStarted>, session: Res<Session>, mut aim: ResMut<Aim>) {
    let size = session.position().board().size();
    if started.read().count() > 0 || !size.contains(aim.cursor) {
        *aim = Aim::at_the_start(size);
    }
}

fn request_move(
    chosen: On<ChooseSquare>,
    session: Res<Session>,
    mut focus: ResMut<Focus>,
    mut requests: MessageWriter<MoveRequested>,
) {
    if session.outcome().is_none() {
        focus.set(None);
    }
    if session.mode != Mode::Editor {
        requests.write(MoveRequested { square: chosen.0, by: Mover::Person, revision: session.revision });
    }
}

fn play_typed(
    submitted: On<Submitted>,
    typed: Res<Typed>,
    locale: Res<Locale>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    if submitted.0 != Field::Square {
        return;
    }
    focus.set(None);
    match typed.get(Field::Square).trim() {
        "" => {}
        text => match text.parse() {
            Ok(square) => commands.trigger(ChooseSquare(square)),
            Err(_) => commands.trigger(Notice::brief(t!(locale, "not-a-square", text = text))),
        },
    }
}
