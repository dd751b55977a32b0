//! The other crates' errors, in the player's language. A kind that is new to this file shows in English.

use std::io::ErrorKind;

use records::{Problem, ReadError, RecordedResult, Unwritable, Warning, limits};
use rules::{IllegalMove, Side};
use skins::{Fault, SkinError};
use storage::{Document, Preferences, Settings, TopTen};

use super::{Locale, t};
use crate::platform::IS_PAGE;

impl Locale {
    pub(crate) fn illegal(&self, why: IllegalMove) -> String {
        let key = match why {
            IllegalMove::GameOver => "illegal-game-over",
            IllegalMove::OffBoard => "illegal-off-board",
            IllegalMove::Occupied => "illegal-occupied",
            IllegalMove::NoFlips => "illegal-no-flips",
        };
        t!(self, key)
    }

    pub(crate) fn storage_notice(&self, notice: &storage::Notice) -> String {
        use storage::Notice::*;
        match notice {
            // A page has no files that a player could look at.
            Damaged { file, .. } | BadLines { file, .. } if IS_PAGE => {
                t!(self, "page-damaged", what = self.stored_thing(file))
            }
            NewerVersion { file } if IS_PAGE => t!(self, "page-newer", what = self.stored_thing(file)),
            CannotWrite { why: ErrorKind::StorageFull, .. } if IS_PAGE => t!(self, "page-storage-full"),
            CannotRead { .. } | CannotWrite { .. } if IS_PAGE => t!(self, "page-storage-closed"),
            Damaged { file, kept_as } => t!(self, "stored-damaged", file = file, kept = kept_as),
            BadLines { file, lines, kept_as } => {
                let numbers: Vec<_> = lines.iter().map(usize::to_string).collect();
                t!(self, "stored-bad-lines", file = file, lines = numbers.join(", "), copy = kept_as)
            }
            NewerVersion { file } => t!(self, "stored-newer", file = file),
            CannotRead { file, why } => t!(self, "stored-unreadable", file = file, why = why.to_string()),
            CannotWrite { file, why } => t!(self, "stored-unwritable", file = file, why = why.to_string()),
            other => other.to_string(),
        }
    }

    fn stored_thing(&self, file: &str) -> String {
        let key = match file {
            Settings::FILE | Preferences::FILE | storage::Conditions::FILE => "settings",
            storage::Roster::FILE => "players",
            "online.toml" | "keyring.toml" => "play-together",
            TopTen::FILE => "high-scores",
            _ if file.ends_with(coach::Progress::FILE) => "my-record",
            _ if file.ends_with(coach::Medals::FILE) => "medals",
            _ => "my-games",
        };
        t!(self, key)
    }

    pub(crate) fn read_error(&self, error: &ReadError) -> String {
        match error {
            ReadError::NoGame => t!(self, "read-no-game"),
            ReadError::Faulty(faults) if !faults.is_empty() => self.bad_game(&faults[0]),
            ReadError::TooLarge => t!(self, "read-too-large", mebibytes = limits::MAX_BYTES >> 20),
            ReadError::TooManyGames => t!(self, "read-too-many", limit = limits::MAX_GAMES),
            ReadError::TooDeep => t!(self, "fault-too-deep", limit = limits::MAX_NESTING),
            ReadError::WthorNames => t!(self, "read-wthor-names"),
            ReadError::WthorKind => t!(self, "read-wthor-kind"),
            other => other.to_string(),
        }
    }

    pub(crate) fn bad_game(&self, fault: &records::Fault) -> String {
        t!(self, "bad-game", game = fault.game, problem = self.problem(&fault.problem))
    }

    pub(crate) fn problem(&self, problem: &Problem) -> String {
        match problem {
            Problem::IllegalMove { number, square, why } => {
                t!(self, "problem-illegal", number = number, square = square.to_string(), why = self.illegal(*why))
            }
            Problem::IllegalPass { number, .. } => t!(self, "problem-pass", number = number),
            Problem::OutOfTurn { number, square, .. } => {
                t!(self, "problem-out-of-turn", number = number, square = square.to_string())
            }
            Problem::NotAMove { number, text } => t!(self, "problem-not-a-move", number = number, text = text),
            Problem::BadBoard { text } => t!(self, "problem-board", text = text),
            Problem::BadRule { text } => t!(self, "problem-rule", text = text),
            Problem::BadSize { text } => t!(self, "problem-size", text = text),
            Problem::OtherGame { .. } => t!(self, "problem-other-game"),
            Problem::SetUpInPlay { number } => t!(self, "problem-set-up", number = number),
            Problem::Malformed { text } => t!(self, "problem-malformed", text = text),
            Problem::TwoSidesToMove => t!(self, "problem-two-sides"),
            Problem::GridNumber { number } => t!(self, "problem-grid", number = number),
            Problem::CutOff => t!(self, "problem-cut-off"),
            other => other.to_string(),
        }
    }

