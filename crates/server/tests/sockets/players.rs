//! A server to test, and two ways to talk to it: as the game does, and message by message.

use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::time::{Duration, Instant};

use online::{Client, Destination, Link, News, Nonce, Offer, Refusal, Reply, Request, RoomView, Socket, Token};
use referee::Moment;
use skins::Skins;
use tokio_tungstenite::tungstenite::client::ClientRequestBuilder;
use tokio_tungstenite::tungstenite::{self, HandshakeError, Message, WebSocket};
use turncoat_server::{Config, Server};

/// Only a test that fails waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) fn any_port() -> SocketAddr {
    "127.0.0.1:0".parse().unwrap()
}

pub(crate) fn config(database: Option<&Path>) -> Config {
    let mut config = Config::club(any_port(), Skins::scan(None));
    config.database = database.map(Path::to_owned);
    config
}

pub(crate) fn club(change: impl FnOnce(&mut Config)) -> Server {
    let mut config = config(None);
    change(&mut config);
    Server::start(config).unwrap()
}

pub(crate) fn token(name: &str) -> Token {
    Token::try_from(format!("{name:0<32}")).unwrap()
}

pub(crate) fn new_room(offer: Offer) -> Destination {
    Destination::NewRoom(Nonce::random(), offer)
}

/// A client on its socket.
pub(crate) struct Player {
    pub(crate) client: Client,
    pub(crate) news: Vec<News>,
    socket: Socket,
    began: Instant,
}

impl Player {
    pub(crate) fn new(server: &Link, name: &str, destination: Destination) -> Self {
        let socket = Socket::open(server, &Request::hello(token(name), name.parse().ok()), || {}).unwrap();
        Self { client: Client::new(destination), news: Vec::new(), socket, began: Instant::now() }
    }

    /// Waits until it has arrived, or has been turned away.
    pub(crate) fn enter(server: &Link, name: &str, destination: Destination) -> Self {
        let mut player = Self::new(server, name, destination);
        player.until(|it| it.client.has_arrived() || it.client.is_turned_away());
        player
    }

    /// Ann opens a room, and Bob joins her.
    pub(crate) fn pair(server: &Link, offer: Offer) -> (Self, Self) {
        let mut ann = Self::enter(server, "Ann", new_room(offer));
        let bob = Self::enter(server, "Bob", Destination::Seat(ann.view().id));
        ann.until(|it| it.view().has_begun());
        (ann, bob)
    }

    #[track_caller]
    pub(crate) fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let give_up = Instant::now() + PATIENCE;
        loop {
            self.client.take_requests().iter().for_each(|request| self.socket.send(request));
            if is_done(self) {
                return;
            }
            assert!(Instant::now() < give_up, "waited in vain: {:?}", self.client);
            if let Some((event, at)) = self.socket.next_event(Duration::from_millis(100)) {
                self.news.extend(self.client.hear(event, Moment::after(at - self.began)));
            }
        }
    }

    pub(crate) fn now(&self) -> Moment {
        Moment::after(self.began.elapsed())
    }

    pub(crate) fn view(&self) -> &RoomView {
        self.client.room().unwrap().view()
    }

    /// Sends the first legal move, and does not wait.
    pub(crate) fn begin_move(&mut self) {
        assert!(self.client.play(self.view().legal.iter().next().unwrap(), self.now()));
        self.until(|_| true);
    }
}

/// The side on turn moves, and both hear of it.
#[track_caller]
pub(crate) fn play_a_move(one: &mut Player, other: &mut Player) {
    let ply = one.view().moves.len() + 1;
    if one.view().turn == one.view().you {
        one.begin_move()
    } else {
        other.begin_move()
    }
    one.until(|it| it.view().moves.len() == ply);
    other.until(|it| it.view().moves.len() == ply);
    assert_eq!(one.view().discs, other.view().discs);
}

/// A bare WebSocket.
pub(crate) struct Wire(pub(crate) WebSocket<TcpStream>);

impl Wire {
    /// Or the status of the HTTP answer.
    pub(crate) fn with_headers(server: &Server, headers: &[(&str, &str)]) -> Result<Self, u16> {
        let request = ClientRequestBuilder::new(server.local_link().socket_url().parse().unwrap());
        let request = headers.iter().fold(request, |request, &(name, value)| request.with_header(name, value));
        let stream = TcpStream::connect(server.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Self(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => Err(response.status().as_u16()),
            Err(other) => panic!("{other}"),
        }
    }

    pub(crate) fn new(server: &Server) -> Self {
        Self::with_headers(server, &[]).unwrap()
    }

    /// Gives the server's answer.
    pub(crate) fn greet(&mut self, name: &str) -> Reply {
        self.send(Request::hello(token(name), None).to_json());
        self.next().unwrap()
    }

    /// The server may have hung up already, and will have said why.
    pub(crate) fn send(&mut self, message: impl Into<Message>) {
        _ = self.0.send(message.into());
    }

    /// Other than a ping. `None` once the server has hung up.
    pub(crate) fn next(&mut self) -> Option<Reply> {
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) if text.contains(r#""ping""#) => {}
                Ok(Message::Text(text)) => return Some(serde_json::from_str(&text).unwrap()),
                Ok(Message::Pong(_)) => {}
                Err(tungstenite::Error::Io(why)) if why.kind() == std::io::ErrorKind::WouldBlock => panic!("no answer"),
                _ => return None,
            }
        }
    }

    /// What the server says last, before it hangs up.
    #[track_caller]
    pub(crate) fn parting_words(&mut self) -> (Refusal, String) {
        match std::iter::from_fn(|| self.next()).last() {
            Some(Reply::Refused { reason, message }) => (reason, message),
            other => panic!("the last was {other:?}"),
        }
    }
}
