//! Fills a [`Table`] from records, and tells when a game is there already.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use engine::NamedOpening;
use records::{Date, Record, RecordedResult};
use rules::{BySide, Outcome, Position, Side};

use crate::checksum::Checksum;
use crate::table::{Notes, Row, Start, Table, Text, TextId, pack};
use crate::words::fold;

/// Stands for a game's start, moves, players and year. The event is left out, since archives spell it differently.
pub(crate) fn identity(record: &Record) -> u64 {
    let moves: Vec<u8> = record.game.moves().iter().copied().map(pack).collect();
    let names = BySide::from_fn(|side| record.names[side].as_deref().map(fold));
    let mut hasher = DefaultHasher::new();
    (record.game.start(), moves, names, date_of(record).map(Date::year)).hash(&mut hasher);
    hasher.finish()
}

/// Of a day that could be read in two ways, the year is still sure.
fn date_of(record: &Record) -> Option<Date> {
    let text = record.date.as_deref()?;
    let year = || text.split(|c: char| !c.is_ascii_digit()).filter(|digits| digits.len() == 4).find_map(Date::read);
    Date::read(text).or_else(year)
}

/// Numbers the copies of each game in one file or collection. A file that has a game three times means three games,
/// so only the third copy in another file repeats the third in this.
#[derive(Default)]
pub(crate) struct Copies(HashMap<u64, u32>);

impl Copies {
    pub(crate) fn number(&mut self, identity: u64) -> (u64, u32) {
        (identity, *self.0.entry(identity).and_modify(|copies| *copies += 1).or_default())
    }
}

#[derive(Default)]
pub(crate) struct Builder {
    table: Table,
    texts: HashMap<Box<str>, TextId>,
    starts: HashMap<Position, u32>,
    /// The row of each numbered copy.
    rows: HashMap<(u64, u32), usize>,
    copies: Copies,
}

impl Builder {
    /// Goes on from a table's games, as from an earlier file's.
    pub(crate) fn resume(table: Table) -> Self {
        let mut copies = Copies::default();
        Self {
            texts: table.texts.iter().map(|text| text.spelled.clone()).zip(0..).collect(),
            starts: table.starts.iter().map(|start| start.position).zip(0..).collect(),
            rows: table.rows.iter().map(|row| copies.number(row.identity)).zip(0..).collect(),
            copies: Copies::default(),
            table,
        }
    }

    pub(crate) fn next_file(&mut self) {
        self.copies = Copies::default();
    }

    pub(crate) fn len(&self) -> usize {
        self.table.rows.len()
    }

    /// False if an earlier file had the game. That copy then gains this one's side lines and comments.
    pub(crate) fn add(&mut self, record: &Record) -> bool {
        let copy = self.copies.number(identity(record));
        if let Some(&earlier) = self.rows.get(&copy) {
            if let Some(notes) = Notes::of(record) {
                self.table.rows[earlier].notes.get_or_insert_default().merge(*notes);
            }
            return false;
        }
        self.rows.insert(copy, self.len());
        let row = self.row(record, copy.0);
        self.table.rows.push(row);
        true
    }

    pub(crate) fn finish(mut self) -> Table {
        self.table.rows.shrink_to_fit();
        self.table.moves.shrink_to_fit();
        self.table.checksums.shrink_to_fit();
        self.table
    }

    fn row(&mut self, record: &Record, identity: u64) -> Row {
        let (game, date) = (&record.game, date_of(record));
        let first_move = self.table.moves.len();
        let mut keywords = date.map(|date| date.year().to_string()).unwrap_or_default();
        let mut opening = None;
        let (mut position, mut checksum) = (*game.start(), Checksum::of(game.start().board()));
        for (ply, &square) in game.moves().iter().enumerate() {
            let played = position.play(square).expect("a game's moves are legal");
            checksum = checksum.after(&played, game.rules().size);
            self.table.moves.push(pack(square));
            self.table.checksums.push(checksum);
            if ply < NamedOpening::MOST_MOVES
                && let Some(named) = NamedOpening::at(&position)
            {
                keywords.extend(named.names().flat_map(|name| [" ", name]));
                opening = Some(named);
            }
        }
        let date_text = record.date.as_deref().map(|text| self.text(text));
        if let Some(id) = date_text {
            self.table.texts[id as usize].date = date;
        }
        let (end, beyond_board) = (game.position(), record.result_beyond_board());
        Row {
            identity,
            start: self.start(game.start()),
            first_move,
            // A start with a move has two discs, which leaves at most 254 squares.
            plies: game.moves().len() as u8,
            names: BySide::from_fn(|side| record.names[side].as_deref().map(|name| self.text(name))),
            event: record.event.as_deref().map(|event| self.text(event)),
            date: date_text,
            keywords: self.text(&keywords),
            opening,
            recorded: record.result,
            result: beyond_board.or(end.outcome().map(|_| RecordedResult::Score(end.score()))),
            lead: beyond_board.map(|result| lead(result, end)).or(end.margin(Side::Black)),
            notes: Notes::of(record),
        }
    }

    fn text(&mut self, spelled: &str) -> TextId {
        if let Some(&id) = self.texts.get(spelled) {
            return id;
        }
        let id = self.table.texts.len() as TextId;
        self.table.texts.push(Text { spelled: spelled.into(), folded: fold(spelled).into(), date: None });
        self.texts.insert(spelled.into(), id);
        id
    }

    fn start(&mut self, position: &Position) -> u32 {
        *self.starts.entry(*position).or_insert_with(|| {
            self.table.starts.push(Start { position: *position, empties: position.board().empties().len() });
            self.table.starts.len() as u32 - 1
        })
    }
}

/// By how much Black won. A win without a score counts as the whole board.
fn lead(result: RecordedResult, end: &Position) -> i16 {
    let area = end.rules().size.area();
    let gap = match result {
        RecordedResult::Score(score) => score.black.abs_diff(score.white),
        RecordedResult::Margin(margin) => margin.unsigned_abs(),
        _ => area,
    };
    match result.outcome(end.rules().goal) {
        Outcome::Win(Side::Black) => gap.min(area).cast_signed(),
        Outcome::Win(Side::White) => -gap.min(area).cast_signed(),
        Outcome::Draw => 0,
    }
}
