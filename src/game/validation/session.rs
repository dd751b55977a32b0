//! The game on the board. Its fields are private to this stage, so no other code can change it.

use bevy::prelude::*;
use coach::Island;
use engine::{Level, Strength};
use records::MoveTree;
use referee::{EarlyEnd, Referee, Seat};
use rules::{Game, Outcome, Position, Rules, Side, Square, SquareSet};
use storage::StoredGame;

use super::subject::{Source, Subject};

/// The one truth. Pictures, text and sound follow it, and decide nothing.
#[derive(Resource)]
pub(crate) struct Session {
    /// In play the board is its referee's, and in every other mode it is `shown`.
    pub(super) subject: Subject,
    pub(super) mode: Mode,
    pub(super) revision: Revision,
    pub(super) accepted: SquareSet,
}

/// What the board is being used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// No game is on the board.
    Idle,
    Play,
    /// Stepping through a game, and trying side lines. The game itself cannot be changed.
    Replay,
    /// Placing discs freely.
    Editor,
    Lesson,
    Puzzle,
    /// Looking for a better move than a reviewed game's.
    Retry,
    /// Playing an opening's lines from memory.
    Drill,
}

impl Mode {
    /// Whether the coach has set the board, and says whose turn it is.
    pub(crate) fn is_exercise(self) -> bool {
        matches!(self, Self::Lesson | Self::Puzzle | Self::Retry | Self::Drill)
    }
}

/// Rises with every change to the board, so that a late answer or a stale click is dropped by one comparison.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Revision(u64);

impl Session {
    pub(super) fn idle() -> Self {
        let subject = Subject::set_up(Game::new(Rules::default()), "", None);
        Self { subject, mode: Mode::Idle, revision: Revision::default(), accepted: SquareSet::EMPTY }
    }

    /// The game with its identity, its names and its skin.
    pub(crate) fn stored(&self) -> &StoredGame {
        &self.subject.stored
    }

    pub(crate) fn referee(&self) -> &Referee {
        &self.stored().referee
    }

    pub(crate) fn source(&self) -> &Source {
        &self.subject.source
    }

    /// What is on the board, to look at or to export. A replay stays whole; elsewhere a move that was taken back is gone.
    pub(crate) fn to_subject(&self) -> Subject {
        let mut subject = Subject { shown: self.game().clone(), ..self.subject.clone() };
        if self.mode != Mode::Replay {
            subject.shown.forget_undone();
            subject.lines = MoveTree::new(&subject.shown);
        }
        subject
    }

    /// A replay's main line, side lines and comments.
    pub(crate) fn lines(&self) -> &MoveTree {
        &self.subject.lines
    }

    /// Whether a replay's board is off its main line.
    pub(crate) fn is_on_a_side_line(&self) -> bool {
        self.mode == Mode::Replay && self.lines().fork_of(self.game().moves()).is_some()
    }

    /// Whether the game itself began with these moves, whichever line has been promoted since.
    pub(crate) fn is_as_played(&self, path: &[Square]) -> bool {
        self.stored().game().moves().starts_with(path)
    }

    fn shows_the_last_move_played(&self) -> bool {
        self.mode == Mode::Replay && self.game().moves() == self.stored().game().moves()
    }

    /// Whether a replay stands at the end of one of the player's unfinished games.
    pub(crate) fn can_continue(&self) -> bool {
        let is_own = matches!(self.source(), Source::Played) && !self.stored().is_finished();
        is_own && self.shows_the_last_move_played()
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
        if self.mode == Mode::Play { self.referee().game() } else { &self.subject.shown }
    }

    pub(crate) fn position(&self) -> &Position {
        self.game().position()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.early_end().map(EarlyEnd::outcome).or(self.position().outcome())
    }

    /// What ended the game at the position shown, unless the board did or nothing has.
    pub(crate) fn early_end(&self) -> Option<EarlyEnd> {
        let is_at_its_end = self.mode == Mode::Play || self.shows_the_last_move_played();
        self.referee().state().early_end.filter(|_| is_at_its_end)
    }

    pub(crate) fn turn(&self) -> Option<Side> {
        // A replay can go on past a resignation.
        self.position().turn().filter(|_| self.mode == Mode::Replay || self.outcome().is_none())
    }

    pub(crate) fn seat(&self, side: Side) -> Seat {
        self.referee().terms().seats[side]
    }

    /// Who may move now, if anyone.
    pub(crate) fn mover(&self) -> Option<Mover> {
        let side = self.turn()?;
        let is_person = match self.mode {
            Mode::Play if self.seat(side) == Seat::Remote => return Some(Mover::Remote),
            Mode::Play => self.seat(side) == Seat::Person,
            Mode::Replay => true,
            mode if mode.is_exercise() => !self.accepted.is_empty(),
            _ => return None,
        };
        Some(if is_person { Mover::Person } else { Mover::Computer })
    }

    /// The island of the voyage that the game is played for.
    pub(crate) fn island(&self) -> Option<&'static Island> {
        coach::voyage().island(self.stored().island.as_deref()?)
    }

    /// The person's side and the computer's level, if the game is between the two.
    pub(crate) fn against_computer(&self) -> Option<(Side, Level)> {
        self.referee().terms().against_computer()
    }

    /// The person's side and the computer's level, in a game that has a place in the top ten and in the record.
    pub(crate) fn against_a_level(&self) -> Option<(Side, Level)> {
        self.against_computer().filter(|_| self.island().is_none() && self.rival().is_none())
    }

    /// The Rival's strength, if it is the opponent.
    pub(crate) fn rival(&self) -> Option<Strength> {
        self.referee().terms().rival()
    }

    /// Whether a game is in play that a server referees.
    pub(crate) fn is_online(&self) -> bool {
        self.mode == Mode::Play && self.referee().terms().is_online()
    }

    /// The side of the one person at this screen, if only one plays.
    pub(crate) fn own_side(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seat(side) == Seat::Person && self.seat(!side) != Seat::Person)
    }

    /// Whether that person has lost.
    pub(crate) fn is_lost(&self) -> bool {
        self.own_side().is_some_and(|own| self.outcome() == Some(Outcome::Win(!own)))
    }

    /// Online, whether there is a move that the other player could be asked to give back.
    pub(crate) fn can_undo(&self) -> bool {
        if !self.is_online() {
            return self.referee().ply_after_undo().is_some();
        }
        self.outcome().is_none() && self.own_side().and_then(|own| self.referee().ply_before_last_move(own)).is_some()
    }

    pub(super) fn note_new_board(&mut self) {
        self.revision.0 += 1;
        self.accepted = SquareSet::EMPTY;
    }
}

pub(crate) fn in_mode(mode: Mode) -> impl Fn(Res<Session>) -> bool + Clone {
    move |session| session.mode == mode
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mover {
    Person,
    Computer,
    Remote,
}
