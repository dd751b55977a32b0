//! Changes the session, and tells the later stages what has changed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use referee::{Command, Event, Moment};
use rules::{Move, Side, Square};

use super::messages::{BoardRewound, GameFinished, MovePlayed, SessionStarted};
use super::session::{Mode, Session};
use super::side_lines::{LineEdit, SideLinesBarred};
use super::subject::Subject;

#[derive(SystemParam)]
pub(super) struct Changes<'w> {
    pub(super) session: ResMut<'w, Session>,
    time: Res<'w, Time<Real>>,
    started: MessageWriter<'w, SessionStarted>,
    rewound: MessageWriter<'w, BoardRewound>,
    played: MessageWriter<'w, MovePlayed>,
    finished: MessageWriter<'w, GameFinished>,
    pub(super) edited: MessageWriter<'w, LineEdit>,
    pub(super) side_lines_barred: Res<'w, SideLinesBarred>,
}

impl Changes<'_> {
    pub(super) fn now(&self) -> Moment {
        Moment::after(self.time.elapsed())
    }

    pub(super) fn start(&mut self, subject: Subject, mode: Mode) {
        self.session.subject = subject;
        self.session.mode = mode;
        self.session.note_new_board();
        if mode != Mode::Idle {
            self.started.write(SessionStarted { board: *self.session.position().board() });
        }
    }

    /// Puts a side's command to the referee of the game in play.
    pub(super) fn command(&mut self, side: Side, command: Command) -> Result<(), referee::Refusal> {
        let now = self.now();
        for event in self.session.subject.stored.referee.apply(side, command, now)? {
            self.announce(event);
        }
        Ok(())
    }

    pub(super) fn announce(&mut self, event: Event) {
        match event {
            Event::Played { played, after } => {
                self.session.note_new_board();
                self.played.write(MovePlayed { played, after });
            }
            Event::TakenBack { from } => self.announce_rewind(Some(from)),
            Event::Ended(_) => {
                self.session.note_new_board();
                self.finished.write(GameFinished);
            }
            _ => {}
        }
    }

    pub(super) fn announce_move(&mut self, played: Move) {
        self.announce(Event::Played { played, after: *self.session.position() });
    }

    pub(super) fn announce_rewind(&mut self, origin: Option<Square>) {
        self.session.note_new_board();
        self.rewound.write(BoardRewound { to: *self.session.position(), origin });
    }
}
