//! New games, undo, redo and stepping through a replay.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rules::{Game, Square, SquareSet};

use super::messages::{BoardRewound, MovePlayed, SessionRequest, SessionStarted};
use super::session::{Mode, Mover, Session};

#[derive(SystemParam)]
pub(crate) struct History<'w> {
    session: ResMut<'w, Session>,
    started: MessageWriter<'w, SessionStarted>,
    rewound: MessageWriter<'w, BoardRewound>,
    played: MessageWriter<'w, MovePlayed>,
}

pub(super) fn handle_requests(mut requests: MessageReader<SessionRequest>, mut history: History) {
    for request in requests.read() {
        match (request, history.session.mode) {
            (SessionRequest::Start(saved, mode), _) => {
                (history.session.saved, history.session.mode) = ((**saved).clone(), *mode);
                history.session.revision.raise();
                history.session.accepted = SquareSet::EMPTY;
                history.started.write(SessionStarted);
            }
            (SessionRequest::Undo, Mode::Play | Mode::Replay) => history.undo(),
            (SessionRequest::Redo, Mode::Play | Mode::Replay) => history.redo(),
            (SessionRequest::Seek(ply), Mode::Replay | Mode::Puzzle | Mode::Retry) => history.seek(*ply),
            (SessionRequest::Accept(squares), mode) if mode.is_exercise() => history.session.accepted = *squares,
            (SessionRequest::SetUp(position), Mode::Editor) => {
                history.session.saved.game = Game::from_position(**position);
                history.announce_rewind(None);
            }
            (SessionRequest::NoteHint, Mode::Play) => history.session.saved.hint_used = true,
            (SessionRequest::NoteSkin(skin), _) => history.session.saved.theme.clone_from(skin),
            _ => {}
        }
    }
}

impl History<'_> {
    fn undo(&mut self) {
        let Some(ply) = self.session.ply_after_undo() else { return };
        self.session.saved.undo_used |= self.session.mode == Mode::Play;
        self.seek(ply);
    }

    /// Redoes a move, and the computer's answers to it.
    fn redo(&mut self) {
        while self.redo_one() && self.session.against_computer().is_some() {
            if self.session.mover() != Some(Mover::Computer) {
                break;
            }
        }
    }

    fn redo_one(&mut self) -> bool {
        let Some(played) = self.session.saved.game.redo() else { return false };
        self.session.revision.raise();
        self.played.write(MovePlayed { played, after: *self.session.position() });
        true
    }

    fn seek(&mut self, ply: usize) {
        let moves = self.session.game().moves();
        if ply == moves.len() + 1 {
            self.redo_one();
        } else if ply != moves.len() {
            let taken_back = moves.get(ply).copied();
            self.session.saved.game.seek(ply);
            self.announce_rewind(taken_back);
        }
    }

    fn announce_rewind(&mut self, origin: Option<Square>) {
        self.session.revision.raise();
        self.session.accepted = SquareSet::EMPTY;
        self.rewound.write(BoardRewound { to: *self.session.position(), origin });
    }
}
