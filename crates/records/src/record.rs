//! A game, and what a file says about it.

use rules::{BoardSize, BySide, Game, Side, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Only the moves on the board are written, never those that were undone.
    pub game: Game,
    pub names: BySide<Option<String>>,
    /// As the file spells it, which may be a year alone.
    pub date: Option<String>,
    pub event: Option<String>,
    /// Where this is `None`, a finished game is written with the result on its board.
    pub result: Option<RecordedResult>,
    /// What an OBF line says of the moves in the last position, best first.
    pub move_scores: Vec<MoveScore>,
}

/// How a file says that a game ended. Empty squares count for the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordedResult {
    Score(BySide<u16>),
    /// By how much Black won, or lost if negative.
    Margin(i16),
    /// This side resigned.
    Resigned(Side),
    LostOnTime(Side),
}

/// The exact margin that a move leads to, for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveScore {
    pub square: Square,
    pub margin: i16,
}

impl Record {
    pub fn new(game: Game) -> Self {
        Self { game, names: BySide::default(), date: None, event: None, result: None, move_scores: Vec::new() }
    }

    /// Whether the last position says all that the recorded result does.
    pub(crate) fn board_shows_result(&self) -> bool {
        let on_board = self.game.position().margin(Side::Black).map(i32::from);
        self.result.is_none_or(|result| Some(result.lead(self.game.rules().size)) == on_board)
    }

    /// The recorded result, or else the one on the board.
    pub(crate) fn known_result(&self) -> Option<RecordedResult> {
        self.result.or_else(|| self.game.position().margin(Side::Black).map(RecordedResult::Margin))
    }
}

impl RecordedResult {
    /// From Black's lead as a file's decimal.
    pub(crate) fn from_lead(lead: f32) -> Option<Self> {
        (lead.abs() <= BoardSize::LARGEST.area().into()).then(|| Self::Margin(lead.round() as i16))
    }

    /// By how much Black won. A side that gave up or ran out of time loses every square.
    pub(crate) fn lead(self, size: BoardSize) -> i32 {
        match self {
            Self::Score(score) => i32::from(score.black) - i32::from(score.white),
            Self::Margin(lead) => lead.into(),
            Self::Resigned(Side::White) | Self::LostOnTime(Side::White) => size.area().into(),
            Self::Resigned(Side::Black) | Self::LostOnTime(Side::Black) => -i32::from(size.area()),
        }
    }
}

/// A name as one line without control characters, so that it stays text in a file and on a terminal.
pub(crate) fn tidy(text: &str) -> Option<String> {
    let line = text.trim_matches(|c: char| c.is_whitespace() || c.is_control());
    (!line.is_empty()).then(|| line.replace("\r\n", " ").replace(char::is_control, " "))
}
