//! The library's errors, and a game's occasion, in the player's language.

use library::{DrillError, FileProblem, ImportError, Repertoire, StoreError};
use records::limits::MAX_GAMES;

use super::{Locale, t};

impl Locale {
    /// Such as `World Championship · 1980`. Many events have the year in their name already.
    pub(crate) fn occasion(&self, event: Option<&str>, date: Option<&str>) -> Option<String> {
        match (event, date) {
            (Some(event), Some(date)) if !event.contains(date) => Some(format!("{event} · {date}")),
            _ => event.or(date).map(str::to_owned),
        }
    }

    pub(crate) fn store_error(&self, error: &StoreError) -> String {
        match error {
            StoreError::Missing => t!(self, "collection-missing"),
            StoreError::Damaged { file } => t!(self, "collection-damaged", file = file),
            StoreError::NewerVersion { file } => t!(self, "stored-newer", file = file),
            StoreError::CannotRead { file, why } => t!(self, "cannot-open", file = file, why = why.to_string()),
            StoreError::CannotWrite { file, why } => t!(self, "cannot-save", file = file, why = why.to_string()),
            StoreError::Full => t!(self, "collection-no-room"),
            StoreError::TooLarge => t!(self, "collection-too-large", limit = MAX_GAMES),
            other => other.to_string(),
        }
    }

    pub(crate) fn file_problem(&self, problem: &FileProblem) -> String {
        let name = |file: &std::path::Path| file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        match problem {
            FileProblem::Unreadable { file, why } => {
                t!(self, "cannot-open", file = name(file), why = self.read_error(why))
            }
            FileProblem::BadGame { file, fault } => format!("{}: {}", name(file), self.bad_game(fault)),
            other => other.to_string(),
        }
    }

    pub(crate) fn import_error(&self, error: &ImportError) -> String {
        match error {
            ImportError::NoGame(report) => {
                report.problems.first().map_or_else(|| t!(self, "no-files-of-games"), |first| self.file_problem(first))
            }
            ImportError::TooManyGames => t!(self, "collection-too-large", limit = MAX_GAMES),
            other => other.to_string(),
        }
    }

    pub(crate) fn drill_error(&self, error: DrillError) -> String {
        match error {
            DrillError::NoMoves => t!(self, "drill-no-moves"),
            DrillError::TooLarge => t!(self, "drill-too-large", limit = Repertoire::MOST_MOVES),
            other => other.to_string(),
        }
    }
}
