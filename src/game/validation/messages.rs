//! What the session is asked, and what it answers.

use bevy::prelude::*;
use rules::{IllegalMove, Move, Position, Square, SquareSet};
use storage::SavedGame;

use super::session::{Mode, Mover, Revision};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveRequested>().add_message::<SessionRequest>();
    app.add_message::<MovePlayed>().add_message::<MoveRejected>().add_message::<BoardRewound>();
    app.add_message::<SessionStarted>().add_message::<GameFinished>();
    // Controls trigger events; the validation stage reads messages, in its turn.
    app.add_observer(|request: On<SessionRequest>, mut requests: MessageWriter<SessionRequest>| {
        requests.write(request.clone());
    });
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct MoveRequested {
    pub(crate) square: Square,
    pub(crate) by: Mover,
    pub(crate) revision: Revision,
}

/// Every change to the session other than a move.
#[derive(Message, Event, Clone, Debug)]
pub(crate) enum SessionRequest {
    Start(Box<SavedGame>, Mode),
    Undo,
    Redo,
    /// Shows the position after this many moves.
    Seek(usize),
    /// Replaces the game with a position, in the editor.
    SetUp(Box<Position>),
    /// Lets the person play on these squares in an exercise, until the board next changes.
    Accept(SquareSet),
    NoteHint,
    NoteSkin(String),
}

impl SessionRequest {
    pub(crate) fn start(saved: SavedGame, mode: Mode) -> Self {
        Self::Start(Box::new(saved), mode)
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct MovePlayed {
    pub(crate) played: Move,
    pub(crate) after: Position,
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct MoveRejected {
    pub(crate) square: Square,
    pub(crate) why: Refusal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Illegal(IllegalMove),
    NotYourTurn,
    OnlyAReplay,
    /// An exercise asks for another move, or for none.
    NotAskedFor,
}

/// The board changed other than by a move.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct BoardRewound {
    pub(crate) to: Position,
    /// Where the change began, if anywhere.
    pub(crate) origin: Option<Square>,
}

/// Another game has come onto the board.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct SessionStarted;

/// A game in play has reached its end.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct GameFinished {
    /// False if it had ended before, or was not played from its start: such a game enters no table.
    pub(crate) counts: bool,
}
