//! The square that the player is aiming at.

use bevy::prelude::*;
use rules::{BoardSize, Direction, Square};

use crate::base::Switching;
use crate::game::validation::{Session, SessionStarted};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Aim::at_the_start(BoardSize::STANDARD)).add_systems(Update, recentre_cursor.in_set(Switching));
}

/// The square under the pointer, or the keyboard's cursor: whichever moved last.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Aim {
    pub(crate) cursor: Square,
    pub(crate) by_cursor: bool,
    pointed: Option<Square>,
}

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

    pub(super) fn put_cursor(&mut self, square: Square) {
        self.cursor = square;
        self.by_cursor = true;
    }

    pub(super) fn show_cursor(&mut self) -> Square {
        self.by_cursor = true;
        self.cursor
    }
}

fn recentre_cursor(mut started: MessageReader<SessionStarted>, session: Res<Session>, mut aim: ResMut<Aim>) {
    let size = session.position().board().size();
    if started.read().count() > 0 || !size.contains(aim.cursor) {
        *aim = Aim::at_the_start(size);
    }
}
