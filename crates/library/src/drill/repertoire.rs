//! The lines that a drill asks for.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use engine::{NamedOpening, opening_name};
use records::Record;
use rules::{Game, Position, Side};

use super::DrillError;
use crate::symmetry::PositionKey;

/// Lines of opening moves. Two that end in the same position, under any symmetry, are both kept only if they take
/// different ways to it. A clone shares the lines.
#[derive(Clone, Debug)]
pub struct Repertoire(Arc<Lines>);

#[derive(Debug)]
struct Lines {
    lines: Vec<Line>,
    /// The lines that pass through each position, and after how many moves.
    through: HashMap<PositionKey, Vec<Place>>,
}

#[derive(Debug)]
pub(super) struct Line {
    pub(super) name: Option<String>,
    pub(super) game: Game,
    /// The start, and the position after each move.
    pub(super) positions: Vec<PositionKey>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub(super) line: usize,
    pub(super) ply: usize,
}

impl Line {
    fn new(name: Option<&str>, game: Game) -> Self {
        let after = game.steps().map(|step| PositionKey::canonical(&step.after));
        let positions = [PositionKey::canonical(game.start())].into_iter().chain(after).collect();
        Self { name: name.map(str::to_owned), game, positions }
    }

    pub(super) fn has_move_for(&self, side: Side) -> bool {
        self.game.steps().any(|step| step.played.side == side)
    }

    /// What the line is known by from day to day, in whichever repertoire.
    pub(super) fn end(&self) -> String {
        self.positions[self.positions.len() - 1].text()
    }
}

impl Repertoire {
    /// The moves of all its lines together.
    pub const MOST_MOVES: usize = 100_000;

    /// The opening itself, and every named opening that continues it.
    pub fn of_opening(opening: &NamedOpening) -> Self {
        let end = PositionKey::canonical(opening.game().position());
        let lines = NamedOpening::all().iter().map(|named| Line::new(Some(named.name()), named.game().clone()));
        Self::new(lines.filter(|line| line.positions.contains(&end)))
    }

    /// A line for each game and for each of its side lines, of any size and variant. It is named after the game's
    /// event, or else its opening.
    ///
    /// # Errors
    ///
    /// If no game has a move, or there are more than [`MOST_MOVES`](Self::MOST_MOVES).
    pub fn from_records(records: &[Record]) -> Result<Self, DrillError> {
        let (mut lines, mut moves) = (Vec::new(), 0);
        for record in records {
            let tree = record.tree();
            for path in tree.lines().iter().filter(|path| !path.is_empty()) {
                let game = tree.line_through(path);
                moves += game.moves().len();
                if moves > Self::MOST_MOVES {
                    return Err(DrillError::TooLarge);
                }
                lines.push(Line::new(record.event.as_deref().or(opening_name(&game)), game));
            }
        }
        if lines.is_empty() { Err(DrillError::NoMoves) } else { Ok(Self::new(lines)) }
    }

    fn new(lines: impl IntoIterator<Item = Line>) -> Self {
        let mut seen = HashSet::new();
        let lines = Vec::from_iter(lines.into_iter().filter(|line| seen.insert(line.positions.clone())));
        let mut through: HashMap<_, Vec<_>> = HashMap::new();
        for (index, line) in lines.iter().enumerate() {
            for (ply, &position) in line.positions.iter().enumerate() {
                through.entry(position).or_default().push(Place { line: index, ply });
            }
        }
        Self(Arc::new(Lines { lines, through }))
    }

    /// Each line's name, if it has one, and its moves. There is at least one.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = (Option<&str>, &Game)> {
        self.0.lines.iter().map(|line| (line.name.as_deref(), &line.game))
    }

    pub(super) fn all(&self) -> &[Line] {
        &self.0.lines
    }

    pub(super) fn places(&self, position: &Position) -> &[Place] {
        self.0.through.get(&PositionKey::canonical(position)).map_or(&[], Vec::as_slice)
    }
}
