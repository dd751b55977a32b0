//! The formats that are written, and what each can hold.

use std::fmt;

use rules::{BoardSize, Game, Goal, Side};

use crate::{Record, Unwritable, WriteError, obf, transcript};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    Transcript,
    Pgn,
    Ggf,
    Sgf,
    /// The last position alone.
    Obf,
}

impl Format {
    pub const ALL: &[Self] = &[Self::Transcript, Self::Pgn, Self::Ggf, Self::Sgf, Self::Obf];

    /// From a file's ending, without its dot, in either case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Transcript => "txt",
            Self::Pgn => "pgn",
            Self::Ggf => "ggf",
            Self::Sgf => "sgf",
            Self::Obf => "obf",
        }
    }

    /// Why this format cannot hold a game, if it cannot.
    pub fn obstacle(self, game: &Game) -> Option<Unwritable> {
        use Format::{Ggf, Obf, Pgn, Sgf};
        let rules = game.rules();
        let obstacles: [(bool, Unwritable, &[Self]); _] = [
            (rules.size != BoardSize::STANDARD, Unwritable::Size(rules.size), &[Pgn, Obf]),
            (rules.stock.is_some(), Unwritable::Stock, &[Pgn, Ggf, Sgf, Obf]),
            (rules.goal == Goal::Fewest, Unwritable::FewestWins, &[Pgn, Sgf, Obf]),
            (!game.has_usual_start(), Unwritable::SetUpStart, &[Pgn]),
            (rules.first == Side::White, Unwritable::WhiteFirst, &[Pgn]),
        ];
        obstacles.into_iter().find(|(present, _, stops)| *present && stops.contains(&self)).map(|(_, what, _)| what)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Transcript => f.pad("a transcript"),
            _ => f.pad(&self.extension().to_uppercase()),
        }
    }
}

/// The text of a file that holds these games.
pub fn write(records: &[Record], format: Format) -> Result<String, WriteError> {
    if records.is_empty() {
        return Err(WriteError::NoGame);
    }
    let mut out = String::new();
    for (index, record) in records.iter().enumerate() {
        if let Some(what) = format.obstacle(&record.game) {
            return Err(WriteError::CannotHold { game: index + 1, format, what });
        }
        match format {
            Format::Transcript => transcript::write(&mut out, &record.game, records[..index].last()),
            Format::Obf => obf::write(&mut out, record),
            _ => return Err(WriteError::NoGame),
        }
    }
    Ok(out)
}