    /// What a file says of how its game ended.
    pub(crate) fn recorded_result(&self, result: RecordedResult, name: impl Fn(Side) -> String) -> String {
        match result {
            RecordedResult::Score(score) => format!("{} – {}", score.black, score.white),
            RecordedResult::Margin(0) => t!(self, "draw"),
            RecordedResult::Margin(lead) => {
                let winner = if lead > 0 { Side::Black } else { Side::White };
                t!(self, "result-margin", name = name(winner), margin = lead.unsigned_abs())
            }
            RecordedResult::Resigned(side) => t!(self, "result-resigned", name = name(side)),
            RecordedResult::LostOnTime(side) => t!(self, "out-of-time", name = name(side)),
            RecordedResult::Won(side) => t!(self, "wins", name = name(side)),
            other => other.to_string(),
        }
    }

    pub(crate) fn record_warning(&self, warning: &Warning, name: impl Fn(Side) -> String) -> String {
        let result = |result: &RecordedResult| self.recorded_result(*result, &name);
        match warning {
            Warning::ResultContradictsBoard { stated, on_board } => {
                t!(
                    self,
                    "warning-contradiction",
                    stated = result(stated),
                    board = result(&RecordedResult::Score(*on_board))
                )
            }
            Warning::TwoResults { kept: first, other } => {
                t!(self, "warning-two-results", first = result(first), other = result(other))
            }
            Warning::UnknownResult { text } => t!(self, "warning-unknown-result", text = text),
            Warning::SideAssumed { side } => t!(self, "warning-side-assumed", name = name(*side)),
            Warning::MovesLeftOut => t!(self, "warning-moves-left-out"),
            Warning::SideLineCut { number, text } => t!(self, "warning-side-line-cut", number = *number, text = text),
            Warning::TooManySideLines => t!(self, "too-many-lines", count = records::limits::MAX_TREE_MOVES),
            other => other.to_string(),
        }
    }

    pub(crate) fn unwritable(&self, what: Unwritable) -> String {
        match what {
            Unwritable::Size(size) => t!(self, "unwritable-size", size = size.to_string()),
            Unwritable::WhiteFirst => t!(self, "unwritable-white-first"),
            Unwritable::Stock => t!(self, "unwritable-stock"),
            Unwritable::FewestWins => t!(self, "unwritable-fewest"),
            Unwritable::SetUpStart => t!(self, "unwritable-set-up"),
            other => other.to_string(),
        }
    }

    pub(crate) fn skin_error(&self, error: &SkinError) -> String {
        let fault = match &error.fault {
            Fault::Missing => t!(self, "fault-missing"),
            Fault::Unreadable(why) => t!(self, "fault-unreadable", why = why),
            Fault::Unwritable(why) => t!(self, "fault-unwritable", why = why),
            Fault::OutsideFolder => t!(self, "fault-outside"),
            Fault::NameTaken => t!(self, "fault-name-taken"),
            Fault::BadManifest { line, why } => t!(self, "fault-manifest", line = line, why = why),
            Fault::NewerVersion(_) => t!(self, "fault-newer"),
            Fault::TooManyBytes { limit } => t!(self, "fault-bytes", kibibytes = limit >> 10),
            Fault::TooManyPixels { limit, .. } => t!(self, "fault-pixels", megapixels = limit / 1_000_000),
            Fault::TooDeep { limit } => t!(self, "fault-too-deep", limit = limit),
            Fault::TooManyParts { limit } => t!(self, "fault-parts", limit = limit),
            Fault::TooIntricate | Fault::PictureInSvg => t!(self, "fault-svg"),
            Fault::NotAPicture => t!(self, "fault-not-a-picture"),
            Fault::DamagedPicture(why) => t!(self, "fault-damaged-picture", why = why),
            Fault::NotATune => t!(self, "fault-not-a-tune"),
            Fault::DamagedZip(why) => t!(self, "fault-zip", why = why),
            Fault::NotTwoPictures { found } => t!(self, "fault-not-two-pictures", found = found),
            Fault::NotOneSkin => t!(self, "fault-not-one-skin"),
            other => other.to_string(),
        };
        let place: Vec<&str> = [&*error.skin, &*error.file].into_iter().filter(|part| !part.is_empty()).collect();
        if place.is_empty() { fault } else { format!("{}: {fault}", place.join("/")) }
    }
}
