//! A game's file. Version 2 is version 1 with a `[terms]` table, and versions 3 and 4 have more keys in it.
//! A game is written in the oldest version that holds it, so that an older program opens all that it can.

use std::time::Duration;

use engine::Strength;
use jiff::Timestamp;
use referee::{EarlyEnd, Origin, Referee, Seat, State, Terms, TimeControl};
use rules::{BySide, Game};
use serde::{Deserialize, Serialize};

use crate::document::Found;
use crate::files::{Bytes, Files};
use crate::{MatchScore, ProfileId, SavedGame, StoredGame, clock};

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
    /// For two equal clocks without an increment. Any others are in `clocks`.
    time: Option<Duration>,
    #[serde(with = "crate::game_text")]
    opening: Game,
    // The rest came with version 3, as did the origin `handicap`. Each is left out where version 2 says the same.
    clocks: Option<BySide<TimeControl>>,
    allows_advice: Option<bool>,
    early_end: Option<EarlyEnd>,
    owner: Option<ProfileId>,
    earlier_games: Option<MatchScore>,
    /// Came with version 4. The Rival has the computer's seat.
    rival: Option<Strength>,
}

impl TermsTable {
    fn version(&self) -> u32 {
        if self.rival.is_some() {
            return 4;
        }
        let has_new_key = self.clocks.is_some()
            || self.allows_advice.is_some()
            || self.early_end.is_some()
            || self.owner.is_some()
            || self.earlier_games.is_some();
        if has_new_key || matches!(self.origin, Origin::Handicap(_)) { 3 } else { 2 }
    }
}

impl GameFile {
    const VERSION: u32 = 4;

    pub(crate) fn find(files: &Files, name: &str) -> Found<Self> {
        files.find(name, Self::VERSION)
    }

    pub(crate) fn encode(&self, files: &Files, name: &str) -> Option<Bytes> {
        files.encode(name, self.terms.as_ref().map_or(1, TermsTable::version), self)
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
        let time =
            terms.clocks.map(|clocks| clocks.black.time).filter(|&time| terms.clocks == Some(plain_clocks(time)));
        let terms = TermsTable {
            origin: terms.origin,
            counts: state.counts,
            link_key: stored.link_key.map(|key| key.to_string()),
            time,
            opening: terms.opening.clone(),
            clocks: terms.clocks.filter(|_| time.is_none()),
            allows_advice: (!terms.allows_advice).then_some(false),
            early_end: state.early_end.filter(|_| game.lost_on_time.is_none()),
            owner: Some(stored.owner).filter(|&owner| owner != ProfileId::FIRST),
            earlier_games: Some(stored.earlier_games).filter(|score| !score.is_empty()),
            rival: terms.rival(),
        };
        Self { saved, game, terms: Some(terms) }
    }

    pub(crate) fn into_game(self) -> StoredGame {
        let saved = self.game;
        let table = self.terms.unwrap_or_else(|| terms_of_version_1(&saved));
        let mut terms = Terms::new(table.opening, table.origin, BySide::from_fn(|side| saved.players[side].into()));
        terms.clocks = table.clocks.or(table.time.map(plain_clocks));
        terms.allows_advice = table.allows_advice.unwrap_or(true);
        if let Some(strength) = table.rival {
            terms.replace_computer(Seat::Rival(strength));
        }
        let mut state = State::new(&terms);
        let early_end = table.early_end.or(saved.lost_on_time.map(EarlyEnd::OutOfTime));
        state.early_end = early_end.filter(|_| saved.game.undone().is_empty());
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
            owner: table.owner.unwrap_or(ProfileId::FIRST),
            earlier_games: table.earlier_games.unwrap_or_default(),
            link_key: table.link_key.and_then(|key| key.parse().ok()),
        }
    }
}

fn plain_clocks(time: Duration) -> BySide<TimeControl> {
    BySide::from_fn(|_| TimeControl::new(time, Duration::ZERO))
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
        clocks: None,
        allows_advice: None,
        early_end: None,
        owner: None,
        earlier_games: None,
        rival: None,
    }
}
