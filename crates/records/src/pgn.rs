//! Othello PGN: `[Name "value"]` lines, then numbered moves.

use std::mem::take;

use rules::{BoardSize, BySide, Position, Rules, Side};

use crate::claim::Claim;
use crate::date::{self, Date};
use crate::limits::MAX_NESTING;
use crate::obf::BoardLine;
use crate::phrase::Phrase;
use crate::record::tidy;
use crate::replay::Replay;
use crate::{Problem, ReadError, Reading, Record, RecordedResult, board, decode, error, moves, variations};

const KEPT: [&str; 8] = ["Event", "Date", "Black", "White", "Result", "Termination", "FEN", "Variant"];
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
    /// One value for each name in [`KEPT`] that has come, in the order of their coming.
    tags: Vec<(&'static str, &'a str)>,
    last_tag: &'a str,
    /// Whether a blank line has come since the last tag.
    after_gap: bool,
    /// Without comments and variations.
    moves: String,
    /// With them.
    lines: Vec<&'a str>,
    in_comment: bool,
    depth: usize,
    problem: Option<Problem>,
}

pub(crate) fn read(text: &str, reading: &mut Reading) -> Result<(), ReadError> {
    let mut draft = Draft::default();
    for mut line in decode::lines(text).map(decode::trim) {
        draft.after_gap |= line.is_empty();
        while let Some((name, rest)) = tag_opening(line) {
            let kept = KEPT.into_iter().find(|kept| kept.eq_ignore_ascii_case(name));
            let name = kept.unwrap_or(name);
            if draft.ends_before(name) {
                reading.add(take(&mut draft).into_record())?;
            }
            let (value, rest) = tag_value(rest).unwrap_or_else(|| {
                draft.problem = Some(Problem::Malformed { text: error::excerpt(line) });
                ("", "")
            });
            if let Some(name) = kept {
                draft.add_tag(name, value);
            }
            (draft.last_tag, draft.after_gap) = (name, false);
            line = rest.trim_start();
        }
        draft.add_moves(line)?;
    }
    reading.add(draft.into_record())
}

impl<'a> Draft<'a> {
    /// Whether this tag begins another game. A tag that is only repeated does not: Edax writes `Date` twice.
    fn ends_before(&self, name: &str) -> bool {
        let is_first = self.tags.first().is_some_and(|(first, _)| *first == name);
        let signs = [is_first, self.after_gap, self.last_tag != name];
        !self.moves.is_empty() || self.raw(name).is_some() && signs.into_iter().filter(|&sign| sign).count() >= 2
    }

    /// Of a tag's values, the first that says the most is kept.
    fn add_tag(&mut self, name: &'static str, value: &'a str) {
        let worth = |value: &str| match name {
            "Date" => (!date::is_unknown(value), Date::read(value).map(Date::precision)),
            _ => (!matches!(value.trim(), "" | "?" | "*"), None),
        };
        match self.tags.iter_mut().find(|(kept, _)| *kept == name) {
            Some((_, old)) if worth(value) > worth(old) => *old = value,
            Some(_) => {}
            None => self.tags.push((name, value)),
        }
    }

    fn raw(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(kept, _)| *kept == name).map(|(_, value)| *value)
    }

    fn text(&self, name: &str) -> Option<String> {
        let value = self.raw(name).filter(|value| value.trim() != "?")?;
        tidy(&value.split(r"\\").map(|part| part.replace("\\\"", "\"")).collect::<Vec<_>>().join("\\"))
    }

    fn add_moves(&mut self, line: &'a str) -> Result<(), ReadError> {
        if line.is_empty() || line.starts_with(['%', '#']) && !self.in_comment {
            return Ok(());
        }
        self.lines.push(line);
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
        let text = moves::plain(&self.moves);
        let phrase = Phrase::of(&text, moves::scan(&text));
        let mut replay = match self.raw("FEN") {
            Some(text) => set_up(text)?,
            None => Replay::opening_with(phrase.line.squares().next(), Rules::default()),
        };
        let given = replay.game.moves().len();
        phrase.play(&mut replay)?;
        let mut record = Record {
            names: BySide { black: self.text("Black"), white: self.text("White") },
            date: self.text("Date").filter(|text| !date::is_unknown(text)),
            event: self.text("Event"),
            ..Record::new(replay.game)
        };
        let tagged = self.raw("Result").map(|text| Claim::field(text).ended_by(self.raw("Termination")));
        tagged.iter().chain(&phrase.claim).for_each(|claim| record.state(claim));
        record.heed_variant(self.raw("Variant"));
        if self.lines.iter().any(|line| line.contains(variations::pgn::SIGNS)) {
            variations::pgn::read(&self.lines.join("\n"), given, &mut record);
        }
        Ok(record)
    }
}

fn set_up(text: &str) -> Result<Replay, Problem> {
    let line = BoardLine::read(text)?;
    let side = line.side.unwrap_or_else(|| board::side_by_parity(&line.board));
    let mut replay = Replay::new(Position::set_up(Rules::default(), line.board, side));
    line.moves.iter().try_for_each(|phrase| phrase.play(&mut replay))?;
    Ok(replay)
}

pub(crate) fn write(out: &mut String, record: &Record) {
    let result = record.known_result();
    write_tag(out, "Event", record.event.as_deref());
    write_tag(out, "Date", Some(&date::for_pgn(record.date.as_deref())));
    write_tag(out, "Black", record.names.black.as_deref());
    write_tag(out, "White", record.names.white.as_deref());
    write_tag(out, "Result", Some(&result.map_or("*".to_owned(), score_text)));
    match result {
        Some(RecordedResult::Resigned(_)) => write_tag(out, "Termination", Some(RESIGNATION)),
        Some(RecordedResult::LostOnTime(_)) => write_tag(out, "Termination", Some(TIME_FORFEIT)),
        _ => {}
    }
    variations::pgn::write_moves(out, &record.tree());
    out.push('\n');
}

fn write_tag(out: &mut String, name: &str, value: Option<&str>) {
    let value = value.and_then(tidy).map_or("?".to_owned(), |value| value.replace('\\', r"\\").replace('"', "\\\""));
    *out += &format!("[{name} \"{value}\"]\n");
}

fn score_text(result: RecordedResult) -> String {
    let lead = match result {
        RecordedResult::Score(score) => return format!("{}-{}", score.black, score.white),
        RecordedResult::Won(Side::Black) => return "1-0".to_owned(),
        RecordedResult::Won(Side::White) => return "0-1".to_owned(),
        _ => result.lead(Rules::default()).unwrap_or_default(),
    };
    let squares = i32::from(BoardSize::STANDARD.area());
    let white = ((squares - lead) / 2).max(-lead).max(0);
    format!("{}-{white}", white + lead)
}
