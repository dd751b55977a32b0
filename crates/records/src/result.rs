//! How a file says that a game ended, and how that stands to the board.

use std::cmp::Ordering;
use std::fmt;

use rules::{BoardSize, BySide, Goal, Outcome, Position, Rules, Side};

/// How a file says that a game ended. Empty squares count for the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordedResult {
    /// Each side's final count of discs.
    Score(BySide<u16>),
    /// By how much Black won, or lost if negative.
    Margin(i16),
    /// This side resigned.
    Resigned(Side),
    /// This side's clock ran out.
    LostOnTime(Side),
    /// This side won, and the file does not say how or by how much.
    Won(Side),
}

impl RecordedResult {
    /// Who won. Only a score needs `goal` to tell.
    pub fn outcome(self, goal: Goal) -> Outcome {
        let lead = match self {
            Self::Won(winner) => return Outcome::Win(winner),
            Self::Resigned(loser) | Self::LostOnTime(loser) => return Outcome::Win(!loser),
            Self::Margin(lead) => lead.into(),
            Self::Score(score) => lead_of(score, goal),
        };
        match lead.cmp(&0) {
            Ordering::Greater => Outcome::Win(Side::Black),
            Ordering::Equal => Outcome::Draw,
            Ordering::Less => Outcome::Win(Side::White),
        }
    }

    /// From Black's lead as a file's decimal. A lead that no board of this size allows is no result.
    pub(crate) fn from_lead(lead: f32, size: BoardSize) -> Option<Self> {
        (lead.abs() <= size.area().into()).then(|| Self::Margin(lead.round() as i16))
    }

    /// By how much Black won, if that is known. A side that gave up or ran out of time loses every square.
    pub(crate) fn lead(self, rules: Rules) -> Option<i32> {
        match self {
            Self::Score(score) => Some(lead_of(score, rules.goal)),
            Self::Margin(lead) => Some(lead.into()),
            Self::Resigned(Side::White) | Self::LostOnTime(Side::White) => Some(rules.size.area().into()),
            Self::Resigned(Side::Black) | Self::LostOnTime(Side::Black) => Some(-i32::from(rules.size.area())),
            Self::Won(_) => None,
        }
    }

    /// Whether `end` is a finished game that says all of this. Some writers leave the empty squares uncounted.
    pub(crate) fn is_shown_by(self, end: &Position) -> bool {
        let Some(margin) = end.margin(Side::Black) else { return false };
        let discs = BySide::from_fn(|side| end.board().count(side));
        match self {
            Self::Score(score) => score == end.score() || score == discs,
            Self::Margin(lead) => lead == margin || i32::from(lead) == lead_of(discs, end.rules().goal),
            Self::Won(winner) => end.outcome() == Some(Outcome::Win(winner)),
            Self::Resigned(_) | Self::LostOnTime(_) => false,
        }
    }

    /// Whether `end` is a finished game that ended otherwise. A clock can run out whatever is on the board.
    pub(crate) fn contradicts(self, end: &Position) -> bool {
        end.outcome().is_some_and(|outcome| match self {
            Self::LostOnTime(_) => false,
            Self::Resigned(loser) => outcome != Outcome::Win(!loser),
            _ => !self.is_shown_by(end),
        })
    }
}

fn lead_of(score: BySide<u16>, goal: Goal) -> i32 {
    let more = i32::from(score.black) - i32::from(score.white);
    if goal == Goal::Fewest { -more } else { more }
}

/// In English, and in words that the readers take back.
impl fmt::Display for RecordedResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Score(score) => write!(f, "{}–{}", score.black, score.white),
            Self::Margin(0) => f.write_str("draw"),
            Self::Margin(lead @ 1..) => write!(f, "black won by {lead}"),
            Self::Margin(lead) => write!(f, "white won by {}", lead.unsigned_abs()),
            Self::Resigned(loser) => write!(f, "{loser} resigned"),
            Self::LostOnTime(loser) => write!(f, "{loser} lost on time"),
            Self::Won(winner) => write!(f, "{winner} won"),
        }
    }
}
