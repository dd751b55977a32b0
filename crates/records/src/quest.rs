//! The JSON of Othello Quest: one game, a list of games, or a game on each line.

use rules::{BySide, Game, Rules, Side};
use serde::Deserialize;
use serde_json::{Deserializer, Value};

use crate::error::excerpt;
use crate::moves::{self, Token};
use crate::record::tidy;
use crate::replay::Replay;
use crate::{Problem, ReadError, Reading, Record, RecordedResult, board, date, decode, transcript};

#[derive(Deserialize)]
struct Quest {
    /// Black, then White.
    #[serde(default)]
    players: Vec<Player>,
    position: Course,
    #[serde(default)]
    created: Value,
}

#[derive(Deserialize)]
struct Player {
    name: Option<String>,
}

#[derive(Deserialize)]
struct Course {
    size: Option<u16>,
    #[serde(rename = "startPos")]
    start: Option<String>,
    moves: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    /// A square, or `-` for a pass.
    #[serde(rename = "m")]
    square: Option<String>,
    /// How the game ended for the side to move, such as `LOSE:RESIGN`.
    #[serde(rename = "s")]
    status: Option<String>,
}

/// Where the first game, or the list that it is in, begins.
pub(crate) fn find(text: &str) -> Option<usize> {
    let start = text.find('{').filter(|&at| text[at + 1..].trim_start().starts_with('"'))?;
    let is_quest = text[start..].contains("\"position\"") && text[start..].contains("\"moves\"");
    is_quest.then(|| text[..start].trim_end().strip_suffix('[').map_or(start, str::len))
}

/// Reads one game at a time, so that a bad one does not spoil the list, and stops where the text is no JSON.
pub(crate) fn read(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let mut rest = text;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || "[],\u{feff}".contains(c));
        if !rest.starts_with('{') {
            // What follows is a signature, or bare games that must not be lost.
            return transcript::read(decode::trim(rest), Rules::default(), reading);
        }
        let mut values = Deserializer::from_str(rest).into_iter::<serde::de::IgnoredAny>();
        if let Some(Err(error)) = values.next() {
            return reading.add(Err(if error.is_eof() { Problem::CutOff } else { malformed(rest, &error) }));
        }
        let (game, after) = rest.split_at(values.byte_offset());
        reading.add(serde_json::from_str(game).map_err(|error| malformed(game, &error)).and_then(record))?;
        rest = after;
    }
}

/// Names the text just before the fault.
fn malformed(text: &str, error: &serde_json::Error) -> Problem {
    let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    Problem::Malformed { text: excerpt(&line[line.floor_char_boundary(error.column().saturating_sub(16))..]) }
}

fn record(quest: Quest) -> Result<Record, Problem> {
    let mut replay = Replay::resume(start(&quest.position)?);
    let mut result = None;
    for entry in &quest.position.moves {
        match entry.square.as_deref().map(str::trim) {
            Some("-") => replay.play(&Token::Pass)?,
            Some("") | None => result = entry.status.as_deref().and_then(|text| ending(text, replay.side_due())),
            Some(square) => replay.play(&moves::single(square))?,
        }
    }
    let name = |side| quest.players.get(usize::from(side == Side::White))?.name.as_deref().and_then(tidy);
    let date = quest.created.as_str().and_then(tidy).filter(|text| !date::is_unknown(text));
    Ok(Record { names: BySide::from_fn(name), date, result, ..Record::new(replay.game) })
}

fn start(course: &Course) -> Result<Game, Problem> {
    let rules = Rules { size: board::size(&course.size.unwrap_or(8).to_string())?, ..Rules::default() };
    let Some(text) = course.start.as_deref().filter(|text| !text.trim().is_empty()) else {
        return Ok(Game::new(rules));
    };
    let record = transcript::read_field(text, rules)?;
    record.map(|record| record.game).ok_or_else(|| Problem::BadBoard { text: excerpt(text) })
}

fn ending(status: &str, side: Side) -> Option<RecordedResult> {
    match status.split_once(':').unwrap_or((status, "")) {
        ("LOSE", "RESIGN") => Some(RecordedResult::Resigned(side)),
        ("LOSE", "TIMEUP") => Some(RecordedResult::LostOnTime(side)),
        ("LOSE", _) => Some(RecordedResult::Won(!side)),
        ("WIN", _) => Some(RecordedResult::Won(side)),
        ("DRAW", _) => Some(RecordedResult::Margin(0)),
        _ => None,
    }
}
