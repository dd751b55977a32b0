//! What happens by itself: flags fall, the computer is asked, and rooms go out of use.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use online::RoomId;

use super::Hub;
use crate::database::Result;
use crate::room::Room;
use crate::uptime::Uptime;

/// A crash gives the side on turn at most this much back.
const PULSE: Duration = Duration::from_secs(5);
/// The same in a game of days, which should not keep a disk busy.
const SLOW_PULSE: Duration = Duration::from_mins(5);
const BETWEEN_SWEEPS: Duration = Duration::from_hours(1);
/// An unfinished room counts against its opener's address for this long, even with nobody in it.
const COUNTS_FOR: Duration = Duration::from_mins(10);
const LONGEST_WAIT_FOR_AN_OPPONENT: Duration = Duration::from_hours(14 * 24);

pub(super) struct Deadlines {
    of_rooms: HashMap<RoomId, Uptime>,
    in_order: BTreeSet<(Uptime, RoomId)>,
    pulse: Uptime,
    sweep: Uptime,
}

impl Deadlines {
    pub(super) fn new(now: Uptime) -> Self {
        Self { of_rooms: HashMap::new(), in_order: BTreeSet::new(), pulse: now + PULSE, sweep: now }
    }

    pub(super) fn set(&mut self, room: RoomId, deadline: Option<Uptime>) {
        if let Some(before) = self.of_rooms.remove(&room) {
            self.in_order.remove(&(before, room));
        }
        if let Some(deadline) = deadline {
            self.of_rooms.insert(room, deadline);
            self.in_order.insert((deadline, room));
        }
    }

    pub(super) fn next(&self) -> Uptime {
        self.in_order.first().map_or(self.pulse, |&(deadline, _)| deadline.min(self.pulse))
    }

    fn take_due(&mut self, now: Uptime) -> Option<RoomId> {
        let &(_, room) = self.in_order.first().filter(|(deadline, _)| *deadline <= now)?;
        self.set(room, None);
        Some(room)
    }
}

impl Hub {
    /// After any change to a room.
    pub(super) fn schedule(&mut self, id: RoomId) {
        if let Some(room) = self.rooms.get_mut(&id) {
            self.deadlines.set(id, room.deadline());
            self.output.questions.extend(room.ask_computer(self.now));
        }
    }

    pub(super) fn keep_up(&mut self) -> Result<()> {
        let now = self.now;
        while let Some(id) = self.deadlines.take_due(now) {
            if let Some(change) = self.rooms.get_mut(&id).map(|room| room.tick(now)) {
                self.apply(id, change)?;
            }
        }
        if self.deadlines.pulse <= now {
            self.deadlines.pulse = now + PULSE;
            self.put_away_unused_rooms();
            self.store_the_time()?;
        }
        if self.deadlines.sweep <= now {
            self.deadlines.sweep = now + BETWEEN_SWEEPS;
            for id in self.database.rooms_waiting_since(now.less(LONGEST_WAIT_FOR_AN_OPPONENT))? {
                if self.rooms.get(&id).is_none_or(|room| room.visitors.is_empty()) {
                    self.cancel(id)?;
                }
            }
        }
        Ok(())
    }

    /// Each commit stores the time, from which a restart knows how long the side on turn had been thinking.
    fn store_the_time(&self) -> Result<()> {
        let is_long_ago = self.now.since(self.committed_at) >= SLOW_PULSE;
        let needs_it =
            |room: &Room| room.record.turn_began.is_some() && (is_long_ago || room.record.offer.days.is_none());
        if self.rooms.values().any(needs_it) { self.database.begin() } else { Ok(()) }
    }

    fn put_away_unused_rooms(&mut self) {
        let (now, written) = (self.now, &self.written);
        self.rooms.retain(|id, room| {
            let counts = room.record.result.is_none() && room.opened.is_some_and(|(_, at)| now.since(at) < COUNTS_FOR);
            let is_needed = room.deadline().is_some() || room.record.turn_began.is_some() || room.is_challenge();
            let is_kept = !room.visitors.is_empty() || counts || is_needed || written.contains(id);
            if !is_kept {
                self.followers.note_put_away(room, now);
            }
            is_kept
        });
    }
}
