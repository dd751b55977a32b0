//! One player's side of the protocol, without I/O.

use referee::Moment;
use rules::{Side, Square};

use crate::{
    Action, Emote, FollowedRoom, Lobby, Nonce, Offer, Proposal, Refusal, Reply, Request, RoomId, RoomView, SocketEvent,
    Trouble,
};

/// Where a client wants to be. It goes back there on each new connection.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Destination {
    /// The lobby of a club, or the only room of a game that hosts.
    Lobby,
    /// A room of the player's own, which is opened if need be.
    NewRoom(Nonce, Offer),
    /// The player's seat in a room, or the free one, or else a place to watch.
    Seat(RoomId),
    /// A place to watch.
    Watch(RoomId),
}

/// What a player should be told once. All else is in the client's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// A side has said something.
    Emote(Side, Emote),
    /// A side has said no.
    Declined(Side, Proposal),
    /// A move or an action has changed nothing.
    Refused(Refusal),
}

/// Takes a socket's events and a player's wishes, and gives requests to send.
#[derive(Clone, Debug)]
pub struct Client {
    destination: Destination,
    progress: Progress,
    trouble: Option<Trouble>,
    room: Option<FollowedRoom>,
    lobby: Option<Lobby>,
    /// The last action, until the room shows its outcome. It is sent again on a new connection.
    unanswered: Option<Request>,
    is_looking: bool,
    requests: Vec<Request>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Progress {
    Unconnected,
    Entering,
    Arrived,
    TurnedAway,
}

/// What is known.
impl Client {
    /// Not yet connected.
    pub fn new(destination: Destination) -> Self {
        Self {
            destination,
            progress: Progress::Unconnected,
            trouble: None,
            room: None,
            lobby: None,
            unanswered: None,
            is_looking: true,
            requests: Vec::new(),
        }
    }

    /// Where it wants to be.
    pub fn destination(&self) -> &Destination {
        &self.destination
    }

    /// Whether it is connected and at its destination, so that what it knows is current.
    pub fn has_arrived(&self) -> bool {
        self.progress == Progress::Arrived
    }

    /// Whether the server has said no for good. Its socket should be closed then.
    pub fn is_turned_away(&self) -> bool {
        self.progress == Progress::TurnedAway
    }

    /// What last kept it from its destination, until it arrives.
    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// As it was last heard of.
    pub fn room(&self) -> Option<&FollowedRoom> {
        self.room.as_ref()
    }

    /// As it was last heard of.
    pub fn lobby(&self) -> Option<&Lobby> {
        self.lobby.as_ref()
    }

    /// What is to be sent now, in order.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}

/// What the player does. A move or an action that is made while the connection is down is sent when it is back.
impl Client {
    /// Makes a move. False if it is not the player's turn, or the move is illegal.
    pub fn play(&mut self, square: Square, now: Moment) -> bool {
        let request = self.room.as_mut().and_then(|room| room.play(square, now));
        let is_played = request.is_some();
        self.requests.extend(request.filter(|_| self.progress == Progress::Arrived));
        is_played
    }

    /// Does anything else that a seated player can.
    pub fn act(&mut self, action: Action) {
        let Some(room) = &self.room else { return };
        let request = Request::Act { epoch: room.view().epoch, action };
        if !matches!(action, Action::Emote(_)) {
            self.unanswered = Some(request.clone());
        }
        if self.has_arrived() {
            self.requests.push(request);
        }
    }

    /// Tells the room whether the board is in sight.
    pub fn set_looking(&mut self, looking: bool) {
        if std::mem::replace(&mut self.is_looking, looking) != looking && self.is_connected() {
            self.requests.push(Request::Attention { looking });
        }
    }
}

/// What the socket says.
impl Client {
    /// Takes in an event that happened at `now`.
    pub fn hear(&mut self, event: SocketEvent, now: Moment) -> Option<News> {
        match event {
            _ if self.is_turned_away() => {}
            SocketEvent::Opened => {
                self.requests.clear();
                self.requests.extend((!self.is_looking).then_some(Request::Attention { looking: false }));
                self.enter();
            }
            SocketEvent::Lost(Trouble::Garbled) => self.give_up(Trouble::Garbled),
            SocketEvent::Lost(trouble) => {
                self.progress = Progress::Unconnected;
                self.trouble = Some(trouble);
            }
            SocketEvent::Heard(reply) => return self.read(reply, now),
        }
        None
    }

