//! A hub, its clients, the lines between them and a clock, all under a test's control.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use online::{
    Action, Client, Destination, FollowedRoom, GameResult, Lobby, News, Offer, Presence, Refusal, Reply, Request,
    RoomId, RoomView, SocketEvent, Token, Trouble,
};
use referee::{Moment, TimeControl};
use rules::{BoardSize, BySide, Side, Square};

use crate::Limits;
use crate::computer::{Answer, Question};
use crate::database::Database;
use crate::hub::{ConnectionId, Hub, Input};
use crate::player::Player;
use crate::uptime::Uptime;

/// How long the server takes to miss a connection that has gone silent.
pub(super) const MISSED_AFTER: Duration = Duration::from_secs(9);

pub(super) fn secs(count: u64) -> Duration {
    Duration::from_secs(count)
}

pub(super) fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

pub(super) fn offer(change: impl FnOnce(&mut Offer)) -> Offer {
    let mut offer = Offer::default();
    change(&mut offer);
    offer
}

pub(super) fn timed(seconds: u64, increment: u64) -> Offer {
    offer(|it| it.clocks = Some(BySide::from_fn(|_| TimeControl::new(secs(seconds), secs(increment)))))
}

pub(super) fn small_and_rated() -> Offer {
    offer(|it| (it.rules.size, it.rated) = (BoardSize::new(4).unwrap(), true))
}

/// One client of the [`World`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Who(usize);

struct Peer {
    player: Player,
    address: IpAddr,
    client: Client,
    connection: Option<ConnectionId>,
    /// Each way.
    lag: Duration,
    /// When its last request arrives, which no later one overtakes.
    last_arrival: Duration,
    inbound: VecDeque<(Duration, Reply)>,
    news: Vec<News>,
}

pub(super) struct World {
    pub(super) hub: Hub,
    pub(super) log: Vec<String>,
    pub(super) questions: Vec<Question>,
    /// Whether commits succeed. Unlike a database that is not writable, a full disk takes every write until then.
    pub(super) has_disk_room: bool,
    /// Whether each request arrives twice.
    pub(super) repeats: bool,
    now: Duration,
    /// The hub's time is behind by all that it has been down.
    downtime: Duration,
    peers: Vec<Peer>,
    on_the_way: Vec<(Duration, Input)>,
    serial: u32,
}

/// The server and time.
impl World {
    pub(super) fn new() -> Self {
        Self::with_limits(|_| {})
    }

    pub(super) fn with_limits(change: impl FnOnce(&mut Limits)) -> Self {
        let mut limits = Limits::default();
        change(&mut limits);
        Self {
            hub: Hub::new(Database::open(None).unwrap(), limits, None).unwrap(),
            log: Vec::new(),
            questions: Vec::new(),
            has_disk_room: true,
            repeats: false,
            now: Duration::ZERO,
            downtime: Duration::ZERO,
            peers: Vec::new(),
            on_the_way: Vec::new(),
            serial: 0,
        }
    }

