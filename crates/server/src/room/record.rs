//! All that is stored of a room's game.

use std::time::Duration;

use engine::Level;
use online::{Epoch, GameResult, Offer, Proposal, RoomId, Tally};
use referee::{Referee, Seat};
use rules::{BySide, Side};

use crate::player::{PlayerId, Sitter};
use crate::uptime::Uptime;

/// A game's row in the database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameKey(pub(crate) i64);

#[derive(Clone, Debug)]
pub(crate) struct Record {
    /// `None` until it has been stored.
    pub(crate) key: Option<GameKey>,
    pub(crate) room: RoomId,
    pub(crate) round: u32,
    pub(crate) epoch: Epoch,
    pub(crate) offer: Offer,
    pub(crate) seats: BySide<Option<Sitter>>,
    /// Its own clock stands still between commands, at the times that were left when the turn began.
    pub(crate) referee: Referee,
    /// `None` while no clock runs.
    pub(crate) turn_began: Option<Uptime>,
    pub(crate) proposals: BySide<Option<Proposal>>,
    /// Set when the game's end has been counted, which happens once.
    pub(crate) result: Option<GameResult>,
    pub(crate) tally: Tally,
}

impl Record {
    pub(crate) fn new(room: RoomId, offer: Offer) -> Self {
        Self {
            key: None,
            room,
            round: 0,
            epoch: Epoch::default(),
            referee: Referee::new(offer.terms(BySide::from_fn(|_| Seat::Person))),
            offer,
            seats: BySide::default(),
            turn_began: None,
            proposals: BySide::default(),
            result: None,
            tally: Tally::default(),
        }
    }

    pub(super) fn rematch(&self, now: Uptime) -> Self {
        let mut next = Self::new(self.room, self.offer.swapped());
        next.round = self.round + 1;
        next.epoch = self.epoch.next();
        next.seats = BySide::from_fn(|side| self.seats[!side].clone());
        next.tally.wins = BySide::from_fn(|side| self.tally.wins[!side]);
        next.tally.draws = self.tally.draws;
        next.begin_turn(now);
        next
    }

    pub(crate) fn free_seat(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.seats[side].is_none())
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.free_seat().is_none()
    }

    pub(crate) fn player(&self, side: Side) -> Option<PlayerId> {
        self.seats[side].as_ref()?.player()
    }

    pub(crate) fn level(&self, side: Side) -> Option<Level> {
        self.seats[side].as_ref()?.level()
    }

    pub(crate) fn has_computer(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.level(side).is_some())
    }

    pub(crate) fn side_of(&self, player: PlayerId) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.player(side) == Some(player))
    }

    /// How many moves have been made.
    pub(crate) fn ply(&self) -> usize {
        self.referee.game().moves().len()
    }

    /// The side to move, while the game is under way.
    pub(crate) fn turn(&self) -> Option<Side> {
        self.referee.state().turn().filter(|_| self.has_begun())
    }

    /// Starts the clock of the side on turn, if it is to run.
    pub(super) fn begin_turn(&mut self, now: Uptime) {
        let runs = self.offer.days.is_some() || (self.offer.clocks.is_some() && self.ply() > 0);
        self.turn_began = (runs && self.turn().is_some()).then_some(now);
    }

    pub(super) fn set_time_left(&mut self, time_left: BySide<Duration>) {
        let mut state = self.referee.state().clone();
        state.time_left = Some(time_left);
        self.referee = Referee::resume(self.referee.terms().clone(), state);
    }

    /// Counts a game that has just ended into the tally, and gives its result. `None` at any other time.
    pub(crate) fn conclude(&mut self) -> Option<GameResult> {
        let result = GameResult::of(self.referee.state()).filter(|_| self.result.is_none())?;
        *result.winner.map_or(&mut self.tally.draws, |winner| &mut self.tally.wins[winner]) += 1;
        self.proposals = BySide::default();
        self.result = Some(result);
        self.result
    }

    /// The two players, if the result is to change their ratings. A game that one side never moved in is not rated.
    pub(crate) fn rated_players(&self) -> Option<BySide<PlayerId>> {
        let players = BySide { black: self.player(Side::Black)?, white: self.player(Side::White)? };
        (self.offer.rated && self.ply() >= 2).then_some(players)
    }
}
