//! A game as it comes onto the board, and where it comes from.

use records::{MoveTree, Record, RecordedResult};
use referee::{EarlyEnd, Origin, Referee, Seat, State, Terms};
use rules::{BySide, Game};
use storage::{GameId, StoredGame};

pub(crate) const TWO_PEOPLE: BySide<Seat> = BySide { black: Seat::Person, white: Seat::Person };

/// A game to look at. Stepping through it moves only `shown`, so looking changes nothing that is stored.
#[derive(Clone, Debug)]
pub(crate) struct Subject {
    pub(crate) stored: StoredGame,
    pub(crate) shown: Game,
    /// In a replay, `shown` is one of these lines.
    pub(crate) lines: MoveTree,
    pub(crate) source: Source,
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    /// It is one of the player's own games.
    Played,
    /// With what the file says of its result, its date and its event.
    File(Box<Record>),
    /// It was set up by the coach, or by the player, perhaps beginning from a position of this game.
    SetUp(Option<GameId>),
}

impl Subject {
    /// Without the moves that were taken back.
    pub(crate) fn played(stored: StoredGame) -> Self {
        let mut shown = stored.game().clone();
        shown.forget_undone();
        Self { stored, lines: MoveTree::new(&shown), shown, source: Source::Played }
    }

    pub(crate) fn from_file(record: &Record, seats: BySide<Seat>, skin: &str) -> Self {
        let terms = Terms::new(record.game.clone(), Origin::Elsewhere, seats);
        let mut state = State::new(&terms);
        state.early_end = match record.result {
            Some(RecordedResult::LostOnTime(side)) => Some(EarlyEnd::OutOfTime(side)),
            Some(RecordedResult::Resigned(side)) if state.turn().is_some() => Some(EarlyEnd::Resigned(side)),
            _ => None,
        };
        let mut stored = StoredGame::new(terms.clone(), skin);
        stored.referee = Referee::resume(terms, state);
        stored.names = record.names.clone();
        Self {
            stored,
            shown: record.game.clone(),
            lines: record.tree(),
            source: Source::File(Box::new(record.clone())),
        }
    }

    pub(crate) fn set_up(shown: Game, skin: &str, drawn_from: Option<GameId>) -> Self {
        let stored = StoredGame::new(Terms::new(shown.clone(), Origin::Picked, TWO_PEOPLE), skin);
        Self { stored, lines: MoveTree::new(&shown), shown, source: Source::SetUp(drawn_from) }
    }

    /// At the last move of its main line.
    pub(crate) fn whole(mut self) -> Self {
        self.shown = self.lines.main_line();
        self
    }

    /// As far as it is shown. A stated result goes with it only if the moves are exactly those that were played.
    pub(crate) fn to_record(&self) -> Record {
        let mut record = self.stored.to_record();
        record.game = self.shown.clone();
        if let Source::File(file) = &self.source {
            record.date.clone_from(&file.date);
            record.event.clone_from(&file.event);
            record.result = file.result;
        }
        record.result = record.result.filter(|_| self.shown.moves() == self.stored.game().moves());
        record.variations = Some(self.lines.clone()).filter(|lines| !lines.is_plain());
        record
    }
}