    pub(super) fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        loop {
            self.settle();
            if self.now == end {
                return;
            }
            let replies = self.peers.iter().filter_map(|peer| peer.inbound.front().map(|(at, _)| *at));
            let arrivals = self.on_the_way.iter().map(|(at, _)| *at).chain(replies);
            let next = arrivals.fold(end.min(self.hub.deadline().0 + self.downtime), Duration::min);
            assert!(next > self.now, "the hub would spin");
            self.now = next;
        }
    }

    /// Delivers all that is due now, and all that follows from it.
    pub(super) fn settle(&mut self) {
        loop {
            self.take_what_is_due();
            self.commit();
            let now = self.now;
            let mut has_delivered = false;
            for peer in &mut self.peers {
                while let Some((_, reply)) = peer.inbound.pop_front_if(|(at, _)| *at <= now) {
                    peer.news.extend(peer.client.hear(SocketEvent::Heard(reply), Moment::after(now)));
                    has_delivered = true;
                }
            }
            if !has_delivered && self.hub.deadline() > self.uptime() {
                return;
            }
        }
    }

    /// The hub acts on it, and does not yet commit.
    pub(super) fn take_what_is_due(&mut self) {
        for who in (0..self.peers.len()).map(Who) {
            for request in self.client(who).take_requests() {
                self.post(who, request);
            }
        }
        let (now, uptime) = (self.now, self.uptime());
        for (_, input) in self.on_the_way.extract_if(.., |(at, _)| *at <= now) {
            self.hub.take(input, uptime);
        }
    }

    fn commit(&mut self) {
        self.hub.database.set_committable(self.has_disk_room);
        let output = self.hub.commit(self.uptime());
        self.log.extend(output.log.into_iter().map(|(_, line)| line));
        self.questions.extend(output.questions);
        for letter in output.letters {
            if let Some(peer) = self.peers.iter_mut().find(|peer| peer.connection == Some(letter.to)) {
                peer.inbound.push_back((self.now + peer.lag, serde_json::from_str(&letter.json).unwrap()));
            }
        }
    }

    /// Kills the server, and starts it again after a while. Nobody is connected then.
    pub(super) fn crash(&mut self, down_for: Duration) {
        (0..self.peers.len()).for_each(|index| self.lose_line(Who(index), Duration::ZERO));
        self.on_the_way.clear();
        self.questions.clear();
        let database = std::mem::replace(&mut self.hub.database, Database::open(None).unwrap());
        database.roll_back();
        self.hub = Hub::new(database, self.hub.limits, None).unwrap();
        self.now += down_for;
        self.downtime = self.now - self.hub.now().0;
    }

    /// The same, and everybody connects again.
    pub(super) fn restart(&mut self, down_for: Duration) {
        self.crash(down_for);
        (0..self.peers.len()).for_each(|index| self.connect(Who(index)));
    }

    /// The computer plays the first legal move in each game that waits for it.
    pub(super) fn let_computer_answer(&mut self, thought: Duration) {
        for question in std::mem::take(&mut self.questions) {
            let square = question.position.legal_moves().iter().next().unwrap();
            self.on_the_way.push((self.now, Input::Computer(Box::new(Answer { question, square, thought }))));
        }
        self.settle();
    }

    fn uptime(&self) -> Uptime {
        Uptime(self.now - self.downtime)
    }

    pub(super) fn moment(&self) -> Moment {
        Moment::after(self.now)
    }
}

/// Clients and their lines.
impl World {
    /// The same name is the same player, on another device. All share one address.
    pub(super) fn enter(&mut self, name: &str, destination: Destination) -> Who {
        self.enter_as(name, name, destination)
    }

    pub(super) fn enter_as(&mut self, secret: &str, name: &str, destination: Destination) -> Who {
        let token = Token::try_from(format!("{secret:0<32}")).unwrap();
        self.peers.push(Peer {
            player: Player::new(&token, Some(name.parse().unwrap())),
            address: Ipv4Addr::new(192, 0, 2, 1).into(),
            client: Client::new(destination),
            connection: None,
            lag: Duration::ZERO,
            last_arrival: Duration::ZERO,
            inbound: VecDeque::new(),
            news: Vec::new(),
        });
        let who = Who(self.peers.len() - 1);
        self.connect(who);
        who
    }

    pub(super) fn open(&mut self, name: &str, offer: Offer) -> Who {
        self.serial += 1;
        self.enter(name, Destination::NewRoom(self.serial.into(), offer))
    }

    pub(super) fn join(&mut self, name: &str, other: Who) -> Who {
        self.enter(name, Destination::Seat(self.room_id(other)))
    }

    /// Ann opens a room, and Bob joins her.
    pub(super) fn game(&mut self, offer: Offer) -> (Who, Who) {
        let ann = self.open("Ann", offer);
        (ann, self.join("Bob", ann))
    }

    pub(super) fn connect(&mut self, who: Who) {
        self.dial(who);
        self.settle();
    }

    /// Connects, in the same batch as whatever happens next.
    pub(super) fn dial(&mut self, who: Who) {
        assert!(!self.is_connected(who));
        self.serial += 1;
        let (id, now, peer) = (ConnectionId(self.serial.into()), self.now, &mut self.peers[who.0]);
        peer.connection = Some(id);
        self.on_the_way.push((now, Input::Greeted(id, peer.player.clone(), peer.address)));
        peer.client.hear(SocketEvent::Opened, Moment::after(now));
    }

    pub(super) fn is_connected(&self, who: Who) -> bool {
        self.peers[who.0].connection.is_some()
    }

    /// Both ends know at once. What was on its way is lost.
    pub(super) fn cut(&mut self, who: Who) {
        let id = self.peers[who.0].connection;
        self.on_the_way.retain(|(_, input)| !matches!(input, Input::Request(from, _) if Some(*from) == id));
        self.lose_line(who, Duration::ZERO);
        self.settle();
    }

