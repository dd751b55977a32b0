//! A game, and what a file says about it.

use rules::{BySide, Game, Goal, Position, Rules, Side, Square};

use crate::claim::Claim;
use crate::date::Date;
use crate::{MoveTree, RecordedResult, Warning};

/// A game, and what a file says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Only the moves on the board are written, never those that were undone.
    pub game: Game,
    /// The players' names; `None` where the file gives none.
    pub names: BySide<Option<String>>,
    /// As the file spells it, which may be a year alone.
    pub date: Option<String>,
    /// The tournament or other occasion, if the file names one.
    pub event: Option<String>,
    /// Where this is `None`, a finished game is written with the result on its board.
    pub result: Option<RecordedResult>,
    /// What an OBF line says of the moves in the last position, best first.
    pub move_scores: Vec<MoveScore>,
    /// Side lines and comments, if there are any. [`tree`](Self::tree) lays them round the game.
    pub variations: Option<MoveTree>,
    /// What the reader was unsure of.
    pub(crate) doubts: Vec<Warning>,
}

/// The exact margin that a move leads to, for the side that plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveScore {
    /// Where the move is played.
    pub square: Square,
    /// In discs, after perfect play: positive wins.
    pub margin: i16,
}

impl Record {
    /// A record of the game alone, with no names, date or stated result.
    pub fn new(game: Game) -> Self {
        let (move_scores, doubts) = (Vec::new(), Vec::new());
        let names = BySide::default();
        Self { game, names, date: None, event: None, result: None, move_scores, variations: None, doubts }
    }

    /// The game as the main line, with its side lines and comments.
    pub fn tree(&self) -> MoveTree {
        let mut tree = MoveTree::new(&self.game);
        if let Some(variations) = &self.variations {
            tree.merge(variations);
        }
        tree
    }

    /// What the player should be told about this game. Most games have nothing.
    pub fn warnings(&self) -> Vec<Warning> {
        let end = self.game.position();
        let contradiction = self.result.filter(|stated| stated.contradicts(end));
        let contradiction =
            contradiction.map(|stated| Warning::ResultContradictsBoard { stated, on_board: end.score() });
        self.doubts.iter().cloned().chain(contradiction).collect()
    }

    /// The recorded result, unless the last position says all of it: what is worth showing beside the board.
    pub fn result_beyond_board(&self) -> Option<RecordedResult> {
        self.result.filter(|result| !result.is_shown_by(self.game.position()))
    }

    /// Whether the date could be several days, as `01/02/2024` could, or none. It is then written as it is spelled.
    pub fn has_unclear_date(&self) -> bool {
        self.date.as_deref().is_some_and(|text| Date::read(text).is_none())
    }

    /// The recorded result, or the one on the board where that says more.
    pub(crate) fn known_result(&self) -> Option<RecordedResult> {
        let on_board = self.game.position().margin(Side::Black).map(RecordedResult::Margin);
        match self.result {
            Some(RecordedResult::Won(_)) | None => self.result_beyond_board().or(on_board),
            // Where fewest wins, the empty squares can give the winner the higher score.
            Some(_) if self.game.rules().goal == Goal::Fewest => self.result_beyond_board().or(on_board),
            recorded => recorded,
        }
    }

    /// Adds what the file says of the result. Of two statements that agree, the one that says more is kept.
    pub(crate) fn state(&mut self, claim: &Claim) {
        let other = match claim.result(&self.game) {
            Ok(Some(result)) => result,
            Ok(None) => return,
            Err(warning) => return self.doubt(warning),
        };
        let goal = self.game.rules().goal;
        match (self.result, other) {
            (Some(kept), _) if kept.outcome(goal) != other.outcome(goal) => {
                self.doubt(Warning::TwoResults { kept, other });
            }
            (None | Some(RecordedResult::Won(_)), _)
            | (_, RecordedResult::Resigned(_) | RecordedResult::LostOnTime(_)) => self.result = Some(other),
            _ => {}
        }
    }

    /// One warning of each kind is enough.
    pub(crate) fn doubt(&mut self, warning: Warning) {
        if !self.doubts.iter().any(|known| std::mem::discriminant(known) == std::mem::discriminant(&warning)) {
            self.doubts.push(warning);
        }
    }

    /// For the formats that have no mark for the game in which fewest discs win. `variant` names the rules. An event's
    /// name is believed only where the result bears it out.
    pub(crate) fn heed_variant(&mut self, variant: Option<&str>) {
        let says_anti = |text: &str| {
            let text = text.to_lowercase().replace([' ', '-', '_'], "");
            text == "anti" || ["antiothello", "antireversi", "antiflipello"].iter().any(|name| text.contains(name))
        };
        let is_upset = self
            .result
            .is_some_and(|result| matches!(result, RecordedResult::Won(_)) && result.contradicts(self.game.position()));
        if variant.is_some_and(says_anti) || is_upset && self.event.as_deref().is_some_and(says_anti) {
            let start = self.game.start();
            let rules = Rules { goal: Goal::Fewest, ..start.rules() };
            let mut game = Game::from_position(Position::set_up(rules, *start.board(), start.due()));
            if self.game.moves().iter().all(|&square| game.play(square).is_ok()) {
                self.game = game;
            }
        }
    }
}

/// A name as one line without control characters, so that it stays text in a file and on a terminal.
pub(crate) fn tidy(text: &str) -> Option<String> {
    let line = text.trim_matches(|c: char| c.is_whitespace() || c.is_control());
    (!line.is_empty()).then(|| line.replace("\r\n", " ").replace(char::is_control, " "))
}
