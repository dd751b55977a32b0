//! What lessons, puzzles and second tries share.
//!
//! Each follows the moves that validation has let onto the session's board, and asks for its replies like any player.

mod panel;

use bevy::prelude::*;
use rules::{Game, Square, SquareSet};

use crate::base::Frames;
use crate::game::validation::{Mode, Session, SessionRequest, Subject};
use crate::services::skin::SkinCatalog;

pub(crate) use panel::Sheet;

/// A command that brings an exercise onto the board.
pub(super) fn set_up(game: &Game, mode: Mode) -> impl FnOnce(&mut World) + use<> {
    bring(Subject::set_up(game.clone(), "", None), mode)
}

/// A command that brings a game onto the board, and keeps the skin as it is.
pub(super) fn bring(mut subject: Subject, mode: Mode) -> impl FnOnce(&mut World) {
    move |world| {
        subject.stored.skin = world.resource::<SkinCatalog>().own().id().to_owned();
        world.trigger(SessionRequest::show(subject, mode));
    }
}

/// The first move that `ahead` has and `behind` has not.
pub(super) fn next_move(ahead: &Game, behind: &Game) -> Option<Square> {
    ahead.moves().get(behind.moves().len()).copied()
}

/// Lets the person play on these squares.
pub(super) fn accept(squares: SquareSet, session: &Session, frames: &mut Frames, commands: &mut Commands) {
    if session.accepted() != squares {
        commands.trigger(SessionRequest::Accept(squares));
        frames.want();
    }
}
