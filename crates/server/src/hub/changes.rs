//! Stores what has happened in a room, and tells its visitors.

use std::sync::Arc;

use online::{GameResult, Refusal, Reply, RoomId};
use rules::{BySide, Side};

use super::{ConnectionId, Hub, Letter};
use crate::database::{Database, Result};
use crate::player::Sitter;
use crate::rating::rate;
use crate::room::{Change, Knowledge, Record};
use crate::uptime::Uptime;

impl Hub {
    pub(super) fn apply(&mut self, id: RoomId, change: Change) -> Result<()> {
        let Some(room) = self.rooms.get_mut(&id) else { return Ok(()) };
        match change {
            Change::Nothing | Change::Stale => {}
            Change::Resumed => self.describe(id),
            Change::Said(reply) => self.tell(id, &reply),
            Change::Moved(made) => {
                self.written.insert(id);
                self.database.add_move(&room.record, made.square, self.now)?;
                self.followers.note_change(room.record.offer.days.is_some() || room.misses_a_player());
                let has_ended = made.turn.is_none();
                self.tell(id, &Reply::Move(made));
                if has_ended {
                    self.store(id)?;
                }
            }
            Change::Changed(said) => {
                if let Some(reply) = said {
                    self.tell(id, &reply);
                }
                self.store(id)?;
            }
            Change::Rematch => {
                self.written.insert(id);
                room.begin_rematch(self.now);
                for side in Side::BOTH {
                    if let Some(Sitter::Player { id, rating, .. }) = &mut room.record.seats[side] {
                        *rating = self.database.standing(*id)?.map(|standing| standing.rating());
                    }
                }
                self.store(id)?;
            }
            Change::Cancelled => self.cancel(id)?,
        }
        self.schedule(id);
        Ok(())
    }

    /// A game that has just ended is counted in the same transaction, so that it is counted once or not at all.
    fn store(&mut self, id: RoomId) -> Result<()> {
        let Some(record) = self.rooms.get_mut(&id).map(|room| &mut room.record) else { return Ok(()) };
        self.written.insert(id);
        if let Some(mut result) = record.conclude() {
            result.rating_change = update_ratings(&self.database, record, result.winner, self.now)?;
            record.result = Some(result);
            self.output.log.push((Some(id), result_line(record, result)));
        }
        self.database.save(record, self.now)?;
        self.followers.note_change(true);
        self.describe(id);
        Ok(())
    }

    /// Its visitors are told once that has been committed.
    pub(super) fn cancel(&mut self, id: RoomId) -> Result<()> {
        self.written.insert(id);
        self.cancelled.insert(id);
        self.database.delete(id)
    }

    /// Takes a room out of use, and tells its visitors why.
    pub(super) fn dismiss(&mut self, id: RoomId, why: Refusal) {
        self.deadlines.set(id, None);
        self.followers.forget(id);
        if let Some((_, hosted)) = &mut self.host {
            hosted.take_if(|hosted| *hosted == id);
        }
        for visitor in self.rooms.remove(&id).map(|room| room.visitors).unwrap_or_default() {
            self.connections.entry(visitor.connection).and_modify(|connection| connection.room = None);
            self.send(visitor.connection, &why.into());
        }
    }

    fn tell(&mut self, id: RoomId, reply: &Reply) {
        let json: Arc<str> = reply.to_json().into();
        let visitors = self.rooms.get(&id).into_iter().flat_map(|room| &room.visitors);
        for visitor in visitors.filter(|visitor| visitor.knowledge != Knowledge::Nothing) {
            self.output.letters.push(Letter { to: visitor.connection, json: json.clone(), about: Some(id) });
        }
    }

    /// At the next commit, and once, however much has changed by then.
    pub(super) fn describe(&mut self, id: RoomId) {
        self.mark_outdated(id, |_| true);
    }

    pub(super) fn describe_to(&mut self, id: RoomId, connection: ConnectionId) {
        self.mark_outdated(id, |visitor| visitor == connection);
    }

    fn mark_outdated(&mut self, id: RoomId, is_meant: impl Fn(ConnectionId) -> bool) {
        for visitor in self.rooms.get_mut(&id).into_iter().flat_map(|room| &mut room.visitors) {
            if visitor.knowledge == Knowledge::Current && is_meant(visitor.connection) {
                visitor.knowledge = Knowledge::Outdated;
            }
        }
        self.undescribed.insert(id);
    }

    pub(super) fn describe_rooms(&mut self) {
        for id in std::mem::take(&mut self.undescribed) {
            let Some(room) = self.rooms.get_mut(&id) else { continue };
            for you in [Some(Side::Black), Some(Side::White), None] {
                let due = room.visitors.iter().filter(|it| it.side == you && it.knowledge != Knowledge::Current);
                let mut json: Option<Arc<str>> = None;
                for visitor in due {
                    let json =
                        json.get_or_insert_with(|| Reply::Room(room.view(you, self.now).into()).to_json().into());
                    self.output.letters.push(Letter { to: visitor.connection, json: json.clone(), about: None });
                }
            }
            for visitor in &mut room.visitors {
                visitor.knowledge = Knowledge::Current;
            }
        }
    }
}

/// The points that each side has gained, if the game is rated.
fn update_ratings(
    database: &Database,
    record: &Record,
    winner: Option<Side>,
    now: Uptime,
) -> Result<Option<BySide<i32>>> {
    let Some(players) = record.rated_players() else { return Ok(None) };
    let standing = |side| database.standing(players[side]).map(Option::unwrap_or_default);
    let before = BySide { black: standing(Side::Black)?, white: standing(Side::White)? };
    let after = rate(before, winner, now);
    for side in Side::BOTH {
        database.set_standing(players[side], record.seats[side].as_ref().and_then(Sitter::name), &after[side])?;
    }
    Ok(Some(BySide::from_fn(|side| after[side].rating().points - before[side].rating().points)))
}

/// Names are quoted and escaped, so that none can pass for a line of the log.
fn result_line(record: &Record, result: GameResult) -> String {
    let [black, white] = Side::BOTH.map(|side| match (record.level(side), &record.seats[side]) {
        (Some(level), _) => level.to_string(),
        (_, sitter) => format!("{:?}", sitter.as_ref().and_then(Sitter::name).map_or("", |name| name.as_str())),
    });
    let verdict = result.winner.map_or("drawn".to_owned(), |winner| format!("won by {winner}"));
    format!("{black} against {white}: {verdict} after {} moves", record.ply())
}
