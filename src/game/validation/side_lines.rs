//! Changes to a replay's side lines and comments.

use bevy::prelude::*;
use records::{BadLine, MoveTree};
use rules::Square;

use super::changes::Changes;
use super::messages::Refusal;

/// Each names a move by its path, so that the same edit can be made to the stored copy.
#[derive(Message, Clone, Debug)]
pub(crate) enum LineEdit {
    Add(Vec<Square>),
    Promote(Vec<Square>),
    Delete(Vec<Square>),
    Comment(Vec<Square>, String),
}

/// Whether trying out moves would be help with a game that is still in play.
#[derive(Resource, Default)]
pub(crate) struct SideLinesBarred(pub(crate) bool);

impl LineEdit {
    pub(crate) fn apply(&self, tree: &mut MoveTree) -> Result<(), BadLine> {
        match self {
            Self::Add(path) => tree.add(path)?,
            Self::Promote(path) => tree.promote(path),
            Self::Delete(path) => tree.delete(path),
            Self::Comment(path, text) => {
                // Another window may have deleted the line.
                tree.add(path)?;
                if let Some(note) = tree.note_mut(path) {
                    note.set_comment(text);
                }
            }
        }
        Ok(())
    }
}

impl Changes<'_> {
    pub(super) fn try_side_line(&mut self, square: Square) -> Result<(), Refusal> {
        self.session.position().check(square).map_err(Refusal::Illegal)?;
        let path = [self.session.game().moves(), &[square]].concat();
        if !self.session.lines().contains(&path) {
            if self.side_lines_barred.0 {
                return Err(Refusal::StillInPlay);
            }
            self.edit_lines(&LineEdit::Add(path.clone())).map_err(|_| Refusal::TooManyLines)?;
        }
        self.visit(&path, path.len());
        Ok(())
    }

    pub(super) fn edit_lines(&mut self, edit: &LineEdit) -> Result<(), BadLine> {
        if matches!(edit, LineEdit::Delete(path) if self.session.is_as_played(path)) {
            return Ok(());
        }
        let mut lines = self.session.lines().clone();
        edit.apply(&mut lines)?;
        if lines != *self.session.lines() {
            self.edited.write(edit.clone());
            self.take_lines(lines);
        }
        Ok(())
    }

    /// The board stays as near as it can to where it was.
    pub(super) fn take_lines(&mut self, lines: MoveTree) {
        self.session.subject.lines = lines;
        let path = self.session.game().moves().to_vec();
        self.visit(&path, path.len());
    }

    pub(super) fn visit(&mut self, path: &[Square], ply: usize) {
        let mut line = self.session.lines().line_through(path);
        line.seek(ply.min(line.moves().len()));
        let before = std::mem::replace(&mut self.session.subject.shown, line.clone());
        let (old, new) = (before.moves(), line.moves());
        match line.steps().last() {
            _ if old == new => {}
            Some(last) if old == &new[..new.len() - 1] => self.announce_move(last.played),
            _ => {
                self.announce_rewind(old.get(old.iter().zip(new).take_while(|(old, new)| old == new).count()).copied())
            }
        }
    }
}
