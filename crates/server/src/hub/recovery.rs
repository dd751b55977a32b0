//! Reads rooms from the database: after a restart, when one is asked for, and when a write has failed.

use online::RoomId;

use super::{ConnectionId, Hub};
use crate::database::{self, Error, Result};
use crate::room::{Change, Room};

impl Hub {
    pub(super) fn resume_live_rooms(&mut self) -> Result<()> {
        let mut resumed = Vec::new();
        for id in self.database.live_rooms()? {
            // One damaged game must not keep the others from going on.
            match self.read(id, true) {
                Ok(_) => resumed.push(id),
                Err(error) => self.output.log.push((Some(id), format!("cannot be read: {error}"))),
            }
        }
        // Stored again with their rest, or another restart would charge for it.
        if let Err(error) = resumed.into_iter().try_for_each(|id| self.store_running_clock(id)) {
            self.recover(&error, None);
        }
        Ok(())
    }

    fn store_running_clock(&mut self, id: RoomId) -> Result<()> {
        let runs = self.rooms.get(&id).is_some_and(|room| room.record.turn_began.is_some());
        self.apply(id, if runs { Change::Changed(None) } else { Change::Nothing })
    }

    /// Brings a room into use. False if there is none by that id.
    pub(super) fn load(&mut self, id: RoomId) -> Result<bool> {
        Ok(self.rooms.contains_key(&id) || self.read(id, false)?)
    }

    /// A game that was interrupted rests for a moment.
    fn read(&mut self, id: RoomId, was_interrupted: bool) -> Result<bool> {
        let Some(record) = self.database.room(id)? else { return Ok(false) };
        let mut room = Room::new(record, self.now);
        if was_interrupted || room.record.turn_began.is_some() {
            room.rest(self.committed_at, self.now);
        }
        if let Some(before) = self.rooms.remove(&id) {
            room.opened = before.opened;
            room.visitors = before.visitors;
        }
        for visitor in &mut room.visitors {
            let player = self.connections.get(&visitor.connection).map(|connection| connection.player.id);
            visitor.side = player.and_then(|player| room.record.side_of(player));
        }
        self.rooms.insert(id, room);
        self.schedule(id);
        Ok(true)
    }

    /// Puts each room that the failed transaction had changed back as it is on disk, and tells its visitors why.
    pub(super) fn recover(&mut self, error: &Error, asker: Option<ConnectionId>) {
        self.database.roll_back();
        let (written, refusal) = (std::mem::take(&mut self.written), database::refusal(error));
        let is_undone = |about: Option<RoomId>| about.is_some_and(|room| written.contains(&room));
        self.output.letters.retain(|letter| !is_undone(letter.about));
        self.output.questions.retain(|question| !is_undone(Some(question.room)));
        self.output.log.retain(|(about, _)| !is_undone(*about));
        self.output.log.push((None, format!("the database failed: {error}")));

        let mut told: Vec<ConnectionId> = asker.into_iter().collect();
        for &id in &written {
            if self.read(id, true).unwrap_or(false) {
                told.extend(self.rooms.get(&id).into_iter().flat_map(|room| &room.visitors).map(|it| it.connection));
                self.describe(id);
            } else {
                self.dismiss(id, refusal);
            }
        }
        told.sort_unstable();
        told.dedup();
        for connection in told {
            self.send(connection, &refusal.into());
        }
    }
}
