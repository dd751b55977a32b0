//! Every room and connection, and the database. Inputs go in, and after each commit the answers come out.

mod changes;
mod entering;
mod lobby;
mod recovery;
#[cfg(test)]
mod tests;
mod upkeep;

use std::collections::{BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::Arc;

use online::{Refusal, Reply, Request, RoomId};
use rules::Side;

use crate::Limits;
use crate::computer::{Answer, Question};
use crate::database::{self, Database};
use crate::player::{Player, PlayerId};
use crate::room::{Change, Room};
use crate::uptime::Uptime;

use lobby::Followers;
use upkeep::Deadlines;

pub(crate) struct Hub {
    database: Database,
    limits: Limits,
    /// In a game that hosts: its player, and the room that guests are led to.
    host: Option<(PlayerId, Option<RoomId>)>,
    /// Those in use. The others are read from the database when they are asked for.
    rooms: HashMap<RoomId, Room>,
    connections: HashMap<ConnectionId, Connection>,
    followers: Followers,
    deadlines: Deadlines,
    /// The rooms that the open transaction has changed.
    written: BTreeSet<RoomId>,
    /// Those of them that it has deleted. They take no more requests.
    cancelled: BTreeSet<RoomId>,
    /// The rooms whose rest is not yet on disk. It goes with the next commit, whose time would else be charged for it.
    rested: BTreeSet<RoomId>,
    /// Whether the last commit has failed.
    is_failing: bool,
    /// The rooms with a visitor who is to be told all of it.
    undescribed: BTreeSet<RoomId>,
    output: Output,
    committed_at: Uptime,
    now: Uptime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ConnectionId(pub(crate) u64);

struct Connection {
    player: Player,
    address: IpAddr,
    room: Option<RoomId>,
    is_looking: bool,
}

#[derive(Debug)]
pub(crate) enum Input {
    Greeted(ConnectionId, Player, IpAddr),
    Request(ConnectionId, Request),
    Gone(ConnectionId),
    Computer(Box<Answer>),
}

#[derive(Default)]
pub(crate) struct Output {
    pub(crate) letters: Vec<Letter>,
    pub(crate) questions: Vec<Question>,
    pub(crate) log: Vec<(Option<RoomId>, String)>,
}

pub(crate) struct Letter {
    pub(crate) to: ConnectionId,
    pub(crate) json: Arc<str>,
    /// It is withheld if what has happened there cannot be stored.
    about: Option<RoomId>,
}

/// Why an input has had no effect.
enum Failure {
    Refused(Reply),
    Database(database::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<database::Error> for Failure {
    fn from(error: database::Error) -> Self {
        Self::Database(error)
    }
}

impl Hub {
    /// Goes on with every game in the database.
    pub(crate) fn new(database: Database, limits: Limits, host: Option<PlayerId>) -> database::Result<Self> {
        let now = database.uptime()?;
        let host = host.map(|host| database.latest_room().map(|room| (host, room))).transpose()?;
        let mut hub = Self {
            database,
            limits,
            host,
            rooms: HashMap::new(),
            connections: HashMap::new(),
            followers: Followers::new(),
            deadlines: Deadlines::new(now),
            written: BTreeSet::new(),
            cancelled: BTreeSet::new(),
            rested: BTreeSet::new(),
            is_failing: false,
            undescribed: BTreeSet::new(),
            output: Output::default(),
            committed_at: now,
            now,
        };
        hub.resume_live_rooms()?;
        Ok(hub)
    }

    /// The last time that it was told.
    pub(crate) fn now(&self) -> Uptime {
        self.now
    }

    pub(crate) fn take(&mut self, input: Input, now: Uptime) {
        self.now = now;
        let (asker, outcome) = match input {
            Input::Greeted(id, player, address) => {
                self.connections.insert(id, Connection { player, address, room: None, is_looking: true });
                let room = self.host.and_then(|(_, room)| room);
                return self.send(id, &Reply::Welcome { version: online::VERSION, room });
            }
            Input::Gone(id) => {
                self.leave(id);
                self.connections.remove(&id);
                return;
            }
            Input::Request(id, request) => (Some(id), self.serve(id, request)),
            Input::Computer(answer) => (None, self.hear_computer(&answer).map_err(Failure::from)),
        };
        match (outcome, asker) {
            (Err(Failure::Refused(refusal)), Some(asker)) => self.send(asker, &refusal),
            (Err(Failure::Database(error)), _) => self.recover(&error, asker),
            _ => {}
        }
    }

    /// Does what is due, stores all that has changed, and gives what may now be said.
    pub(crate) fn commit(&mut self, now: Uptime) -> Output {
        self.now = now;
        match self.keep_up().and_then(|()| self.store_rests()).and_then(|()| self.database.commit(now)) {
            Ok(true) => self.note_commit(),
            Ok(false) => {}
            Err(error) => self.recover(&error, None),
        }
        self.written.clear();
        self.describe_rooms();
        self.refresh_lobbies();
        std::mem::take(&mut self.output)
    }

    fn note_commit(&mut self) {
        self.committed_at = self.now;
        self.rested.clear();
        for id in std::mem::take(&mut self.cancelled) {
            self.dismiss(id, Refusal::NoSuchRoom);
        }
        if std::mem::take(&mut self.is_failing) {
            self.output.log.push((None, "the database works again".to_owned()));
        }
    }

    /// When [`commit`](Self::commit) is next wanted, if no input comes.
    pub(crate) fn deadline(&self) -> Uptime {
        let deadline = self.deadlines.next();
        self.followers.deadline().map_or(deadline, |refresh| refresh.min(deadline))
    }

    fn serve(&mut self, id: ConnectionId, request: Request) -> Result<(), Failure> {
        let now = self.now;
        match request {
            Request::Lobby => {
                self.enter_lobby(id);
                Ok(())
            }
            Request::Open { nonce, offer } => self.open(id, nonce, offer),
            Request::Join { room, watch } => self.join(id, room, watch),
            Request::Attention { looking } => {
                self.note_attention(id, looking);
                Ok(())
            }
            Request::Move { epoch, ply, square, thought_ms } => {
                self.ask_room(id, |room, side| room.play(side, (epoch, ply, square), thought_ms.map(Into::into), now))
            }
            Request::Act { epoch, action } => {
                self.check_computer_is_free(id, action)?;
                self.ask_room(id, |room, side| room.act(side, epoch, action, now))
            }
            _ => Ok(()),
        }
    }

    /// Puts a seated player's request to their room.
    fn ask_room(
        &mut self,
        id: ConnectionId,
        ask: impl FnOnce(&mut Room, Side) -> Result<Change, Refusal>,
    ) -> Result<(), Failure> {
        let room = self.connections.get(&id).and_then(|connection| self.rooms.get_mut(&connection.room?));
        let room = room.ok_or(Refusal::NotSeated)?;
        let side = room.visitor(id).and_then(|visitor| visitor.side).ok_or(Refusal::NotSeated)?;
        let room_id = room.record.room;
        if self.cancelled.contains(&room_id) {
            return Ok(());
        }
        match ask(room, side)? {
            Change::Stale => self.describe_to(room_id, id),
            change => self.apply(room_id, change)?,
        }
        Ok(())
    }

    fn hear_computer(&mut self, answer: &Answer) -> database::Result<()> {
        let Some(room) = self.rooms.get_mut(&answer.question.room) else { return Ok(()) };
        let change = room.hear_computer(answer, self.now);
        self.apply(answer.question.room, change)
    }

    fn send(&mut self, to: ConnectionId, reply: &Reply) {
        self.output.letters.push(Letter { to, json: reply.to_json().into(), about: None });
    }
}
