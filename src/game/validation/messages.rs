//! What the session is asked, and what it answers.

use bevy::prelude::*;
use records::MoveTree;
use referee::Referee;
use rules::{Board, BySide, IllegalMove, Move, Position, Side, Square, SquareSet};
use storage::{GameId, StoredGame};

use super::session::{Mode, Mover, Revision};
use super::side_lines::LineEdit;
use super::subject::Subject;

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
    /// Brings a game onto the board to be played, and then makes the person's move, if one is given.
    Play(Box<StoredGame>, Option<Square>),
    /// Brings a game onto the board, in any mode but play.
    Show(Box<Subject>, Mode),
    /// Takes the game off the board.
    Close,
    /// Online, the other player is asked.
    Undo,
    Redo,
    /// This side gives up. Online, the server is asked.
    Resign(Side),
    /// Shows the position after this many moves.
    Seek(usize),
    /// Takes the line of a replay's tree that has this move, and shows the position after so many moves.
    Visit(Vec<Square>, usize),
    EditLines(LineEdit),
    /// Takes on the side lines that are stored for the replay of this game.
    TakeLines(GameId, Box<MoveTree>),
    /// Replaces the position, in the editor. `anew` if it owes nothing to the one before.
    SetUp {
        position: Box<Position>,
        anew: bool,
    },
    /// Lets the person play on these squares in an exercise, until the board next changes.
    Accept(SquareSet),
    /// The player is about to be shown what the engine thinks of the board.
    TakeAdvice,
    NoteSkin(String),
    /// Takes on what the store has made of the game, unless the board has changed since it was saved.
    CatchUp(Box<StoredGame>, Revision),
    /// Takes on how a server says that the game stands, and what its players are called.
    Follow(Box<Referee>, BySide<Option<String>>),
}

impl SessionRequest {
    pub(crate) fn play(game: StoredGame) -> Self {
        Self::Play(Box::new(game), None)
    }

    pub(crate) fn visit(path: &[Square]) -> Self {
        Self::Visit(path.to_vec(), path.len())
    }

    pub(crate) fn show(subject: Subject, mode: Mode) -> Self {
        Self::Show(Box::new(subject), mode)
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
    /// A side line would be help with a game that is still in play.
    StillInPlay,
    TooManyLines,
    OnlyWatching,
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
pub(crate) struct SessionStarted {
    pub(crate) board: Board,
}

/// A game in play has reached its end.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct GameFinished;
