//! Grows a tree from a file's moves, brackets and comments, as they come.

use rules::{Position, Side, Square};

use super::{Mark, MoveTree, Note};
use crate::moves::Token;
use crate::{Record, Warning};

/// The game's own moves have been read and checked before, so a fault here costs only the rest of its side line.
pub(super) struct Builder {
    tree: MoveTree,
    line: Line,
    /// The lines that a closing bracket goes back to.
    outer: Vec<Line>,
    warning: Option<Warning>,
}

#[derive(Clone)]
struct Line {
    path: Vec<Square>,
    position: Position,
    /// Before the last move.
    earlier: Position,
    is_broken: bool,
}

impl Builder {
    pub(super) fn new(record: &Record) -> Self {
        let start = *record.game.start();
        let line = Line { path: Vec::new(), position: start, earlier: start, is_broken: false };
        Self { tree: MoveTree::new(&record.game), line, outer: Vec::new(), warning: None }
    }

    /// Whether this is the next move of the main line.
    pub(super) fn is_main_move(&self, square: Square) -> bool {
        self.line.path.len() < self.tree.main_length && self.tree.branches(&self.line.path).first() == Some(&square)
    }

    pub(super) fn is_in_brackets(&self) -> bool {
        !self.outer.is_empty()
    }

    /// Begins a line that goes on from the last move.
    pub(super) fn open(&mut self) {
        self.outer.push(self.line.clone());
    }

    /// Begins a line in place of the last move.
    pub(super) fn open_alternative(&mut self) {
        self.open();
        self.line.path.pop();
        self.line.position = self.line.earlier;
    }

    pub(super) fn close(&mut self) {
        if let Some(outer) = self.outer.pop() {
            self.line = outer;
        }
    }

    pub(super) fn play(&mut self, token: &Token, side: Option<Side>) {
        let square = match token {
            _ if self.line.is_broken => return,
            Token::Pass | Token::Colour(_) => return,
            Token::Other(text) => return self.break_off(text),
            &Token::Square(square) => square,
        };
        let line = &mut self.line;
        let is_on_turn = side.is_none_or(|side| line.position.turn() == Some(side));
        let Some(after) = line.position.after(square).ok().filter(|_| is_on_turn) else {
            return self.break_off(&square.to_string());
        };
        line.path.push(square);
        line.earlier = std::mem::replace(&mut line.position, after);
        if self.tree.add_legal(&line.path).is_err() {
            line.is_broken = true;
            self.warning = Some(Warning::TooManySideLines);
        }
    }

    /// Leaves out the rest of this line, from `text` on.
    pub(super) fn break_off(&mut self, text: &str) {
        self.line.is_broken = true;
        self.warning.get_or_insert(Warning::SideLineCut { number: self.line.path.len() + 1, text: text.to_owned() });
    }

    pub(super) fn comment(&mut self, text: &str) {
        if let Some(note) = self.note() {
            note.append(text);
        }
    }

    pub(super) fn mark(&mut self, mark: Mark) {
        let is_a_move = !self.line.path.is_empty();
        if let Some(note) = self.note().filter(|_| is_a_move) {
            note.set_mark(Some(mark));
        }
    }

    fn note(&mut self) -> Option<&mut Note> {
        self.tree.note_mut(&self.line.path).filter(|_| !self.line.is_broken)
    }

    pub(super) fn finish(self, record: &mut Record) {
        record.variations = Some(self.tree).filter(|tree| !tree.is_plain());
        if let Some(warning) = self.warning {
            record.doubt(warning);
        }
    }
}
