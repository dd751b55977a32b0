//! The moves that were played from a position.
//!
//! There is no index of positions. Each move fills one square, so a game can be at a position after only one number
//! of moves, and only if its checksum is right there and those moves fill the right squares. Few games pass that
//! test, and only they are replayed.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use rules::{BoardSize, Outcome, Position, Square, SquareSet};

use crate::checksum::Checksum;
use crate::symmetry::{PositionKey, Symmetry};
use crate::table::{Row, Table, pack, unpack};
use crate::{CollectionId, Library};

/// What the games did in a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exploration {
    /// How many reached it, those that ended there included.
    pub games: usize,
    /// The most played first.
    pub moves: Vec<PlayedMove>,
}

/// A move, and how the games that had it ended for the side that played it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedMove {
    /// On the board that was asked about. Of several twins, the one that most games have.
    pub square: Square,
    /// This square and, where the position is its own mirror image, those that are the same move. They share one entry.
    pub twins: SquareSet,
    /// Those without a result included.
    pub games: usize,
    /// Games that the mover won.
    pub wins: usize,
    /// Games that ended level.
    pub draws: usize,
    /// Games that the mover lost.
    pub losses: usize,
}

impl PlayedMove {
    /// The mover's share of the points, from 0 to 1, with a draw as a half. `None` if no game has a result.
    pub fn score(&self) -> Option<f32> {
        let decided = self.wins + self.draws + self.losses;
        (decided > 0).then(|| (self.wins as f32 + self.draws as f32 / 2.0) / decided as f32)
    }

    fn unplayed(square: Square, twins: SquareSet) -> Self {
        Self { square, twins, games: 0, wins: 0, draws: 0, losses: 0 }
    }
}

impl Library {
    /// The moves played from a position, by any order of moves and under any symmetry, in one collection or in all.
    /// [`Query::reaching`](crate::Query::reaching) lists the games.
    pub fn explore(&self, position: &Position, collection: Option<CollectionId>) -> Exploration {
        let target = Target::new(position);
        let (mut games, mut by_square) = (0, BTreeMap::new());
        for (_, member) in self.members_in(collection) {
            let mut finder = target.finder(&member.collection.table);
            for (_, row) in member.rows_in(collection) {
                let Some(visit) = finder.visit(row) else { continue };
                games += 1;
                let Some(square) = visit.next else { continue };
                let played =
                    by_square.entry(square).or_insert_with(|| PlayedMove::unplayed(square, target.twins(square)));
                played.games += 1;
                match row.outcome() {
                    Some(Outcome::Win(winner)) if Some(winner) == position.turn() => played.wins += 1,
                    Some(Outcome::Win(_)) => played.losses += 1,
                    Some(Outcome::Draw) => played.draws += 1,
                    None => {}
                }
            }
        }
        Exploration { games, moves: merge_twins(by_square.into_values().collect()) }
    }
}

fn merge_twins(mut moves: Vec<PlayedMove>) -> Vec<PlayedMove> {
    moves.sort_by_key(|played| Reverse(played.games));
    let mut merged: Vec<PlayedMove> = Vec::new();
    for played in moves {
        match merged.iter_mut().find(|twin| twin.twins == played.twins) {
            Some(twin) => {
                twin.games += played.games;
                twin.wins += played.wins;
                twin.draws += played.draws;
                twin.losses += played.losses;
            }
            None => merged.push(played),
        }
    }
    merged.sort_by_key(|played| (Reverse(played.games), played.square));
    merged
}

/// A position to look for, in each of its images.
pub(crate) struct Target {
    size: BoardSize,
    empties: u16,
    checksum: Checksum,
    images: [PositionKey; 8],
    /// For each packed square, a bit for each image in which it holds a disc.
    filled_in: [u8; 256],
    /// For each image, the square of the position itself that each packed square stands for.
    originals: [[u8; 256]; 8],
}

/// A game's stay at the target.
pub(crate) struct Visit {
    pub(crate) ply: u8,
    /// The move that followed, as the target lies.
    pub(crate) next: Option<Square>,
}

impl Target {
    pub(crate) fn new(position: &Position) -> Self {
        let (board, size) = (position.board(), position.rules().size);
        let (mut filled_in, mut originals) = ([0; 256], [[0; 256]; 8]);
        for (image, symmetry) in Symmetry::ALL.into_iter().enumerate() {
            for square in size.squares() {
                let moved = usize::from(pack(symmetry.apply(square, size)));
                filled_in[moved] |= u8::from(board.get(square).is_some()) << image;
                originals[image][moved] = pack(square);
            }
        }
        let (empties, checksum) = (board.empties().len(), Checksum::of(board));
        Self { size, empties, checksum, images: PositionKey::images(position), filled_in, originals }
    }

    /// The squares that a symmetry of the position takes this one to. None for a square beyond the edge.
    pub(crate) fn twins(&self, square: Square) -> SquareSet {
        let own = Symmetry::ALL.into_iter().zip(&self.images).filter(|(_, image)| **image == self.images[0]);
        own.filter(|_| self.size.contains(square)).map(|(symmetry, _)| symmetry.apply(square, self.size)).collect()
    }

    pub(crate) fn finder<'a>(&'a self, table: &'a Table) -> Finder<'a> {
        Finder { target: self, table, replayed: HashMap::new() }
    }
}

/// Looks for a target in one table's games.
pub(crate) struct Finder<'a> {
    target: &'a Target,
    table: &'a Table,
    /// The image that a start and some moves lead to. Thousands of games begin alike.
    replayed: HashMap<(u32, &'a [u8]), Option<usize>>,
}

impl Finder<'_> {
    pub(crate) fn visit(&mut self, row: &Row) -> Option<Visit> {
        let (target, start) = (self.target, self.table.start_of(row));
        let ply = u8::try_from(start.empties.checked_sub(target.empties)?).ok()?;
        let (before, after) = self.table.moves_of(row).split_at_checked(ply.into())?;
        if start.position.rules().size != target.size
            || ply > 0 && self.table.checksums[row.first_move + before.len() - 1] != target.checksum
        {
            return None;
        }
        before.iter().try_fold(u8::MAX, |images, &square| {
            Some(images & target.filled_in[usize::from(square)]).filter(|&images| images != 0)
        })?;
        let image = *self.replayed.entry((row.start, before)).or_insert_with(|| {
            let mut position = start.position;
            before.iter().try_for_each(|&square| position.play(unpack(square)).map(drop)).ok()?;
            let reached = PositionKey::of(&position);
            target.images.iter().position(|image| *image == reached)
        });
        let originals = &target.originals[image?];
        Some(Visit { ply, next: after.first().map(|&square| unpack(originals[usize::from(square)])) })
    }
}