    /// Only the client knows. What it had sent still arrives, perhaps after it has connected again.
    pub(super) fn fall_silent(&mut self, who: Who) {
        self.lose_line(who, MISSED_AFTER);
    }

    fn lose_line(&mut self, who: Who, missed_after: Duration) {
        let (now, peer) = (self.now, &mut self.peers[who.0]);
        self.on_the_way.extend(peer.connection.take().map(|id| (now + missed_after, Input::Gone(id))));
        peer.inbound.clear();
        peer.last_arrival = now;
        peer.client.hear(SocketEvent::Lost(Trouble::Cut), Moment::after(now));
    }

    /// The page forgets all but its token and its link.
    pub(super) fn reload(&mut self, who: Who) {
        self.cut(who);
        *self.client(who) = Client::new(self.client(who).destination().clone());
        self.connect(who);
    }

    pub(super) fn set_lag(&mut self, who: Who, lag: Duration) {
        self.peers[who.0].lag = lag;
    }

    /// Past the client, which would not send such a thing.
    pub(super) fn send(&mut self, who: Who, request: Request) {
        self.post(who, request);
        self.settle();
    }

    fn post(&mut self, who: Who, request: Request) {
        let peer = &mut self.peers[who.0];
        let Some(id) = peer.connection else { return };
        peer.last_arrival = peer.last_arrival.max(self.now + peer.lag);
        for _ in 0..=u8::from(self.repeats) {
            self.on_the_way.push((peer.last_arrival, Input::Request(id, request.clone())));
        }
    }

    pub(super) fn client(&mut self, who: Who) -> &mut Client {
        &mut self.peers[who.0].client
    }
}

/// What players do and see.
impl World {
    pub(super) fn play(&mut self, who: Who, square: &str) {
        self.begin_move(who, square.parse().unwrap());
        self.settle();
    }

    /// It is sent with whatever happens next.
    pub(super) fn begin_move(&mut self, who: Who, square: Square) {
        let now = self.moment();
        assert!(self.client(who).play(square, now), "{square} cannot be played");
    }

    /// The side on turn plays its first legal move, until the game ends.
    pub(super) fn play_out(&mut self, one: Who, other: Who) -> GameResult {
        while let Some(who) = [one, other].into_iter().find(|&who| self.room(who).is_own_turn()) {
            self.play(who, &self.view(who).legal.iter().next().unwrap().to_string());
        }
        self.view(one).result.unwrap()
    }

    pub(super) fn act(&mut self, who: Who, action: Action) {
        self.client(who).act(action);
        self.settle();
    }

    pub(super) fn room(&self, who: Who) -> &FollowedRoom {
        self.peers[who.0].client.room().expect("it has not arrived")
    }

    pub(super) fn view(&self, who: Who) -> &RoomView {
        self.room(who).view()
    }

    pub(super) fn room_id(&self, who: Who) -> RoomId {
        self.view(who).id
    }

    /// Where its connection is, whatever its client believes.
    pub(super) fn room_at_hub(&self, who: Who) -> Option<RoomId> {
        self.hub.connections.get(&self.peers[who.0].connection?)?.room
    }

    /// As the player sees it, with their own moves that are not yet acknowledged.
    pub(super) fn board(&self, who: Who) -> String {
        self.room(who).game().transcript()
    }

    /// Black's and white's, in milliseconds.
    pub(super) fn clocks(&self, who: Who) -> [u128; 2] {
        let left = self.room(who).time_left(self.moment()).unwrap();
        Side::BOTH.map(|side| left[side].as_millis())
    }

    pub(super) fn presence(&self, seen_by: Who, side: Side) -> Presence {
        self.view(seen_by).seats[side].as_ref().unwrap().presence
    }

    /// Once it has had time to be brought up to date.
    pub(super) fn lobby(&mut self, who: Who) -> Lobby {
        self.wait(millis(1500));
        self.client(who).lobby().unwrap().clone()
    }

    /// Since it was last asked for.
    pub(super) fn news(&mut self, who: Who) -> Vec<News> {
        std::mem::take(&mut self.peers[who.0].news)
    }

    /// Why the client has given up, if it has.
    pub(super) fn turned_away(&self, who: Who) -> Option<Refusal> {
        let client = &self.peers[who.0].client;
        match client.trouble().filter(|_| client.is_turned_away())? {
            Trouble::Refused(why) => Some(*why),
            other => panic!("{other}"),
        }
    }
}
