//! Several collections, to be searched and explored as one.

use std::collections::HashSet;
use std::fmt;
use std::sync::Arc;

use records::Record;

use crate::builder::Copies;
use crate::table::{Row, Text};
use crate::{Collection, CollectionId, Summary};

/// The collections that are loaded. It never changes: when one of them does, make another.
#[derive(Clone, Default)]
pub struct Library {
    pub(crate) members: Arc<[Member]>,
}

pub(crate) struct Member {
    pub(crate) collection: Collection,
    /// For each game, whether an earlier collection has it too.
    is_repeat: Vec<bool>,
    /// Each text's place among those of all the collections, so that games are sorted by comparing numbers.
    pub(crate) text_ranks: Vec<u32>,
    /// Likewise, by the date that the text gives.
    pub(crate) date_ranks: Vec<u32>,
}

/// A game that a search found. It means something only to the [`Library`] that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameRef {
    pub(crate) member: u32,
    pub(crate) row: u32,
    pub(crate) ply: Option<u8>,
}

impl GameRef {
    /// Its place in its collection, from 0.
    pub fn index(self) -> usize {
        self.row as usize
    }

    /// After how many moves it reached the [position that was asked for](crate::Query::position), if one was.
    pub fn ply(self) -> Option<usize> {
        self.ply.map(usize::from)
    }
}

impl Library {
    /// Where all collections are asked, a game that is in several counts once, in the first that has it.
    /// With 150,000 games this takes a few frames.
    pub fn new(collections: impl IntoIterator<Item = Collection>) -> Self {
        let collections = Vec::from_iter(collections);
        let text_ranks = ranks(&collections, |text| &text.folded);
        let date_ranks = ranks(&collections, |text| text.date);
        let members = repeats(&collections).into_iter().zip(collections).zip(text_ranks.into_iter().zip(date_ranks));
        let members = members.map(|((is_repeat, collection), (text_ranks, date_ranks))| Member {
            collection,
            is_repeat,
            text_ranks,
            date_ranks,
        });
        Self { members: members.collect() }
    }

    /// In the order given.
    pub fn collections(&self) -> impl ExactSizeIterator<Item = &Collection> {
        self.members.iter().map(|member| &member.collection)
    }

    /// The collection with this id, if it is one of these.
    pub fn collection(&self, id: CollectionId) -> Option<&Collection> {
        self.collections().find(|collection| collection.id() == id)
    }

    /// What a row of a list shows. `None` only for another library's game.
    pub fn summary(&self, game: GameRef) -> Option<Summary<'_>> {
        self.members.get(game.member as usize)?.collection.summary(game.index())
    }

    /// The whole game. `None` only for another library's game.
    pub fn record(&self, game: GameRef) -> Option<Record> {
        self.members.get(game.member as usize)?.collection.record(game.index())
    }

    /// One collection, or all, each with its place.
    pub(crate) fn members_in(&self, scope: Option<CollectionId>) -> impl Iterator<Item = (u32, &Member)> {
        (0..).zip(&*self.members).filter(move |(_, member)| scope.is_none_or(|id| id == member.collection.id()))
    }
}

impl Member {
    /// The games that count, each with its place.
    pub(crate) fn rows_in(&self, scope: Option<CollectionId>) -> impl Iterator<Item = (u32, &Row)> {
        let rows = (0..).zip(&self.collection.table.rows);
        rows.filter(move |&(index, _)| scope.is_some() || !self.is_repeat[index as usize])
    }
}

fn repeats(collections: &[Collection]) -> Vec<Vec<bool>> {
    if let [only] = collections {
        return vec![vec![false; only.len()]];
    }
    let mut seen = HashSet::with_capacity(collections.iter().map(Collection::len).sum());
    let repeats_in = |collection: &Collection| {
        let mut copies = Copies::default();
        collection.table.rows.iter().map(|row| !seen.insert(copies.number(row.identity))).collect()
    };
    collections.iter().map(repeats_in).collect()
}

/// For each collection's texts, their places in the order of `key`. Equal keys have equal places.
fn ranks<'a, K: Ord>(collections: &'a [Collection], key: impl Fn(&'a Text) -> K) -> Vec<Vec<u32>> {
    let keys = |collection: &'a Collection| collection.table.texts.iter().map(&key);
    let mut sorted = Vec::from_iter(collections.iter().flat_map(keys));
    sorted.sort_unstable();
    let rank = |key| sorted.partition_point(|other| *other < key) as u32;
    collections.iter().map(|collection| keys(collection).map(rank).collect()).collect()
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.collections()).finish()
    }
}
