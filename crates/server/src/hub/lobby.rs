//! The lobby, and those who follow it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use online::{Listing, Lobby, Reply, RoomId};

use super::{ConnectionId, Hub};
use crate::database::Result;
use crate::player::PlayerId;
use crate::room::Room;
use crate::uptime::Uptime;

const LONGEST_LIST: usize = 50;
const FINISHED_GAMES_SHOWN: u32 = 10;
const BETWEEN_ROUNDS: Duration = Duration::from_secs(1);
/// A crowd in the lobby is served a few at a time, so that it holds up no move.
const SERVED_AT_ONCE: usize = 8;
const BETWEEN_SERVINGS: Duration = Duration::from_millis(10);

#[derive(Default)]
pub(super) struct Followers {
    all: BTreeMap<ConnectionId, Follower>,
    /// What all are told, as of the last round.
    shared: Lobby,
    has_changed: bool,
    /// Those whom this round has yet to reach.
    waiting: Vec<ConnectionId>,
    next_round: Uptime,
    next_serving: Uptime,
}

struct Follower {
    player: PlayerId,
    /// `None` until it has been read from the database.
    mine: Option<Vec<Listing>>,
}

impl Followers {
    pub(super) fn new() -> Self {
        Self { has_changed: true, ..Self::default() }
    }

    pub(super) fn remove(&mut self, connection: ConnectionId) {
        self.all.remove(&connection);
    }

    pub(super) fn note_change(&mut self, shows_in_lobby: bool) {
        self.has_changed |= shows_in_lobby;
    }

    pub(super) fn note_new_room(&mut self, player: PlayerId) {
        for follower in self.all.values_mut().filter(|follower| follower.player == player) {
            follower.mine = None;
        }
    }

    /// The room will not be there to be asked how it stands.
    pub(super) fn note_put_away(&mut self, room: &Room, now: Uptime) {
        for follower in self.all.values_mut().filter(|follower| room.record.side_of(follower.player).is_some()) {
            for listing in follower.mine.iter_mut().flatten().filter(|listing| listing.id == room.record.room) {
                *listing = room.view(room.record.side_of(follower.player), now).into();
            }
        }
        self.has_changed |= room.record.offer.listed && room.record.result.is_none();
    }

    pub(super) fn forget(&mut self, room: RoomId) {
        for mine in self.all.values_mut().filter_map(|follower| follower.mine.as_mut()) {
            mine.retain(|listing| listing.id != room);
        }
        self.has_changed = true;
    }

    pub(super) fn deadline(&self) -> Option<Uptime> {
        if self.waiting.is_empty() {
            (self.has_changed && !self.all.is_empty()).then_some(self.next_round)
        } else {
            Some(self.next_serving)
        }
    }
}

impl Hub {
    pub(super) fn enter_lobby(&mut self, id: ConnectionId) {
        self.leave(id);
        let Some(connection) = self.connections.get(&id) else { return };
        self.followers.all.insert(id, Follower { player: connection.player.id, mine: None });
        if !self.followers.waiting.contains(&id) {
            self.followers.waiting.push(id);
        }
    }

    pub(super) fn refresh_lobbies(&mut self) {
        if self.followers.deadline().is_some_and(|deadline| deadline <= self.now)
            && let Err(error) = self.serve_followers()
        {
            self.output.log.push((None, format!("the lobby cannot be read: {error}")));
        }
    }

    fn serve_followers(&mut self) -> Result<()> {
        self.followers.next_serving = self.now + BETWEEN_SERVINGS;
        let is_round_due = self.followers.has_changed && self.followers.next_round <= self.now;
        // A round that is not over goes on, or those at its end would never be reached.
        if is_round_due && self.followers.waiting.len() <= SERVED_AT_ONCE {
            self.followers.has_changed = false;
            self.followers.next_round = self.now + BETWEEN_ROUNDS;
            self.followers.waiting = self.followers.all.keys().copied().collect();
            self.followers.shared = self.shared_lobby()?;
        }
        for _ in 0..SERVED_AT_ONCE {
            let Some(id) = self.followers.waiting.pop() else { break };
            if let Some(lobby) = self.lobby_for(id)? {
                self.send(id, &Reply::Lobby(lobby));
            }
        }
        Ok(())
    }

    fn shared_lobby(&self) -> Result<Lobby> {
        let newest = |is_wanted: fn(&Room) -> bool| {
            let mut rooms: Vec<&Room> = self.rooms.values().filter(|room| is_wanted(room)).collect();
            rooms.sort_unstable_by_key(|room| Reverse(room.record.key.map(|key| key.0)));
            rooms.into_iter().take(LONGEST_LIST).map(|room| room.view(None, self.now).into()).collect()
        };
        let mut lobby = Lobby::default();
        lobby.challenges = newest(Room::is_challenge);
        lobby.games = newest(|room| room.record.offer.listed && room.record.turn().is_some());
        lobby.ladder = self.database.ladder(LONGEST_LIST as u32)?;
        Ok(lobby)
    }

    fn lobby_for(&mut self, id: ConnectionId) -> Result<Option<Lobby>> {
        let Some(follower) = self.followers.all.get(&id) else { return Ok(None) };
        let player = follower.player;
        let mut mine = follower.mine.clone().map_or_else(|| self.stored_rooms_of(player), Ok)?;
        for listing in &mut mine {
            if let Some(room) = self.rooms.get(&listing.id) {
                *listing = room.view(room.record.side_of(player), self.now).into();
            }
        }
        let mut lobby = self.followers.shared.clone();
        for list in [&mut lobby.challenges, &mut lobby.games] {
            list.retain(|listing| mine.iter().all(|own| own.id != listing.id));
        }
        lobby.rating = self.database.standing(player)?.map(|standing| standing.rating());
        lobby.mine.clone_from(&mine);
        self.followers.all.insert(id, Follower { player, mine: Some(mine) });
        Ok(Some(lobby))
    }

    fn stored_rooms_of(&self, player: PlayerId) -> Result<Vec<Listing>> {
        let mut ids = self.database.unfinished_rooms_of(player)?;
        ids.truncate(LONGEST_LIST - FINISHED_GAMES_SHOWN as usize);
        for id in self.database.latest_rooms_of(player, FINISHED_GAMES_SHOWN)? {
            if !ids.contains(&id) {
                ids.push(id);
            }
        }
        // A damaged game is left out, and says so when its link is followed.
        let records = ids.into_iter().filter_map(|id| self.database.room(id).ok().flatten());
        let view = |room: Room| room.view(room.record.side_of(player), self.now).into();
        Ok(records.map(|record| view(Room::new(record, self.now))).collect())
    }
}
