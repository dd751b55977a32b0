//! The game in play, and the messages that ask to change it. Only the validation stage writes it.

use bevy::prelude::*;
use coach::Island;
use engine::Level;
use rules::{BySide, Game, IllegalMove, Move, Outcome, Position, Rules, Side, Square, SquareSet};
use storage::{Player, SavedGame};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Session>();
    app.add_message::<MoveRequested>().add_message::<SessionRequest>();
    app.add_message::<MovePlayed>().add_message::<MoveRejected>().add_message::<BoardRewound>();
    app.add_message::<SessionStarted>().add_message::<GameFinished>();
    // Controls trigger events; the validation stage reads messages, in its turn.
    app.add_observer(|request: On<SessionRequest>, mut requests: MessageWriter<SessionRequest>| {
        requests.write(request.clone());
    });
}

/// The one truth. Pictures, text and sound follow it, and decide nothing.
#[derive(Resource)]
pub(crate) struct Session {
    pub(crate) saved: SavedGame,
    pub(crate) mode: Mode,
    pub(crate) revision: Revision,
    /// In an exercise, where the person may play now. With none, it is the coach's turn.
    pub(crate) accepted: SquareSet,
}

/// What the board is being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// No game has been started yet.
    Idle,
    Play,
    /// Stepping through a game, which cannot be changed.
    Replay,
    /// Placing discs freely.
    Editor,
    Lesson,
    Puzzle,
    /// Looking for a better move than a reviewed game's.
    Retry,
}

impl Mode {
    /// Whether the coach has set the board, and says whose turn it is.
    pub(crate) fn is_exercise(self) -> bool {
        matches!(self, Self::Lesson | Self::Puzzle | Self::Retry)
    }
}

/// Rises with every change to the board, so that a late answer or a stale click is dropped by one comparison.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revision(u64);

impl Revision {
    pub(crate) fn raise(&mut self) {
        self.0 += 1;
    }
}

pub(crate) const TWO_PEOPLE: BySide<Player> = BySide { black: Player::Human, white: Player::Human };

impl Default for Session {
    fn default() -> Self {
        let saved = SavedGame::new(Game::new(Rules::default()), TWO_PEOPLE, String::new());
        Self { saved, mode: Mode::Idle, revision: Revision::default(), accepted: SquareSet::EMPTY }
    }
}

impl Session {
    pub(crate) fn game(&self) -> &Game {
        &self.saved.game
    }

    pub(crate) fn position(&self) -> &Position {
        self.game().position()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.saved.outcome()
    }

    pub(crate) fn turn(&self) -> Option<Side> {
        self.position().turn().filter(|_| self.outcome().is_none())
    }

    /// Who may move now, if anyone.
    pub(crate) fn mover(&self) -> Option<Mover> {
        let side = self.turn()?;
        let is_person = match self.mode {
            Mode::Play => self.saved.players[side] == Player::Human,
            mode if mode.is_exercise() => !self.accepted.is_empty(),
            _ => return None,
        };
        Some(if is_person { Mover::Person } else { Mover::Computer })
    }

    /// The island of the voyage that the game is played for.
    pub(crate) fn island(&self) -> Option<&'static Island> {
        coach::voyage().island(self.saved.island.as_deref()?)
    }

    /// The person's side and the computer's level, if the game is between the two.
    pub(crate) fn against_computer(&self) -> Option<(Side, Level)> {
        Side::BOTH.into_iter().find_map(|side| match (self.saved.players[side], self.saved.players[!side]) {
            (Player::Human, Player::Computer(level)) => Some((side, level)),
            _ => None,
        })
    }

    /// How many moves stay on the board after an undo: against the computer, back to the person's own last turn.
    /// `None` if nothing can be undone. Time that has run out does not come back.
    pub(crate) fn ply_after_undo(&self) -> Option<usize> {
        if self.mode == Mode::Play && self.saved.lost_on_time.is_some() {
            return None;
        }
        match self.against_computer().filter(|_| self.mode == Mode::Play) {
            Some((person, _)) => self
                .game()
                .steps()
                .enumerate()
                .filter(|(_, step)| step.played.side == person)
                .last()
                .map(|(ply, _)| ply),
            None => self.game().moves().len().checked_sub(1),
        }
    }
}

pub(crate) fn in_mode(mode: Mode) -> impl Fn(Res<Session>) -> bool + Clone {
    move |session| session.mode == mode
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Person,
    Computer,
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
