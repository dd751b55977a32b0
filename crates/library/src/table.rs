//! A collection's games in memory: a row each, with the moves and the words in lists that the rows share.

use std::cmp::Ordering;

use engine::NamedOpening;
use records::{Date, MoveScore, MoveTree, Record, RecordedResult};
use rules::{BySide, Game, Outcome, Position, Side, Square};

use crate::checksum::Checksum;

#[derive(Clone, Default)]
pub(crate) struct Table {
    pub(crate) rows: Vec<Row>,
    /// Every game's moves, end to end, as [`pack`] gives them.
    pub(crate) moves: Vec<u8>,
    /// Of the board after each of `moves`, to rule out most games that do not reach a position without replaying them.
    pub(crate) checksums: Vec<Checksum>,
    pub(crate) starts: Vec<Start>,
    pub(crate) texts: Vec<Text>,
}

/// A place in [`Table::texts`].
pub(crate) type TextId = u32;

#[derive(Clone)]
pub(crate) struct Row {
    /// Equal for two copies of a game: see [`identity`](crate::builder::identity).
    pub(crate) identity: u64,
    pub(crate) start: u32,
    pub(crate) first_move: usize,
    pub(crate) plies: u8,
    pub(crate) names: BySide<Option<TextId>>,
    pub(crate) event: Option<TextId>,
    pub(crate) date: Option<TextId>,
    /// The year, and the names of every opening that the game passed through.
    pub(crate) keywords: TextId,
    pub(crate) opening: Option<&'static NamedOpening>,
    /// As the file gave it.
    pub(crate) recorded: Option<RecordedResult>,
    /// As it is shown: the board's score, unless the file says more.
    pub(crate) result: Option<RecordedResult>,
    /// By how much Black won.
    pub(crate) lead: Option<i16>,
    pub(crate) notes: Option<Box<Notes>>,
}

/// What few games have.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Notes {
    pub(crate) move_scores: Vec<MoveScore>,
    pub(crate) variations: Option<MoveTree>,
}

#[derive(Clone)]
pub(crate) struct Start {
    pub(crate) position: Position,
    pub(crate) empties: u16,
}

#[derive(Clone)]
pub(crate) struct Text {
    pub(crate) spelled: Box<str>,
    pub(crate) folded: Box<str>,
    /// Set once a game has this text for its date.
    pub(crate) date: Option<Date>,
}

/// A byte, so that a line of moves is hashed in one go.
pub(crate) fn pack(square: Square) -> u8 {
    square.row() << 4 | square.column()
}

pub(crate) fn unpack(byte: u8) -> Square {
    Square::new(byte & 15, byte >> 4).expect("half a byte is within the largest board")
}

impl Notes {
    pub(crate) fn of(record: &Record) -> Option<Box<Self>> {
        let notes = Self { move_scores: record.move_scores.clone(), variations: record.variations.clone() };
        (notes != Self::default()).then(|| Box::new(notes))
    }

    /// Takes in what another copy of the game has, and loses nothing of either.
    pub(crate) fn merge(&mut self, other: Self) {
        if self.move_scores.is_empty() {
            self.move_scores = other.move_scores;
        }
        match (&mut self.variations, other.variations) {
            (Some(ours), Some(theirs)) => ours.merge(&theirs),
            (ours @ None, theirs) => *ours = theirs,
            (Some(_), None) => {}
        }
    }
}

impl Row {
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.lead.map(|lead| match lead.cmp(&0) {
            Ordering::Greater => Outcome::Win(Side::Black),
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Win(Side::White),
        })
    }
}

impl Table {
    pub(crate) fn moves_of(&self, row: &Row) -> &[u8] {
        &self.moves[row.first_move..][..row.plies.into()]
    }

    pub(crate) fn start_of(&self, row: &Row) -> &Start {
        &self.starts[row.start as usize]
    }

    pub(crate) fn text(&self, id: Option<TextId>) -> Option<&Text> {
        id.map(|id| &self.texts[id as usize])
    }

    pub(crate) fn spelled(&self, id: Option<TextId>) -> Option<&str> {
        self.text(id).map(|text| &*text.spelled)
    }

    pub(crate) fn record(&self, row: &Row) -> Record {
        let mut record = Record::new(Game::from_position(self.start_of(row).position));
        for &square in self.moves_of(row) {
            record.game.play(unpack(square)).expect("a row is made from a game, whose moves are legal");
        }
        let owned = |id| self.spelled(id).map(str::to_owned);
        record.names = BySide::from_fn(|side| owned(row.names[side]));
        record.event = owned(row.event);
        record.date = owned(row.date);
        record.result = row.recorded;
        if let Some(notes) = &row.notes {
            record.move_scores.clone_from(&notes.move_scores);
            record.variations.clone_from(&notes.variations);
        }
        record
    }
}
