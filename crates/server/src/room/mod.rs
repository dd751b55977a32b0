//! One room: two seats, its watchers and its games. A state machine that is told the time.

mod actions;
mod clock;
mod moves;
mod record;
mod view;

use std::net::IpAddr;
use std::time::Duration;

use online::{MoveMade, Presence, Proposal, Reply};
use rules::{BySide, Side};

use crate::hub::ConnectionId;
use crate::player::Sitter;
use crate::uptime::Uptime;

pub(crate) use record::{GameKey, Record};

pub(crate) struct Room {
    pub(crate) record: Record,
    pub(crate) visitors: Vec<Visitor>,
    /// Who opened it, and when, if that was in this run.
    pub(crate) opened: Option<(IpAddr, Uptime)>,
    sides: BySide<SideState>,
    /// After a restart, the clock and the computer wait until then, for the players to come back.
    rests_until: Option<Uptime>,
    is_computer_thinking: bool,
}

/// A connection that follows the room.
pub(crate) struct Visitor {
    pub(crate) connection: ConnectionId,
    /// `None` for a watcher.
    pub(crate) side: Option<Side>,
    pub(crate) is_looking: bool,
    pub(crate) knowledge: Knowledge,
}

/// What a visitor has been told of the room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Knowledge {
    Nothing,
    Outdated,
    Current,
}

/// What is known of a seat, and is not worth storing.
struct SideState {
    /// Means nothing while a visitor sits there.
    away_since: Uptime,
    lag_quota: Duration,
    last_emote: Option<Uptime>,
    /// What the other has declined in this position, and when.
    declined: Vec<(Proposal, Uptime)>,
}

/// What has come of a request.
pub(crate) enum Change {
    /// It came late, or twice. Whoever sent it needs the room described.
    Stale,
    /// The clock runs again after a restart, which is to be described.
    Resumed,
    /// It is passed over in silence.
    Nothing,
    /// Everybody is to hear this, and nothing is to be stored.
    Said(Reply),
    Moved(MoveMade),
    /// The record is to be stored and described, after this is said.
    Changed(Option<Reply>),
    /// Both want a rematch.
    Rematch,
    Cancelled,
}

impl Room {
    pub(crate) fn new(record: Record, now: Uptime) -> Self {
        let side =
            |_| SideState { away_since: now, lag_quota: clock::FIRST_QUOTA, last_emote: None, declined: Vec::new() };
        Self {
            record,
            visitors: Vec::new(),
            opened: None,
            sides: BySide::from_fn(side),
            rests_until: None,
            is_computer_thinking: false,
        }
    }

    /// Everybody keeps their place, on the other side of the board.
    pub(crate) fn begin_rematch(&mut self, now: Uptime) {
        self.record = self.record.rematch(now);
        std::mem::swap(&mut self.sides.black, &mut self.sides.white);
        for visitor in &mut self.visitors {
            visitor.side = visitor.side.map(|side| !side);
        }
        self.begin_game(now);
    }

    pub(crate) fn seat(&mut self, side: Side, sitter: Sitter, now: Uptime) {
        self.record.seats[side] = Some(sitter);
        self.record.begin_turn(now);
        self.begin_game(now);
    }

    /// To have been away before a game is not to have abandoned it.
    fn begin_game(&mut self, now: Uptime) {
        for side in Side::BOTH {
            self.sides[side].away_since = now;
            self.sides[side].lag_quota = clock::FIRST_QUOTA;
            self.sides[side].declined.clear();
        }
    }

    pub(crate) fn visitor(&mut self, connection: ConnectionId) -> Option<&mut Visitor> {
        self.visitors.iter_mut().find(|visitor| visitor.connection == connection)
    }

    pub(crate) fn leave(&mut self, connection: ConnectionId, now: Uptime) {
        if let Some(side) = self.visitor(connection).and_then(|visitor| visitor.side) {
            self.sides[side].away_since = now;
        }
        self.visitors.retain(|visitor| visitor.connection != connection);
    }

    /// How many connections have this seat, or watch.
    pub(crate) fn crowd(&self, side: Option<Side>) -> usize {
        self.visitors.iter().filter(|visitor| visitor.side == side).count()
    }

    fn presence(&self, side: Side) -> Presence {
        let looks = self.visitors.iter().filter(|visitor| visitor.side == Some(side)).map(|it| it.is_looking).max();
        match looks {
            _ if self.record.level(side).is_some() => Presence::Here,
            Some(true) => Presence::Here,
            Some(false) => Presence::Hidden,
            None => Presence::Away,
        }
    }

    /// Whether a player may be in the lobby, and see there whose turn it is.
    pub(crate) fn misses_a_player(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.presence(side) == Presence::Away)
    }

    /// Whether the lobby offers its free seat. Only a game of days can begin without its opener.
    pub(crate) fn is_challenge(&self) -> bool {
        let offer = &self.record.offer;
        let can_begin = offer.days.is_some() || self.presence(offer.openers_side()) != Presence::Away;
        offer.listed && !self.record.has_begun() && can_begin
    }
}
