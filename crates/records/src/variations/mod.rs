//! A game with its side lines and comments.

mod builder;
mod note;
pub(crate) mod pgn;
mod serial;
pub(crate) mod sgf;

use rules::{Game, Position, Square};

pub use self::note::{Mark, Note};
use crate::limits::MAX_TREE_MOVES;

/// A main line, the side lines that branch from it and from each other, and a note on any move.
///
/// A move is named by its path: the squares from the start up to it. The empty path is the start. A path stays the
/// same whatever else is edited, so one edit can be made to two copies of a tree.
///
/// ```
/// use rules::{Game, Rules};
/// use turncoat_records::MoveTree;
///
/// let mut tree = MoveTree::new(&Game::from_transcript(Rules::default(), "f5d6c3")?);
/// let diagonal = Game::from_transcript(Rules::default(), "f5f6")?;
/// tree.add(diagonal.moves())?;
/// tree.promote(diagonal.moves());
/// assert_eq!(tree.main_line(), diagonal);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(try_from = "serial::PlainTree", into = "serial::PlainTree")]
pub struct MoveTree {
    start: Position,
    root: Node,
    /// The main line takes each first branch this many times. What follows a game's end is a side line too.
    main_length: usize,
    moves: usize,
}

/// Only legal moves get in, so no tree is deeper than the board has squares.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    note: Note,
    next: Vec<(Square, Node)>,
}

/// Why a line cannot be added to a [`MoveTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadLine {
    /// One of its moves breaks the rules.
    #[error("the line has an illegal move")]
    Illegal,
    /// The tree is at its [limit](MAX_TREE_MOVES).
    #[error("a game and its side lines hold at most {MAX_TREE_MOVES} moves")]
    TooMany,
}

