//! A tree as flat lists, which are checked as they come in.

use rules::{Game, Square};
use serde::{Deserialize, Serialize};

use super::{BadLine, MoveTree, Note};

#[derive(Serialize, Deserialize)]
pub(super) struct PlainTree {
    main_line: Game,
    lines: Vec<Vec<Square>>,
    notes: Vec<(Vec<Square>, Note)>,
}

impl From<MoveTree> for PlainTree {
    fn from(tree: MoveTree) -> Self {
        let notes = tree.notes().into_iter().map(|(path, note)| (path, note.clone())).collect();
        Self { main_line: tree.main_line(), lines: tree.lines(), notes }
    }
}

impl TryFrom<PlainTree> for MoveTree {
    type Error = BadLine;

    fn try_from(plain: PlainTree) -> Result<Self, BadLine> {
        let mut tree = Self::new(&plain.main_line);
        plain.lines.iter().try_for_each(|line| tree.add(line))?;
        for (path, note) in &plain.notes {
            tree.note_mut(path).ok_or(BadLine::Illegal)?.merge(note);
        }
        Ok(tree)
    }
}