    fn read(&mut self, reply: Reply, now: Moment) -> Option<News> {
        match reply {
            Reply::Welcome { room: Some(room), .. } if self.destination == Destination::Lobby => {
                self.destination = Destination::Seat(room);
                self.enter();
            }
            Reply::Lobby(lobby) if self.destination == Destination::Lobby => {
                self.lobby = Some(lobby);
                self.arrive();
            }
            Reply::Room(view) => self.read_room(*view, now),
            Reply::Move(made) if self.has_arrived() => {
                let is_out_of_step = self.room.as_mut().is_some_and(|room| room.follow(&made, now).is_none());
                if is_out_of_step {
                    self.enter();
                }
            }
            Reply::Emote { by, emote } => return Some(News::Emote(by, emote)),
            Reply::Declined { by, proposal } => {
                let declined = Action::Propose(proposal);
                self.unanswered.take_if(|it| matches!(it, Request::Act { action, .. } if *action == declined));
                return Some(News::Declined(by, proposal));
            }
            Reply::Refused { reason, .. } => return self.read_refusal(reason),
            _ => {}
        }
        None
    }

    fn read_room(&mut self, view: RoomView, now: Moment) {
        match &self.destination {
            Destination::Seat(id) | Destination::Watch(id) if *id == view.id => {}
            Destination::NewRoom(..) if view.you.is_some() => self.destination = Destination::Seat(view.id),
            _ => return,
        }
        let Some(room) = FollowedRoom::new(view, self.room.as_ref(), now) else {
            return self.give_up(Trouble::Garbled);
        };
        if self.has_arrived() {
            self.unanswered.take_if(|request| !is_plainly_still_due(request, room.view()));
        } else {
            self.requests.extend(room.unconfirmed_moves().chain(self.unanswered.clone()));
        }
        self.room = Some(room);
        self.arrive();
    }

    fn read_refusal(&mut self, reason: Refusal) -> Option<News> {
        // The server hangs up after these, and a player in the middle of a game has a place there soon.
        let is_passing = reason == Refusal::TooFast || (reason == Refusal::ServerFull && self.room.is_some());
        let bars_the_way = self.progress == Progress::Entering && !is_passing;
        if reason.is_final() || reason == Refusal::NoSuchRoom || bars_the_way {
            self.give_up(Trouble::Refused(reason));
            return None;
        }
        if !is_passing {
            self.unanswered = None;
            self.room.iter_mut().for_each(FollowedRoom::drop_unconfirmed);
        }
        Some(News::Refused(reason))
    }

    fn is_connected(&self) -> bool {
        matches!(self.progress, Progress::Entering | Progress::Arrived)
    }

    fn enter(&mut self) {
        self.progress = Progress::Entering;
        self.requests.push(match self.destination.clone() {
            Destination::Lobby => Request::Lobby,
            Destination::NewRoom(nonce, offer) => Request::Open { nonce, offer },
            Destination::Seat(room) => Request::Join { room, watch: false },
            Destination::Watch(room) => Request::Join { room, watch: true },
        });
    }

    fn arrive(&mut self) {
        self.progress = Progress::Arrived;
        self.trouble = None;
    }

    fn give_up(&mut self, trouble: Trouble) {
        self.progress = Progress::TurnedAway;
        self.trouble = Some(trouble);
        self.requests.clear();
    }
}

/// Whether this description of the room is from before the action had arrived.
fn is_plainly_still_due(request: &Request, view: &RoomView) -> bool {
    let (&Request::Act { epoch, action }, Some(you)) = (request, view.you) else { return false };
    epoch == view.epoch
        && match action {
            Action::Resign => view.turn.is_some(),
            Action::Propose(Proposal::Rematch) => view.result.is_some() && view.proposals[you].is_none(),
            Action::Accept(proposal) | Action::Decline(proposal) => view.proposals[!you] == Some(proposal),
            _ => false,
        }
}
