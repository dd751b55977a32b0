//! Opening, joining and leaving rooms, and the limits on each.

use std::net::IpAddr;
use std::sync::Arc;

use online::{Action, Name, Nonce, Offer, Refusal, Reply, RoomId};
use rules::Side;

use super::{ConnectionId, Failure, Hub, Letter};
use crate::player::{Player, Sitter};
use crate::room::{Change, Knowledge, Record, Room, Visitor};

/// A phone, a laptop, and the connections that each has lost and the server has yet to miss.
const MOST_CONNECTIONS_TO_A_SEAT: usize = 20;

impl Hub {
    pub(super) fn open(&mut self, id: ConnectionId, nonce: Nonce, offer: Offer) -> Result<(), Failure> {
        let Some(connection) = self.connections.get(&id) else { return Ok(()) };
        let (player, address) = (connection.player.clone(), connection.address);
        let room_id = player.room_id(nonce);
        if !self.load(room_id)? {
            self.check_room_to_open(&player, address, &offer)?;
            let mut room = Room::new(Record::new(room_id, offer), self.now);
            room.seat(room.record.offer.openers_side(), self.sitter(&player)?, self.now);
            room.opened = Some((address, self.now));
            self.rooms.insert(room_id, room);
            self.apply(room_id, Change::Changed(None))?;
            self.followers.note_new_room(player.id);
        }
        self.join(id, room_id, false)
    }

    pub(super) fn join(&mut self, id: ConnectionId, room_id: RoomId, watch: bool) -> Result<(), Failure> {
        let Some(connection) = self.connections.get(&id) else { return Ok(()) };
        let (player, is_looking) = (connection.player.clone(), connection.is_looking);
        self.leave(id);
        self.load(room_id)?;
        let side = self.take_seat(room_id, &player, watch)?;
        let room = self.rooms.get_mut(&room_id).ok_or(Refusal::NoSuchRoom)?;
        if room.crowd(side) >= side.map_or(self.limits.watchers, |_| MOST_CONNECTIONS_TO_A_SEAT) {
            return Err(Refusal::RoomFull.into());
        }
        room.visitors.push(Visitor { connection: id, side, is_looking, knowledge: Knowledge::Nothing });
        self.followers.note_change(side.is_some() && room.record.offer.listed);
        self.connections.entry(id).and_modify(|connection| connection.room = Some(room_id));
        if self.host.is_some_and(|(host, hosted)| host == player.id && hosted != Some(room_id)) {
            self.host = Some((player.id, Some(room_id)));
            self.lead_guests_to(room_id);
        }
        self.describe(room_id);
        // Last, so that the player is in the room even if this cannot be stored.
        side.map_or(Ok(()), |side| self.rename(room_id, side, player.name))
    }

    /// Those who came before the host's room was open are welcomed again.
    fn lead_guests_to(&mut self, room: RoomId) {
        let json: Arc<str> = Reply::Welcome { version: online::VERSION, room: Some(room) }.to_json().into();
        for (&to, _) in self.connections.iter().filter(|(_, connection)| connection.room.is_none()) {
            self.output.letters.push(Letter { to, json: json.clone(), about: Some(room) });
        }
    }

    fn rename(&mut self, room_id: RoomId, side: Side, new_name: Option<Name>) -> Result<(), Failure> {
        if let Some(record) = self.rooms.get_mut(&room_id).map(|room| &mut room.record)
            && record.result.is_none()
            && let Some(Sitter::Player { name, .. }) = &mut record.seats[side]
            && *name != new_name
        {
            *name = new_name;
            self.apply(room_id, Change::Changed(None))?;
        }
        Ok(())
    }

    /// Leaves a room or the lobby.
    pub(super) fn leave(&mut self, id: ConnectionId) {
        self.followers.remove(id);
        let Some(room_id) = self.connections.get_mut(&id).and_then(|connection| connection.room.take()) else { return };
        if let Some(room) = self.rooms.get_mut(&room_id) {
            self.followers.note_change(room.record.offer.listed && room.record.result.is_none());
            room.leave(id, self.now);
            self.describe(room_id);
        }
    }

    pub(super) fn note_attention(&mut self, id: ConnectionId, is_looking: bool) {
        let Some(connection) = self.connections.get_mut(&id).filter(|it| it.is_looking != is_looking) else { return };
        connection.is_looking = is_looking;
        let Some(room_id) = connection.room else { return };
        let Some(visitor) = self.rooms.get_mut(&room_id).and_then(|room| room.visitor(id)) else { return };
        visitor.is_looking = is_looking;
        if visitor.side.is_some() {
            self.describe(room_id);
        }
    }

    /// The player's side: their own, or the free one, which they are given.
    fn take_seat(&mut self, room_id: RoomId, player: &Player, watch: bool) -> Result<Option<Side>, Failure> {
        let room = self.rooms.get(&room_id).filter(|_| !self.cancelled.contains(&room_id));
        let record = &room.ok_or(Refusal::NoSuchRoom)?.record;
        let own = record.side_of(player.id);
        let Some(side) = record.free_seat().filter(|_| own.is_none() && !watch) else { return Ok(own) };
        self.check_unfinished_games(player)?;
        self.followers.note_new_room(player.id);
        let sitter = self.sitter(player)?;
        self.rooms.get_mut(&room_id).ok_or(Refusal::NoSuchRoom)?.seat(side, sitter, self.now);
        self.apply(room_id, Change::Changed(None))?;
        Ok(Some(side))
    }

    fn sitter(&self, player: &Player) -> Result<Sitter, Failure> {
        let rating = self.database.standing(player.id)?.map(|standing| standing.rating());
        Ok(Sitter::Player { id: player.id, name: player.name.clone(), rating })
    }

    fn check_room_to_open(&self, player: &Player, address: IpAddr, offer: &Offer) -> Result<(), Failure> {
        let is_theirs = |room: &&Room| room.opened.is_some_and(|(opener, _)| opener == address);
        let refusal = if self.host.is_some_and(|(host, _)| host != player.id) {
            Refusal::HostOnly
        } else if let Some(fault) = offer.fault() {
            return Err(Failure::Refused(Refusal::BadOffer.because(fault)));
        } else if self.rooms.len() >= self.limits.rooms {
            Refusal::ServerFull
        } else if !address.is_loopback()
            && self.rooms.values().filter(is_theirs).count() >= self.limits.rooms_from_one_address
        {
            Refusal::TooManyRooms
        } else {
            return self.check_unfinished_games(player);
        };
        Err(refusal.into())
    }

    /// A game that hosts has no lobby in which to clear old games away.
    fn check_unfinished_games(&self, player: &Player) -> Result<(), Failure> {
        if self.host.is_none() && self.database.unfinished_rooms_of(player.id)?.len() >= self.limits.rooms_of_one_player
        {
            return Err(Refusal::TooManyRooms.into());
        }
        Ok(())
    }

    pub(super) fn check_computer_is_free(&self, id: ConnectionId, action: Action) -> Result<(), Refusal> {
        let is_busy_in =
            |room: &&Room| room.record.has_computer() && room.record.result.is_none() && !room.visitors.is_empty();
        let room = self.connections.get(&id).and_then(|connection| self.rooms.get(&connection.room?));
        if room.is_some_and(|room| room.would_engage_computer(action))
            && self.rooms.values().filter(is_busy_in).count() >= self.limits.computer_games
        {
            return Err(Refusal::ComputerBusy);
        }
        Ok(())
    }
}
