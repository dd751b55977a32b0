//! What is said of one move.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::record::tidy;

/// A comment and a mark, either of which may be missing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    comment: Option<String>,
    mark: Option<Mark>,
}

/// The signs that annotators of chess and Othello put after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mark {
    /// `!`
    Good,
    /// `?`
    Mistake,
    /// `!!`
    Brilliant,
    /// `??`
    Blunder,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
}

impl Note {
    /// One line, without control characters.
    pub fn comment(&self) -> Option<&str> {
        self.comment.as_deref()
    }

    /// Blank text removes the comment.
    pub fn set_comment(&mut self, text: &str) {
        self.comment = tidy(text);
    }

    /// Adds to the comment, unless that says it already.
    pub fn add_comment(&mut self, text: &str) {
        let Some(text) = tidy(text) else { return };
        match &mut self.comment {
            Some(comment) if comment.contains(&text) => {}
            Some(comment) if !text.contains(&*comment) => *comment += &format!(" {text}"),
            comment => *comment = Some(text),
        }
    }

    /// The sign after the move.
    pub fn mark(&self) -> Option<Mark> {
        self.mark
    }

    /// `None` removes the sign.
    pub fn set_mark(&mut self, mark: Option<Mark>) {
        self.mark = mark;
    }

    /// Whether it has neither a comment nor a mark.
    pub fn is_empty(&self) -> bool {
        self.comment.is_none() && self.mark.is_none()
    }

    /// For a file's comments, which may be many on one move.
    pub(super) fn append(&mut self, text: &str) {
        match (&mut self.comment, tidy(text)) {
            (Some(comment), Some(text)) => *comment += &format!(" {text}"),
            (comment @ None, text) => *comment = text,
            (Some(_), None) => {}
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.add_comment(other.comment().unwrap_or_default());
        self.mark = self.mark.or(other.mark);
    }
}

impl Mark {
    /// In the order of PGN's numbers for them, from 1.
    pub(super) const ALL: [Self; 6] =
        [Self::Good, Self::Mistake, Self::Brilliant, Self::Blunder, Self::Interesting, Self::Dubious];

    pub(super) fn sign(self) -> &'static str {
        ["!", "?", "!!", "??", "!?", "?!"][self as usize]
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.sign())
    }
}
