//! Finding games by words and by position, and putting them in order.

use engine::NamedOpening;
use rules::{Position, Square};

use crate::explorer::Target;
use crate::library::Member;
use crate::table::{Row, Table, Text};
use crate::words::{fold, words};
use crate::{CollectionId, GameRef, Library};

/// Which games to list, and how. The default is every game, in the order of the files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query {
    /// Each word must be part of a player's name, the event, the year or the name of an opening that the game passed
    /// through, whatever the case and the accents.
    pub text: String,
    /// Only this collection; `None` is all of them.
    pub collection: Option<CollectionId>,
    /// Only the games that reached this position, under any symmetry.
    pub position: Option<Position>,
    /// Of those, only the games that went on with this move or one of its [twins](crate::PlayedMove::twins).
    pub next_move: Option<Square>,
    /// Games that lack what is sorted by come last, in either direction, and equal games keep the files' order.
    pub sort: Sort,
    /// Turns the order round.
    pub descending: bool,
}

/// What games are listed by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sort {
    /// Collection by collection, as the files had them.
    #[default]
    FileOrder,
    /// Oldest first.
    Date,
    /// Black's name.
    Black,
    /// White's name.
    White,
    /// The event's name.
    Event,
    /// From White's largest win to Black's.
    Result,
}

impl Sort {
    /// Every order, the default first.
    pub const ALL: &[Self] = &[Self::FileOrder, Self::Date, Self::Black, Self::White, Self::Event, Self::Result];

    fn key(self, member: &Member, row: &Row) -> Option<u32> {
        let rank = |text: u32| member.text_ranks[text as usize];
        match self {
            Self::FileOrder => None,
            Self::Date => {
                member.collection.table.text(row.date)?.date?;
                row.date.map(|text| member.date_ranks[text as usize])
            }
            Self::Black => row.names.black.map(rank),
            Self::White => row.names.white.map(rank),
            Self::Event => row.event.map(rank),
            Self::Result => row.lead.map(|lead| lead.abs_diff(i16::MIN).into()),
        }
    }
}

impl Query {
    /// The games that match this [text](Self::text).
    pub fn words(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    /// The games that reached a position and, if a move is given, went on with it.
    pub fn reaching(position: Position, next_move: Option<Square>) -> Self {
        Self { position: Some(position), next_move, ..Self::default() }
    }
}

impl Library {
    /// The games that a query asks for. Quick enough to call at every key.
    pub fn search(&self, query: &Query) -> Vec<GameRef> {
        let words = words(&query.text);
        let target = query.position.as_ref().map(Target::new);
        let wanted_moves = target.as_ref().zip(query.next_move).map(|(target, square)| target.twins(square));
        let mut found = Vec::new();
        for (place, member) in self.members_in(query.collection) {
            let table = &*member.collection.table;
            let mut rows = Vec::from_iter(member.rows_in(query.collection));
            for words in words.chunks(u8::BITS as usize) {
                keep_matches(&mut rows, table, words);
            }
            let mut finder = target.as_ref().map(|target| target.finder(table));
            found.extend(rows.into_iter().filter_map(|(index, row)| {
                let game = GameRef { member: place, row: index, ply: None };
                let Some(finder) = &mut finder else { return Some(game) };
                let visit = finder.visit(row)?;
                let is_wanted = wanted_moves.is_none_or(|wanted| visit.next.is_some_and(|next| wanted.contains(next)));
                is_wanted.then_some(GameRef { ply: Some(visit.ply), ..game })
            }));
        }
        self.sort(&mut found, query);
        found
    }

    fn sort(&self, games: &mut [GameRef], query: &Query) {
        match query.sort {
            Sort::FileOrder if query.descending => games.reverse(),
            Sort::FileOrder => {}
            sort => games.sort_by_cached_key(|game| {
                let member = &self.members[game.member as usize];
                let key = sort.key(member, &member.collection.table.rows[game.index()]);
                key.map_or(u32::MAX, |key| if query.descending { u32::MAX - 1 - key } else { key })
            }),
        }
    }
}

/// Many games share a text, so each text is read once, and gives a bit for each of the words that it has.
fn keep_matches(rows: &mut Vec<(u32, &Row)>, table: &Table, words: &[String]) {
    if rows.is_empty() {
        return;
    }
    let bits = |text: &Text| words.iter().fold(0, |bits, word| bits << 1 | u8::from(text.folded.contains(word)));
    let found = Vec::from_iter(table.texts.iter().map(bits));
    let all = u8::MAX >> (u8::BITS as usize - words.len());
    rows.retain(|(_, row)| {
        let texts = [row.names.black, row.names.white, row.event, Some(row.keywords)];
        texts.iter().fold(0, |bits, text| bits | text.map_or(0, |id| found[id as usize])) == all
    });
}

/// The named openings for a picker, in the order of [`NamedOpening::all`]: those with every word in their names, or
/// whose moves begin with the text. Blank text finds all.
pub fn find_openings(text: &str) -> Vec<&'static NamedOpening> {
    let (words, moves) = (words(text), fold(text).replace(char::is_whitespace, ""));
    let matches = |opening: &&NamedOpening| {
        let is_named = |word: &String| opening.names().any(|name| fold(name).contains(word));
        // One letter is the start of a name, not of f5.
        words.iter().all(is_named) || moves.len() > 1 && opening.game().transcript().starts_with(&moves)
    };
    NamedOpening::all().iter().filter(matches).collect()
}
