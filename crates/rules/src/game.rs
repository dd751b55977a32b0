//! A game's history, with undo and redo.

use serde::{Deserialize, Serialize};

use crate::serial::PlainGame;
use crate::{BadSquare, IllegalMove, Move, Position, Rules, Square};

/// A start and the moves made from it. Only squares are kept, so that a large archive stays small.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "PlainGame", into = "PlainGame")]
pub struct Game {
    start: Position,
    position: Position,
    /// The moves on the board, then those that were undone.
    line: Vec<Square>,
    ply: usize,
}

/// One move of a game, between its two positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The position that the move was made in.
    pub before: Position,
    /// The disc placed, and those that it turned.
    pub played: Move,
    /// The position that it led to, once any forced pass is made.
    pub after: Position,
}

/// Why a transcript does not replay. Moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TranscriptError {
    /// A piece of the text names no square.
    #[error("move {number}: {why}")]
    NotASquare {
        /// Which move, from 1.
        number: usize,
        /// Quotes the text.
        why: BadSquare,
    },
    /// A square cannot be played when its turn comes.
    #[error("move {number}, {square}, is illegal: {why}")]
    Illegal {
        /// Which move, from 1.
        number: usize,
        /// The square that the transcript names.
        square: Square,
        /// The rule that it breaks.
        why: IllegalMove,
    },
}

impl Game {
    /// A game with no moves yet, from the usual four discs.
    pub fn new(rules: Rules) -> Self {
        Self::from_position(Position::start(rules))
    }

    /// A game with no moves yet, from any position.
    pub fn from_position(start: Position) -> Self {
        Self { start, position: start, line: Vec::new(), ply: 0 }
    }

    /// Replays squares run together, such as `f5d6c3`, from the usual start.
    ///
    /// # Errors
    ///
    /// At the first move that is no square, or is illegal.
    pub fn from_transcript(rules: Rules, transcript: &str) -> Result<Self, TranscriptError> {
        let mut game = Self::new(rules);
        game.play_transcript(transcript)?;
        Ok(game)
    }

    /// Plays squares run together, up to the first that is wrong.
    ///
    /// # Errors
    ///
    /// At the first move that is no square, or is illegal. The moves before it stay played.
    pub fn play_transcript(&mut self, mut transcript: &str) -> Result<(), TranscriptError> {
        while !transcript.is_empty() {
            let next_letter = transcript.char_indices().skip(1).find(|(_, c)| !c.is_ascii_digit());
            let (name, rest) = transcript.split_at(next_letter.map_or(transcript.len(), |(at, _)| at));
            let number = self.ply + 1;
            let square = name.parse().map_err(|why| TranscriptError::NotASquare { number, why })?;
            self.play(square).map_err(|why| TranscriptError::Illegal { number, square, why })?;
            transcript = rest;
        }
        Ok(())
    }

    /// The rules of its start, which hold throughout.
    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Whether the game began with the usual four discs.
    pub fn has_usual_start(&self) -> bool {
        self.start == Position::start(self.rules())
    }

    /// The position after the moves on the board, without those undone.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves on the board, without passes.
    pub fn moves(&self) -> &[Square] {
        &self.line[..self.ply]
    }

    /// The moves that were undone, in the order that [`redo`](Self::redo) plays them.
    pub fn undone(&self) -> &[Square] {
        &self.line[self.ply..]
    }

    /// The moves on the board run together, such as `f5d6c3`.
    pub fn transcript(&self) -> String {
        self.moves().iter().map(Square::to_string).collect()
    }

    /// The moves on the board, replayed from the start.
    pub fn steps(&self) -> impl Iterator<Item = Step> + '_ {
        self.moves().iter().scan(self.start, |position, &square| {
            let before = *position;
            let played = position.play(square).ok()?;
            Some(Step { before, played, after: *position })
        })
    }

    /// Plays a move. It replaces the undone moves, unless it is the next of them.
    ///
    /// # Errors
    ///
    /// If the move is illegal. Nothing changes then.
    pub fn play(&mut self, square: Square) -> Result<Move, IllegalMove> {
        let played = self.position.play(square)?;
        if self.undone().first() != Some(&square) {
            self.line.truncate(self.ply);
            self.line.push(square);
        }
        self.ply += 1;
        Ok(played)
    }

    /// Takes the last move back, with any pass that followed it.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.steps().last()?;
        self.position = last.before;
        self.ply -= 1;
        Some(last.played)
    }

    /// Plays the next undone move again; `None` if there is none.
    pub fn redo(&mut self) -> Option<Move> {
        let next = *self.undone().first()?;
        self.play(next).ok()
    }

    /// Undoes or redoes until `ply` moves are on the board, or all that there are.
    pub fn seek(&mut self, ply: usize) {
        self.ply = ply.min(self.line.len());
        self.position = self.steps().last().map_or(self.start, |step| step.after);
    }

    /// Drops the undone moves.
    pub fn forget_undone(&mut self) {
        self.line.truncate(self.ply);
    }
}
