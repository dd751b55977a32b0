//! The game on the board. Its fields are private to this stage, so no other code can change it.

use bevy::prelude::*;
use coach::Island;
use engine::Level;
use rules::{BySide, Game, Outcome, Position, Rules, Side, SquareSet};
use storage::{Player, SavedGame};

/// The one truth. Pictures, text and sound follow it, and decide nothing.
#[derive(Resource)]
pub(crate) struct Session {
    pub(super) saved: SavedGame,
    pub(super) mode: Mode,
    pub(super) revision: Revision,
    pub(super) accepted: SquareSet,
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
    pub(super) fn raise(&mut self) {
        self.0 += 1;
    }
}

pub(crate) const TWO_PEOPLE: BySide<Player> = BySide { black: Player::Human, white: Player::Human };

impl Session {
    pub(super) fn idle() -> Self {
        let saved = SavedGame::new(Game::new(Rules::default()), TWO_PEOPLE, String::new());
        Self { saved, mode: Mode::Idle, revision: Revision::default(), accepted: SquareSet::EMPTY }
    }

    /// The game with all that is stored of it.
    pub(crate) fn saved(&self) -> &SavedGame {
        &self.saved
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    /// In an exercise, where the person may play now. With none, it is the coach's turn.
    pub(crate) fn accepted(&self) -> SquareSet {
        self.accepted
    }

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
