//! Othello PGN: `[Name "value"]` lines, then numbered moves.

use std::mem::take;

use rules::{BoardSize, BySide, Rules, Side};

use crate::limits::MAX_NESTING;
use crate::record::tidy;
use crate::replay::Replay;
use crate::rules_line::RulesLine;
use crate::{Problem, ReadError, Reading, Record, RecordedResult, decode, error, moves, obf};

const KEPT: [&str; 7] = ["Event", "Date", "Black", "White", "Result", "Termination", "FEN"];
const RESIGNATION: &str = "resignation";
const TIME_FORFEIT: &str = "time forfeit";

/// The tag's name and what follows its opening quote, if the text begins with a tag.
fn tag_opening(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.bytes().take_while(|&c| c.is_ascii_alphanumeric() || c == b'_').count());
    Some((name, rest.trim_start().strip_prefix('"')?)).filter(|_| !name.is_empty())
}

/// A tag's value and what follows the tag. Some writers leave quotes in a name unescaped.
fn tag_value(text: &str) -> Option<(&str, &str)> {
    let mut escaped = false;
    text.bytes().enumerate().find_map(|(at, byte)| {
        let is_quote = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        is_quote.then(|| text[at + 1..].trim_start().strip_prefix(']')).flatten().map(|rest| (&text[..at], rest))
    })
}

/// Where the first tag begins.
pub(crate) fn find(text: &str) -> Option<usize> {
    text.match_indices('[').map(|(at, _)| at).find(|&at| tag_opening(&text[at..]).is_some())
}

/// The lines of one game so far.
#[derive(Default)]
struct Draft<'a> {
    tags: Vec<(&'a str, &'a str)>,
    /// Without comments and variations.
    moves: String,
    in_comment: bool,
    depth: usize,
    problem: Option<Problem>,
}

pub(crate) fn read(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let mut draft = Draft::default();
    for mut line in decode::lines(text).map(decode::trim) {
        while let Some((name, rest)) = tag_opening(line) {
            if !draft.moves.is_empty() || draft.raw(name).is_some() {
                reading.add(take(&mut draft).into_record())?;
            }
            let (value, rest) = tag_value(rest).unwrap_or_else(|| {
                draft.problem = Some(Problem::Malformed { text: error::excerpt(line) });
                ("", "")
            });
            if KEPT.contains(&name) {
                draft.tags.push((name, value));
            }
            line = rest.trim_start();
        }
        draft.add_moves(line)?;
    }
    reading.add(draft.into_record())
}

impl Draft<'_> {
    fn raw(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(kept, _)| *kept == name).map(|(_, value)| *value)
    }

    fn text(&self, name: &str) -> Option<String> {
        let value = self.raw(name).filter(|value| !matches!(*value, "?" | "????.??.??"))?;
        tidy(&value.split(r"\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\"))
    }

    fn add_moves(&mut self, line: &str) -> Result<(), ReadError> {
        if line.is_empty() || line.starts_with(['%', '#']) && !self.in_comment {
            return Ok(());
        }
        for next in line.chars() {
            match next {
                _ if self.in_comment => self.in_comment = next != '}',
                ';' => break,
                '(' if self.depth == MAX_NESTING => return Err(ReadError::TooDeep),
                '{' | '(' | ')' => {
                    self.in_comment = next == '{';
                    self.depth = (self.depth + usize::from(next == '(')).saturating_sub(usize::from(next == ')'));
                    self.moves.push(' ');
                }
                _ if self.depth == 0 => self.moves.push(next),
                _ => {}
            }
        }
        self.moves.push(' ');
        Ok(())
    }

    fn into_record(mut self) -> Result<Record, Problem> {
        if let Some(problem) = self.problem.take().or((self.in_comment || self.depth > 0).then_some(Problem::CutOff)) {
            return Err(problem);
        }
        let line = moves::scan(&moves::plain(&self.moves));
        let mut replay = match self.raw("FEN") {
            Some(board) => obf::read(board, &RulesLine::default())?.0,
            None => Replay::opening_with(line.squares().next(), Rules::default()),
        };
        replay.play_all(&line.tokens)?;
        Ok(Record {
            names: BySide { black: self.text("Black"), white: self.text("White") },
            date: self.text("Date"),
            event: self.text("Event"),
            result: self.result(),
            ..Record::new(replay.game)
        })
    }

    fn result(&self) -> Option<RecordedResult> {
        let (black, white) = self.raw("Result")?.split_once(['-', '–'])?;
        let score: BySide<u16> = BySide { black: black.trim().parse().ok()?, white: white.trim().parse().ok()? };
        let loser = if score.black < score.white { Side::Black } else { Side::White };
        match self.raw("Termination") {
            Some(RESIGNATION) => Some(RecordedResult::Resigned(loser)),
            Some(TIME_FORFEIT) => Some(RecordedResult::LostOnTime(loser)),
            // 1-0 names a winner, as in chess, and is no score.
            _ => (score.black.max(score.white) > 1).then_some(RecordedResult::Score(score)),
        }
    }
}

pub(crate) fn write(out: &mut String, record: &Record) {
    let result = record.known_result();
    write_tag(out, "Event", record.event.as_deref());
    write_tag(out, "Date", record.date.as_deref());
    write_tag(out, "Black", record.names.black.as_deref());
    write_tag(out, "White", record.names.white.as_deref());
    write_tag(out, "Result", Some(&result.map_or("*".to_owned(), score_text)));
    match result {
        Some(RecordedResult::Resigned(_)) => write_tag(out, "Termination", Some(RESIGNATION)),
        Some(RecordedResult::LostOnTime(_)) => write_tag(out, "Termination", Some(TIME_FORFEIT)),
        _ => {}
    }
    for (number, pair) in (1..).zip(record.game.moves().chunks(2)) {
        *out += &format!("{number}.");
        out.extend(pair.iter().map(|square| format!(" {square}").to_ascii_uppercase()));
        out.push('\n');
    }
    out.push('\n');
}

fn write_tag(out: &mut String, name: &str, value: Option<&str>) {
    let value = value.and_then(tidy).map_or("?".to_owned(), |value| value.replace('\\', r"\\").replace('"', "\\\""));
    *out += &format!("[{name} \"{value}\"]\n");
}

fn score_text(result: RecordedResult) -> String {
    if let RecordedResult::Score(score) = result {
        return format!("{}-{}", score.black, score.white);
    }
    let (lead, squares) = (result.lead(BoardSize::STANDARD), i32::from(BoardSize::STANDARD.area()));
    let white = ((squares - lead) / 2).max(-lead).max(0);
    format!("{}-{white}", white + lead)
}
