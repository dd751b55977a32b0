//! The other crates' errors, in the player's language. A kind that is new to this file shows in English.

use records::{Problem, ReadError, Unwritable, limits};
use rules::IllegalMove;
use skins::{Fault, SkinError};

use super::{Locale, t};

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
            Damaged { file, kept_as } => t!(self, "stored-damaged", file = file, kept = kept_as),
            NewerVersion { file } => t!(self, "stored-newer", file = file),
            CannotRead { file, why } => t!(self, "stored-unreadable", file = file, why = why.to_string()),
            CannotWrite { file, why } => t!(self, "stored-unwritable", file = file, why = why.to_string()),
            other => other.to_string(),
        }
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
            Problem::CutOff => t!(self, "problem-cut-off"),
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
            Fault::NotOneSkin => t!(self, "fault-not-one-skin"),
            other => other.to_string(),
        };
        let place: Vec<&str> = [&*error.skin, &*error.file].into_iter().filter(|part| !part.is_empty()).collect();
        if place.is_empty() { fault } else { format!("{}: {fault}", place.join("/")) }
    }
}
