//! A game's file. Version 2 is version 1 with a `[terms]` table.

use std::time::Duration;

use jiff::Timestamp;
use referee::{EarlyEnd, Origin, Referee, State, Terms, TimeControl};
use rules::{BySide, Game};
use serde::{Deserialize, Serialize};

use crate::document::Found;
use crate::files::{Bytes, Files};
use crate::{SavedGame, StoredGame, clock};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GameFile {
    /// When the game was last played or opened.
    pub(crate) saved: Timestamp,
    pub(crate) game: SavedGame,
    terms: Option<TermsTable>,
}

#[derive(Clone, Serialize, Deserialize)]
struct TermsTable {
    origin: Origin,
    counts: bool,
    link_key: Option<String>,
    time: Option<Duration>,
    #[serde(with = "crate::game_text")]
    opening: Game,
}

impl GameFile {
    const VERSION: u32 = 2;

    pub(crate) fn find(files: &Files, name: &str) -> Found<Self> {
        files.find(name, Self::VERSION)
    }

    pub(crate) fn encode(&self, files: &Files, name: &str) -> Option<Bytes> {
        files.encode(name, if self.terms.is_some() { Self::VERSION } else { 1 }, self)
    }

    /// Whether this is a later save of `earlier` with nothing lost: the same game, at most played further.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let line = [self.game.game.moves(), self.game.game.undone()].concat();
        self.saved >= earlier.saved && self.game.id == earlier.game.id && line.starts_with(earlier.game.game.moves())
    }

    pub(crate) fn without_terms(game: SavedGame) -> Self {
        Self { saved: clock::now(), game, terms: None }
    }

    pub(crate) fn new(stored: &StoredGame, saved: Timestamp) -> Self {
        let (terms, state) = (stored.referee.terms(), stored.referee.state());
        let game = SavedGame {
            id: stored.id,
            started: stored.started,
            game: state.game.clone(),
            players: BySide::from_fn(|side| terms.seats[side].into()),
            names: stored.names.clone(),
            theme: stored.skin.clone(),
            undo_used: state.help.undo,
            hint_used: state.help.advice,
            scored: stored.is_finished() || !state.counts,
            island: stored.island.clone(),
            clock: state.time_left,
            lost_on_time: state.lost_on_time(),
        };
        let terms = TermsTable {
            origin: terms.origin,
            counts: state.counts,
            link_key: stored.link_key.map(|key| key.to_string()),
            time: terms.clocks.map(|clocks| clocks.black.time),
            opening: terms.opening.clone(),
        };
        Self { saved, game, terms: Some(terms) }
    }

    pub(crate) fn into_game(self) -> StoredGame {
        let saved = self.game;
        let table = self.terms.unwrap_or_else(|| terms_of_version_1(&saved));
        let mut terms = Terms::new(table.opening, table.origin, BySide::from_fn(|side| saved.players[side].into()));
        terms.clocks = table.time.map(|time| BySide::from_fn(|_| TimeControl::new(time, Duration::ZERO)));
        let mut state = State::new(&terms);
        state.early_end = saved.lost_on_time.filter(|_| saved.game.undone().is_empty()).map(EarlyEnd::OutOfTime);
        state.game = saved.game;
        state.time_left = saved.clock;
        state.help.undo = saved.undo_used;
        state.help.advice = saved.hint_used;
        state.counts = table.counts;
        StoredGame {
            id: saved.id,
            started: saved.started,
            referee: Referee::resume(terms, state),
            skin: saved.theme,
            names: saved.names,
            island: saved.island,
            link_key: table.link_key.and_then(|key| key.parse().ok()),
        }
    }
}

/// Version 1 stored no full time, so the fuller clock stands for it, rounded up to whole minutes.
fn terms_of_version_1(saved: &SavedGame) -> TermsTable {
    let whole_minutes = |left: Duration| Duration::from_secs((left.as_secs().div_ceil(60).max(1)).saturating_mul(60));
    TermsTable {
        origin: if saved.game.has_usual_start() { Origin::Start } else { Origin::Picked },
        counts: !saved.scored,
        link_key: None,
        time: saved.clock.map(|left| whole_minutes(left.black.max(left.white))),
        opening: Game::from_position(*saved.game.start()),
    }
}
