//! Some of a collection's games as JSON, which is text, as a browser's storage requires.

use std::borrow::Cow;
use std::collections::HashMap;

use records::{MoveScore, MoveTree, Record, RecordedResult};
use rules::{BySide, Game, Position, Side, Square};
use serde::{Deserialize, Serialize};

use super::digest;
use crate::builder::Builder;
use crate::table::{Row, Table, unpack};

const GAMES_PER_PART: usize = 20_000;
/// Half of what the store will read.
const MOST_BYTES: usize = 8 << 20;

pub(super) struct Part {
    pub(super) bytes: Vec<u8>,
    pub(super) digest: u64,
}

#[derive(Serialize, Deserialize)]
struct StoredPart<'a> {
    starts: Vec<Position>,
    texts: Vec<Cow<'a, str>>,
    games: Vec<StoredGame>,
}

/// A list, since keys would take more room than the values. The numbers are places in `starts` and `texts`.
#[derive(Serialize, Deserialize)]
struct StoredGame(
    /// The start.
    usize,
    /// The transcript.
    String,
    /// Black, White, the event and the date.
    [Option<usize>; 4],
    Option<StoredResult>,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<StoredNotes>,
);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredResult {
    Score(u16, u16),
    Margin(i16),
    Resigned(Side),
    LostOnTime(Side),
    Won(Side),
}

#[derive(Serialize, Deserialize)]
struct StoredNotes {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    move_scores: Vec<(Square, i16)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    variations: Option<MoveTree>,
}

/// `None` if one game alone is too large for a part.
pub(super) fn encode(table: &Table) -> Option<Vec<Part>> {
    let mut parts = Vec::new();
    let mut waiting = Vec::from_iter(table.rows.chunks(GAMES_PER_PART).rev());
    while let Some(rows) = waiting.pop() {
        let bytes = serde_json::to_vec(&stored(table, rows)).ok()?;
        match rows.split_at(rows.len() / 2) {
            _ if bytes.len() <= MOST_BYTES => parts.push(Part { digest: digest(&bytes), bytes }),
            ([], _) => return None,
            (first, second) => waiting.extend([second, first]),
        }
    }
    Some(parts)
}

/// Adds a part's games. `None` if anything in it is wrong.
pub(super) fn decode(bytes: &[u8], builder: &mut Builder) -> Option<()> {
    let StoredPart { starts, texts, games } = serde_json::from_slice(bytes).ok()?;
    for StoredGame(start, transcript, words, result, notes) in games {
        let mut record = Record::new(Game::from_position(*starts.get(start)?));
        record.game.play_transcript(&transcript).ok()?;
        let fields = [&mut record.names.black, &mut record.names.white, &mut record.event, &mut record.date];
        for (field, place) in fields.into_iter().zip(words) {
            if let Some(place) = place {
                *field = Some(texts.get(place)?.to_string());
            }
        }
        record.result = result.map(RecordedResult::from);
        if let Some(notes) = notes {
            record.move_scores =
                notes.move_scores.iter().map(|&(square, margin)| MoveScore { square, margin }).collect();
            record.variations = notes.variations;
        }
        builder.add(&record);
    }
    Some(())
}

fn stored<'a>(table: &'a Table, rows: &[Row]) -> StoredPart<'a> {
    let (mut starts, mut texts) = (Numbering::default(), Numbering::default());
    let game = |row: &Row| {
        let words = [row.names.black, row.names.white, row.event, row.date].map(|id| id.map(|id| texts.number(id)));
        let notes = row.notes.as_ref().map(|notes| StoredNotes {
            move_scores: notes.move_scores.iter().map(|score| (score.square, score.margin)).collect(),
            variations: notes.variations.clone(),
        });
        let result = row.recorded.and_then(StoredResult::new);
        StoredGame(starts.number(row.start), transcript(table.moves_of(row)), words, result, notes)
    };
    let games = rows.iter().map(game).collect();
    StoredPart {
        starts: starts.in_order.iter().map(|&id| table.starts[id as usize].position).collect(),
        texts: texts.in_order.iter().map(|&id| Cow::from(&*table.texts[id as usize].spelled)).collect(),
        games,
    }
}

/// [`Game::transcript`] makes a string for each square, which millions of moves cannot afford.
fn transcript(moves: &[u8]) -> String {
    let mut text = String::with_capacity(moves.len() * 2);
    for square in moves.iter().copied().map(unpack) {
        let number = square.row() + 1;
        text.push(square.column_letter());
        text.extend((number >= 10).then_some('1'));
        text.push((b'0' + number % 10).into());
    }
    text
}

/// Numbers those of a table's starts or texts that one part uses.
#[derive(Default)]
struct Numbering {
    in_order: Vec<u32>,
    numbers: HashMap<u32, usize>,
}

impl Numbering {
    fn number(&mut self, id: u32) -> usize {
        *self.numbers.entry(id).or_insert_with(|| {
            self.in_order.push(id);
            self.in_order.len() - 1
        })
    }
}

impl StoredResult {
    fn new(result: RecordedResult) -> Option<Self> {
        Some(match result {
            RecordedResult::Score(score) => Self::Score(score.black, score.white),
            RecordedResult::Margin(lead) => Self::Margin(lead),
            RecordedResult::Resigned(side) => Self::Resigned(side),
            RecordedResult::LostOnTime(side) => Self::LostOnTime(side),
            RecordedResult::Won(side) => Self::Won(side),
            _ => return None,
        })
    }
}

impl From<StoredResult> for RecordedResult {
    fn from(result: StoredResult) -> Self {
        match result {
            StoredResult::Score(black, white) => Self::Score(BySide { black, white }),
            StoredResult::Margin(lead) => Self::Margin(lead),
            StoredResult::Resigned(side) => Self::Resigned(side),
            StoredResult::LostOnTime(side) => Self::LostOnTime(side),
            StoredResult::Won(side) => Self::Won(side),
        }
    }
}
