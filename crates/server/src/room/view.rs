//! A room as its visitors are told of it.

use online::{Occupant, RoomView};
use rules::{BySide, Side, SquareSet};

use super::Room;
use crate::player::Sitter;
use crate::uptime::Uptime;

impl Room {
    pub(crate) fn view(&self, you: Option<Side>, now: Uptime) -> RoomView {
        let record = &self.record;
        let mut view = RoomView::new(record.room, record.offer.clone(), record.referee.state());
        view.epoch = record.epoch;
        view.round = record.round;
        view.seats = BySide::from_fn(|side| self.occupant(side, now));
        view.you = you;
        if !record.has_begun() {
            view.turn = None;
            view.legal = SquareSet::EMPTY;
        }
        view.time_left_ms = self.time_left(now).map(|left| BySide::from_fn(|side| left[side].into()));
        view.clock_runs = record.turn_began.is_some_and(|began| began <= now);
        view.proposals = record.proposals;
        view.result = record.result;
        view.tally = record.tally;
        view.watchers = self.crowd(None);
        view
    }

    fn occupant(&self, side: Side, now: Uptime) -> Option<Occupant> {
        let mut occupant = Occupant::default();
        match self.record.seats[side].as_ref()? {
            Sitter::Player { name, rating, .. } => {
                occupant.name.clone_from(name);
                occupant.rating = *rating;
            }
            Sitter::Computer(level) => occupant.computer = Some(*level),
        }
        occupant.presence = self.presence(side);
        occupant.claim_in_ms = self.claim_in(side, now).map(Into::into);
        Some(occupant)
    }
}
