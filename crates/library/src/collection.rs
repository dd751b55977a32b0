//! A named list of games.

use std::fmt;
use std::sync::Arc;

use engine::NamedOpening;
use records::{Date, Record, RecordedResult};
use rules::{BySide, Outcome, Rules};

use crate::builder::{Builder, identity};
use crate::stored::digest;
use crate::table::Table;

/// Stands for a collection in the store and in a [`Query`](crate::Query). One name always has one id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CollectionId(pub(crate) u64);

impl CollectionId {
    /// The games that were [kept](crate::CollectionStore::keep) one by one. It has an empty name, for the window to
    /// word in the player's language.
    pub const KEPT: Self = Self(0);

    /// The id of the collection with this name, which is never [`KEPT`](Self::KEPT).
    pub fn named(name: &str) -> Self {
        Self(digest(name.as_bytes()).max(1))
    }
}

/// Games of any sizes and variants, in the order of their files. It never changes, and a clone shares its games.
#[derive(Clone)]
pub struct Collection {
    id: CollectionId,
    name: Arc<str>,
    pub(crate) table: Arc<Table>,
}

/// What a list shows of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary<'a> {
    /// The collection that has the game.
    pub collection: CollectionId,
    /// The players.
    pub names: BySide<Option<&'a str>>,
    /// The tournament or other occasion.
    pub event: Option<&'a str>,
    /// As the file spells it.
    pub date: Option<&'a str>,
    /// The year in that date.
    pub year: Option<i16>,
    /// The last named opening that the game passed through.
    pub opening: Option<&'static str>,
    /// The final [`Score`](RecordedResult::Score), unless the file says more. `None` if the game is unfinished.
    pub result: Option<RecordedResult>,
    /// Who won, by that result.
    pub outcome: Option<Outcome>,
    /// The size and the variant.
    pub rules: Rules,
    /// How many moves it has, without passes.
    pub moves: usize,
    /// Whether it has side lines or comments.
    pub has_variations: bool,
}

impl Collection {
    /// Every one of the records, in their order. Moves that were undone are left out.
    pub fn from_records(name: &str, records: &[Record]) -> Self {
        let mut builder = Builder::default();
        for record in records {
            builder.add(record);
        }
        Self::new(CollectionId::named(name), name, builder.finish())
    }

    pub(crate) fn new(id: CollectionId, name: &str, table: Table) -> Self {
        Self { id, name: name.into(), table: Arc::new(table) }
    }

    pub(crate) fn into_kept(self) -> Self {
        Self { id: CollectionId::KEPT, name: "".into(), ..self }
    }

    /// The same games under another name, and so another id.
    #[must_use]
    pub fn renamed(&self, name: &str) -> Self {
        Self { id: CollectionId::named(name), name: name.into(), table: self.table.clone() }
    }

    /// What the store knows it by.
    pub fn id(&self) -> CollectionId {
        self.id
    }

    /// Empty for [`CollectionId::KEPT`].
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many games it has.
    pub fn len(&self) -> usize {
        self.table.rows.len()
    }

    /// Whether it has no game.
    pub fn is_empty(&self) -> bool {
        self.table.rows.is_empty()
    }

    /// Whether it has a game with the same start, moves, players and year.
    pub fn contains(&self, record: &Record) -> bool {
        let identity = identity(record);
        self.table.rows.iter().any(|row| row.identity == identity)
    }

    /// Of the game at this place, from 0. It costs next to nothing.
    pub fn summary(&self, index: usize) -> Option<Summary<'_>> {
        let (table, row) = (&*self.table, self.table.rows.get(index)?);
        Some(Summary {
            collection: self.id,
            names: BySide::from_fn(|side| table.spelled(row.names[side])),
            event: table.spelled(row.event),
            date: table.spelled(row.date),
            year: table.text(row.date).and_then(|text| text.date).map(Date::year),
            opening: row.opening.map(NamedOpening::name),
            result: row.result,
            outcome: row.outcome(),
            rules: table.start_of(row).position.rules(),
            moves: row.plies.into(),
            has_variations: row.notes.as_ref().is_some_and(|notes| notes.variations.is_some()),
        })
    }

    /// The game at this place, from 0, played to its end.
    pub fn record(&self, index: usize) -> Option<Record> {
        self.table.rows.get(index).map(|row| self.table.record(row))
    }

    /// Every game, in order.
    pub fn records(&self) -> impl ExactSizeIterator<Item = Record> {
        self.table.rows.iter().map(|row| self.table.record(row))
    }
}

impl fmt::Debug for Collection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Collection").field("name", &self.name).field("games", &self.len()).finish_non_exhaustive()
    }
}