impl MoveTree {
    /// The moves on the board, as the main line.
    pub fn new(game: &Game) -> Self {
        let moves = game.moves();
        let root = moves.iter().rev().fold(Node::default(), |node, &square| Node::before(square, node));
        Self { start: *game.start(), root, main_length: moves.len(), moves: moves.len() }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// At its last move.
    pub fn main_line(&self) -> Game {
        self.replay(self.root.first_branches().take(self.main_length))
    }

    /// Whether there is nothing but the main line's moves.
    pub fn is_plain(&self) -> bool {
        self.moves == self.main_length && self.notes().is_empty()
    }

    /// Whether the tree has this move.
    pub fn contains(&self, path: &[Square]) -> bool {
        self.node(path).is_some()
    }

    /// How many of the path's moves are the main line's.
    pub fn shared_with_main_line(&self, path: &[Square]) -> usize {
        let main = self.root.first_branches().take(self.main_length);
        main.zip(path).take_while(|(main, square)| main == *square).count()
    }

    /// The moves that follow this one, the main one first.
    pub fn branches(&self, path: &[Square]) -> Vec<Square> {
        self.node(path).into_iter().flat_map(|node| &node.next).map(|(square, _)| *square).collect()
    }

    /// The game after as much of the path as the tree has, with the rest of that line ready to be redone.
    pub fn line_through(&self, path: &[Square]) -> Game {
        let known = (0..=path.len()).rev().find_map(|length| Some((&path[..length], self.node(&path[..length])?)));
        let (path, node) = known.unwrap_or((&[], &self.root));
        let mut line = match self.shared_with_main_line(path) == path.len() {
            true => self.main_line(),
            false => self.replay(path.iter().copied().chain(node.first_branches())),
        };
        line.seek(path.len());
        line
    }

    /// The path to the end of each line, in the order that they are listed.
    pub fn lines(&self) -> Vec<Vec<Square>> {
        let mut lines = Vec::new();
        self.root.visit(&mut Vec::new(), &mut |path, node| lines.extend(node.next.is_empty().then(|| path.to_vec())));
        lines
    }

    /// What is noted on a move. `None` if the tree lacks it.
    pub fn note(&self, path: &[Square]) -> Option<&Note> {
        self.node(path).map(|node| &node.note)
    }

    /// Every move that has a comment or a mark.
    pub fn notes(&self) -> Vec<(Vec<Square>, &Note)> {
        let mut notes = Vec::new();
        self.root.visit(&mut Vec::new(), &mut |path, node| {
            notes.extend((!node.note.is_empty()).then(|| (path.to_vec(), &node.note)));
        });
        notes
    }

    /// The note on a move, to be changed. `None` if the tree lacks it.
    pub fn note_mut(&mut self, path: &[Square]) -> Option<&mut Note> {
        self.node_mut(path).map(|node| &mut node.note)
    }

    /// Adds those of the path's moves that are new, as the last side line where they branch.
    ///
    /// # Errors
    ///
    /// If a move is illegal, or the tree is full. Nothing changes then.
    pub fn add(&mut self, path: &[Square]) -> Result<(), BadLine> {
        path.iter().try_fold(self.start, |position, &square| position.after(square)).map_err(|_| BadLine::Illegal)?;
        self.add_legal(path)
    }

    fn add_legal(&mut self, path: &[Square]) -> Result<(), BadLine> {
        let known = path.iter().scan(&self.root, |node, &square| node.after(square).map(|next| *node = next)).count();
        let Some((&first, rest)) = path[known..].split_first() else { return Ok(()) };
        if self.moves + 1 + rest.len() > MAX_TREE_MOVES {
            return Err(BadLine::TooMany);
        }
        self.moves += 1 + rest.len();
        let line = rest.iter().rev().fold(Node::default(), |node, &square| Node::before(square, node));
        if let Some(fork) = self.node_mut(&path[..known]) {
            fork.next.push((first, line));
        }
        Ok(())
    }

    /// How many of the path's moves come before the side line that it ends in. `None` on the main line.
    pub fn fork_of(&self, path: &[Square]) -> Option<usize> {
        let shared = self.shared_with_main_line(path);
        let is_a_fork = |&at: &usize| at == shared || self.branches(&path[..at]).first() != Some(&path[at]);
        (shared..path.len()).rev().find(is_a_fork).filter(|_| self.contains(path))
    }

    /// Lets the side line that has this move change places with the line that it branches from.
    pub fn promote(&mut self, path: &[Square]) {
        let Some(fork) = self.fork_of(path) else { return };
        let becomes_main = fork == self.shared_with_main_line(path);
        self.put_first(&path[..fork], path[fork]);
        if becomes_main {
            self.main_length = self.root.first_branches().count();
        }
    }

    /// Makes exactly this path the main line, if the tree has it.
    pub fn set_main_line(&mut self, path: &[Square]) {
        if self.contains(path) {
            for (at, &square) in path.iter().enumerate() {
                self.put_first(&path[..at], square);
            }
            self.main_length = path.len();
        }
    }

    /// Removes a move of a side line, and all that follows it. The main line's moves stay.
    pub fn delete(&mut self, path: &[Square]) {
        let Some((last, before)) = path.split_last().filter(|_| self.fork_of(path).is_some()) else { return };
        if let Some(parent) = self.node_mut(before) {
            parent.next.retain(|(square, _)| square != last);
        }
        self.moves = self.root.moves();
    }

    /// Takes in the lines and notes of another tree of the same start, as far as they fit. Of two comments on one
    /// move, neither is lost.
    pub fn merge(&mut self, other: &Self) {
        if self.start != other.start {
            return;
        }
        for line in other.lines() {
            _ = self.add_legal(&line);
        }
        for (path, theirs) in other.notes() {
            if let Some(ours) = self.note_mut(&path) {
                ours.merge(theirs);
            }
        }
    }

    fn put_first(&mut self, before: &[Square], first: Square) {
        if let Some(node) = self.node_mut(before) {
            node.next.sort_by_key(|(square, _)| *square != first);
        }
    }

    fn node(&self, path: &[Square]) -> Option<&Node> {
        path.iter().try_fold(&self.root, |node, &square| node.after(square))
    }

    fn node_mut(&mut self, path: &[Square]) -> Option<&mut Node> {
        path.iter().try_fold(&mut self.root, |node, square| {
            node.next.iter_mut().find(|(branch, _)| branch == square).map(|(_, next)| next)
        })
    }

    fn replay(&self, squares: impl Iterator<Item = Square>) -> Game {
        let mut game = Game::from_position(self.start);
        for square in squares {
            _ = game.play(square);
        }
        game
    }
}

impl Node {
    fn before(square: Square, next: Self) -> Self {
        Self { note: Note::default(), next: vec![(square, next)] }
    }

    fn after(&self, square: Square) -> Option<&Self> {
        self.next.iter().find(|(branch, _)| *branch == square).map(|(_, next)| next)
    }

    fn first_branches(&self) -> impl Iterator<Item = Square> {
        std::iter::successors(self.next.first(), |(_, node)| node.next.first()).map(|(square, _)| *square)
    }

    fn moves(&self) -> usize {
        self.next.iter().map(|(_, next)| 1 + next.moves()).sum()
    }

    fn visit<'a>(&'a self, path: &mut Vec<Square>, visitor: &mut impl FnMut(&[Square], &'a Self)) {
        visitor(path, self);
        for (square, next) in &self.next {
            path.push(*square);
            next.visit(path, visitor);
            path.pop();
        }
    }
}
