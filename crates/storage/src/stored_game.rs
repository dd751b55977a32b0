//! A game with its identity.

use jiff::Timestamp;
use jiff::civil::Date;
use records::{KeyedLink, Link, LinkKey, Record, RecordedResult};
use referee::{EarlyEnd, Origin, Referee, Terms};
use rules::{BySide, Game, Outcome};

use crate::{GameId, MatchScore, ProfileId, clock};

/// A game as [`Games`](crate::Games) keeps it, in play or finished.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoredGame {
    /// Stays the same from one save to the next.
    pub id: GameId,
    /// When the game began, not when it was saved.
    pub started: Timestamp,
    /// The terms, the moves, the clocks and the help taken.
    pub referee: Referee,
    /// The id of the skin that it is played in.
    pub skin: String,
    /// Names that replace the skin's.
    pub names: BySide<Option<String>>,
    /// The island of the voyage that it is played for.
    pub island: Option<String>,
    /// Whom a game against the computer counts for.
    pub owner: ProfileId,
    /// The games that this one is a rematch of.
    pub earlier_games: MatchScore,
    /// The key of the links that have come for it. Until one has, its own links take a key from its id.
    pub(crate) link_key: Option<LinkKey>,
}

impl StoredGame {
    /// A game that starts now, with an id of its own.
    pub fn new(terms: Terms, skin: impl Into<String>) -> Self {
        Self {
            id: GameId::fresh(),
            started: clock::now(),
            referee: Referee::new(terms),
            skin: skin.into(),
            names: BySide::default(),
            island: None,
            owner: ProfileId::FIRST,
            earlier_games: MatchScore::default(),
            link_key: None,
        }
    }

    /// The start and the moves, with those undone.
    pub fn game(&self) -> &Game {
        self.referee.game()
    }

    /// Whether it has ended, on the board or early.
    pub fn is_finished(&self) -> bool {
        self.referee.outcome().is_some()
    }

    /// The score with this game in it, once it has ended. It is worked out and not added up, so an ending that is
    /// taken back and played again counts once.
    pub fn match_score(&self) -> MatchScore {
        self.referee.outcome().map_or(self.earlier_games, |outcome| self.earlier_games.with(outcome))
    }

    /// Whether it is this player's game against the computer, or else a game that is nobody's alone.
    pub fn is_for(&self, player: ProfileId) -> bool {
        self.owner == player || self.referee.terms().against_computer().is_none()
    }

    /// The day that it started, in the player's time zone.
    pub fn date(&self) -> Date {
        clock::local_date(self.started)
    }

    /// The game for export, with its names and date.
    pub fn to_record(&self) -> Record {
        let mut record = Record::new(self.game().clone());
        record.names = self.names.clone();
        record.date = Some(self.date().to_string());
        record.result = self.referee.state().early_end.map(recorded_result);
        record
    }

    /// What to send to a friend, so that their answer finds this game.
    pub fn to_link(&self) -> KeyedLink {
        KeyedLink::new(Link { game: self.game().clone(), skin: self.skin.clone() }, self.key())
    }

    pub(crate) fn key(&self) -> LinkKey {
        self.link_key.unwrap_or(self.id.link_key())
    }

    /// Whether it holds nothing that starting it again would not give.
    pub(crate) fn is_blank(&self) -> bool {
        let game = self.game();
        let is_set_by_a_choice = game.has_usual_start() || matches!(self.referee.terms().origin, Origin::Handicap(_));
        is_set_by_a_choice && game.moves().is_empty() && game.undone().is_empty()
    }
}

/// The formats have no word for leaving a game, and GGF cannot name a winner without a reason or a margin.
fn recorded_result(end: EarlyEnd) -> RecordedResult {
    match (end, end.outcome()) {
        (EarlyEnd::OutOfTime(side), _) => RecordedResult::LostOnTime(side),
        (EarlyEnd::Resigned(side) | EarlyEnd::Abandoned(side), _) => RecordedResult::Resigned(side),
        (_, Outcome::Win(side)) => RecordedResult::Won(side),
        (_, Outcome::Draw) => RecordedResult::Margin(0),
    }
}
