//! The formats that are written, and what each can hold.

use std::fmt;

use rules::{BoardSize, BySide, Game, Goal, Side};

use crate::{Record, RecordedResult, Unwritable, WriteError, ggf, obf, pgn, sgf, transcript};

/// A format that is written. More than these are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Squares run together, such as `f5d6c3`: the only one that holds every variant.
    Transcript,
    /// Portable Game Notation: standard 8×8 games, with names and results.
    Pgn,
    /// Generic Game Format, as the GGS server writes it.
    Ggf,
    /// Smart Game Format.
    Sgf,
    /// The last position alone.
    Obf,
}

impl Format {
    /// Every format, the transcript first.
    pub const ALL: &[Self] = &[Self::Transcript, Self::Pgn, Self::Ggf, Self::Sgf, Self::Obf];

    /// From a file's ending, without its dot, in either case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// The file's ending, in lower case and without its dot.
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

    /// What this format leaves out of these records by its nature, so that the player can be told.
    pub fn omits(self, records: &[Record]) -> Vec<Detail> {
        let has_no_tags = matches!(self, Self::Transcript | Self::Obf);
        let omits = |detail: &Detail, record: &Record| match detail {
            Detail::Moves => self == Self::Obf && !record.game.moves().is_empty(),
            Detail::Names => has_no_tags && record.names != BySide::default(),
            Detail::Date => has_no_tags && record.date.is_some(),
            Detail::Event => has_no_tags && record.event.is_some(),
            Detail::Result => match record.result_beyond_board() {
                Some(RecordedResult::Won(_)) => has_no_tags || self == Self::Ggf,
                result => has_no_tags && result.is_some(),
            },
            Detail::MoveScores => self != Self::Obf && !record.move_scores.is_empty(),
            Detail::Variations => !matches!(self, Self::Sgf | Self::Pgn) && record.variations.is_some(),
        };
        let all = [Detail::Moves, Detail::Names, Detail::Date, Detail::Event, Detail::Result, Detail::MoveScores];
        let all = all.into_iter().chain([Detail::Variations]);
        all.filter(|detail| records.iter().any(|record| omits(detail, record))).collect()
    }
}

/// A part of a [`Record`] that not every format has a place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// The moves that led to the last position.
    Moves,
    /// The players' names.
    Names,
    /// When the game was played.
    Date,
    /// The tournament or other occasion.
    Event,
    /// A result that the last position does not show, such as a resignation.
    Result,
    /// The exact margins of the moves in the last position.
    MoveScores,
    /// Side lines, and the comments and marks on moves.
    Variations,
}

impl fmt::Display for Detail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Moves => "moves",
            Self::Names => "names",
            Self::Date => "date",
            Self::Event => "event",
            Self::Result => "recorded result",
            Self::MoveScores => "scores of moves",
            Self::Variations => "side lines and comments",
        })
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
///
/// # Errors
///
/// If there is no record, or the format [cannot hold](Format::obstacle) one of the games.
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
            Format::Pgn => pgn::write(&mut out, record),
            Format::Ggf => ggf::write(&mut out, record),
            Format::Sgf => sgf::write(&mut out, record),
        }
    }
    Ok(out)
}
