//! Tells formats apart by their content, and gathers the games that a reader finds.

use rules::{Game, Rules};

use crate::limits::{MAX_BYTES, MAX_GAMES};
use crate::{Fault, Problem, ReadError, Record, WthorNames, decode, pgn, quest, table, transcript, tree, wthor};

/// What a file does not say for itself.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The rules of a bare transcript. Under the standard rules, the mirrored start is recognised too.
    pub rules: Rules,
    /// The names that a WTHOR file's numbers stand for; none by default.
    pub wthor_names: WthorNames,
}

impl ReadOptions {
    /// These rules for bare transcripts, and no WTHOR names.
    pub fn with_rules(rules: Rules) -> Self {
        Self { rules, ..Self::default() }
    }
}

/// The games in a file, in its order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The good games: at least one.
    pub records: Vec<Record>,
    /// The games that could not be read.
    pub faults: Vec<Fault>,
}

impl Reading {
    pub(crate) fn new() -> Self {
        Self { records: Vec::new(), faults: Vec::new() }
    }

    pub(crate) fn add(&mut self, game: Result<Record, Problem>) -> Result<(), ReadError> {
        let number = self.records.len() + self.faults.len() + 1;
        match game {
            _ if number > MAX_GAMES => return Err(ReadError::TooManyGames),
            Ok(record) => self.records.push(record),
            Err(problem) => self.faults.push(Fault { game: number, problem }),
        }
        Ok(())
    }
}

/// Reads any format, by its content. Fails unless at least one game is good.
///
/// # Errors
///
/// If the bytes are of no known format, are past a [limit](crate::limits), or hold no good game.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    }
    let mut reading = Reading::new();
    if wthor::recognises(bytes) {
        wthor::read(bytes, &options.wthor_names, &mut reading)?;
    } else {
        read_text(&decode::text(bytes).ok_or(ReadError::NotText)?, options.rules, &mut reading)?;
    }
    match reading {
        Reading { ref records, .. } if !records.is_empty() => Ok(reading),
        Reading { faults, .. } if !faults.is_empty() => Err(ReadError::Faulty(faults)),
        _ => Err(ReadError::NoGame),
    }
}

/// The first sign of a format decides, since a name or a comment may look like another. What stands above that sign
/// is a title, or bare games that must not be lost.
fn read_text(text: &str, rules: Rules, reading: &mut Reading) -> Result<(), ReadError> {
    type Find = fn(&str) -> Option<usize>;
    type Read = fn(&str, Rules, &mut Reading) -> Result<(), ReadError>;
    let formats: [(Find, Read); _] = [
        (quest::find, |text, _, reading| quest::read(text, reading)),
        (tree::find, |text, _, reading| tree::read(text, reading)),
        (pgn::find, |text, _, reading| pgn::read(text, reading)),
        (table::find, table::read),
    ];
    let (mut start, mut reader) = (text.len(), None);
    for (find, read) in formats {
        if let Some(sign) = find(&text[..start]) {
            (start, reader) = (sign, Some(read));
        }
    }
    transcript::read(&text[..start], rules, reading)?;
    reader.map_or(Ok(()), |read| read(&text[start..], rules, reading))
}

/// Reads one game as a person would type or paste it. Blank text is a game that has not begun.
///
/// # Errors
///
/// If the text holds more than one game, and as [`read`].
pub fn read_transcript(text: &str, rules: Rules) -> Result<Game, ReadError> {
    if text.trim().is_empty() {
        return Ok(Game::new(rules));
    }
    let Reading { mut records, faults } = read(text.as_bytes(), &ReadOptions::with_rules(rules))?;
    match records.len() + faults.len() {
        1 => records.pop().map(|record| record.game).ok_or(ReadError::NoGame),
        games => Err(ReadError::SeveralGames(games)),
    }
}
