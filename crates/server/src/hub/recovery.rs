//! Reads rooms from the database: after a restart, when one is asked for, and when a write has failed.

use std::collections::BTreeSet;

use online::{Refusal, RoomId};

use super::{ConnectionId, Failure, Hub};
use crate::database::{self, Error, Result};
use crate::room::{Knowledge, Room};

impl Hub {
    pub(super) fn resume_live_rooms(&mut self) -> Result<()> {
        for id in self.database.live_rooms()? {
            // One damaged game must not keep the others from going on.
            if let Err(error) = self.read(id, true) {
                self.output.log.push((Some(id), format!("cannot be read: {error}")));
            }
        }
        Ok(())
    }

    /// Brings a room into use. False if there is none by that id.
    pub(super) fn load(&mut self, id: RoomId) -> std::result::Result<bool, Failure> {
        if self.rooms.contains_key(&id) {
            return Ok(true);
        }
        match self.read(id, false) {
            Err(error) if database::is_damage(&error) => {
                self.output.log.push((Some(id), format!("cannot be read: {error}")));
                Err(Refusal::Storage.into())
            }
            outcome => Ok(outcome?),
        }
    }

    pub(super) fn store_rests(&mut self) -> Result<()> {
        for id in self.rested.iter().take_while(|_| self.database.has_changes()) {
            if let Some(room) = self.rooms.get_mut(id) {
                self.database.save(&mut room.record, self.now)?;
            }
        }
        Ok(())
    }

    /// A game that was interrupted rests for a moment.
    fn read(&mut self, id: RoomId, was_interrupted: bool) -> Result<bool> {
        let Some(record) = self.database.room(id)? else { return Ok(false) };
        let mut room = Room::new(record, self.now);
        if was_interrupted || room.record.turn_began.is_some() {
            room.rest(self.committed_at, self.now);
        }
        self.rested.extend(room.record.turn_began.map(|_| id));
        if let Some(before) = self.rooms.remove(&id) {
            room.opened = before.opened;
            room.visitors = before.visitors;
        }
        for visitor in &mut room.visitors {
            let player = self.connections.get(&visitor.connection).map(|connection| connection.player.id);
            let side = player.and_then(|player| room.record.side_of(player));
            if visitor.side.is_some() && side.is_none() {
                // The seat was never theirs, of which they are to be told.
                visitor.knowledge = Knowledge::Outdated;
            }
            visitor.side = side;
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
        self.cancelled.clear();
        // The log may be on the same disk.
        if !std::mem::replace(&mut self.is_failing, true) {
            self.output.log.push((None, format!("the database failed: {error}")));
        }

        let mut told: BTreeSet<ConnectionId> = asker.into_iter().collect();
        for &id in &written {
            if self.read(id, true).unwrap_or(false) {
                for visitor in self.rooms.get(&id).into_iter().flat_map(|room| &room.visitors) {
                    // One who has just come has lost nothing, and would take a refusal for a closed door.
                    if visitor.knowledge == Knowledge::Nothing {
                        told.remove(&visitor.connection);
                    } else {
                        told.insert(visitor.connection);
                    }
                }
                self.describe(id);
            } else {
                self.dismiss(id, refusal);
            }
        }
        for connection in told {
            self.send(connection, &refusal.into());
        }
    }
}
