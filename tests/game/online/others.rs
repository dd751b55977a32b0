//! Who is at the other end: a friend with a bare client, and a club's server.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use online::{Action, Client, Destination, Link, News, Nonce, Offer, Request, RoomView, Socket, Token};
use referee::Moment;
use server::{Config, Server};
use skins::Skins;
use tempfile::TempDir;

/// Only ever reached by a failing test.
const PATIENCE: Duration = Duration::from_secs(90);
/// A friend takes no time.
const NOW: Moment = Moment::after(Duration::ZERO);

/// Hangs up when dropped.
pub(crate) struct Friend {
    server: Link,
    line: Arc<Mutex<(Client, Vec<News>)>>,
}

impl Friend {
    pub(crate) fn joins(link: &str) -> Self {
        let link: Link = link.parse().unwrap();
        Self::goes(&link, "Robin", Destination::Seat(link.room().unwrap()))
    }

    pub(crate) fn goes(server: &Link, name: &str, destination: Destination) -> Self {
        let hello = Request::hello(Token::random(), name.parse().ok());
        let mut socket = Socket::open(server, &hello, || {}).unwrap();
        let line = Arc::new(Mutex::new((Client::new(destination), Vec::new())));
        let shared = Arc::downgrade(&line);
        std::thread::spawn(move || {
            loop {
                let event = socket.next_event(Duration::from_millis(5));
                let Some(line) = shared.upgrade() else { return };
                let (client, news) = &mut *line.lock().unwrap();
                news.extend(event.and_then(|(event, _)| client.hear(event, NOW)));
                client.take_requests().iter().for_each(|request| socket.send(request));
            }
        });
        let friend = Self { server: server.server(), line };
        friend.sees(|_| true);
        friend
    }

    #[track_caller]
    fn until<T>(&self, mut found: impl FnMut(&mut Client, &[News]) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            let mut line = self.line.lock().unwrap();
            let (client, news) = &mut *line;
            if let Some(found) = found(client, news) {
                return found;
            }
            assert!(began.elapsed() < PATIENCE, "it never came: {client:?}");
            drop(line);
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    #[track_caller]
    pub(crate) fn sees(&self, is_so: impl Fn(&RoomView) -> bool) -> RoomView {
        self.until(|client, _| client.room().map(|room| room.view()).filter(|view| is_so(view)).cloned())
    }

    #[track_caller]
    pub(crate) fn hears(&self, wanted: News) {
        self.until(|_, news| news.contains(&wanted).then_some(()));
    }

    /// As soon as it is their turn.
    #[track_caller]
    pub(crate) fn plays(&self, square: &str) {
        self.until(|client, _| (client.has_arrived() && client.play(square.parse().unwrap(), NOW)).then_some(()));
    }

    pub(crate) fn acts(&self, action: Action) {
        self.line.lock().unwrap().0.act(action);
    }

    pub(crate) fn looks(&self, is_looking: bool) {
        self.line.lock().unwrap().0.set_looking(is_looking);
    }

    pub(crate) fn link(&self) -> Link {
        self.server.to_room(self.sees(|_| true).id)
    }
}

pub(crate) struct Club {
    server: Option<Server>,
    address: SocketAddr,
    folder: TempDir,
}

impl Club {
    pub(crate) fn start() -> Self {
        let mut club = Self { server: None, address: "127.0.0.1:0".parse().unwrap(), folder: TempDir::new().unwrap() };
        club.start_again();
        club
    }

    pub(crate) fn stop(&mut self) {
        self.server = None;
    }

    /// On the same port, with the same games.
    pub(crate) fn start_again(&mut self) {
        let mut config = Config::club(self.address, Skins::scan(None));
        config.database = Some(self.folder.path().join("server.sqlite"));
        self.address = self.server.insert(Server::start(config).unwrap()).address();
    }

    /// With no games.
    pub(crate) fn start_afresh(&mut self) {
        self.stop();
        self.folder = TempDir::new().unwrap();
        self.start_again();
    }

    pub(crate) fn link(&self) -> Link {
        self.address.into()
    }

    /// Somebody opens a listed room, on the default terms with these changes.
    pub(crate) fn challenge(&self, name: &str, change: impl FnOnce(&mut Offer)) -> Friend {
        let mut offer = Offer::default();
        offer.listed = true;
        change(&mut offer);
        Friend::goes(&self.link(), name, Destination::NewRoom(Nonce::random(), offer))
    }

    /// With a challenge, a game to watch and a ladder, under the longest names that there can be.
    pub(crate) fn fill_the_lobby(&self) -> [Friend; 3] {
        let name = "W".repeat(online::Name::LONGEST);
        let one = self.challenge(&name, |offer| offer.rated = true);
        let other = Friend::goes(&self.link(), &name, Destination::Seat(one.link().room().unwrap()));
        one.plays("f5");
        other.plays("d6");
        one.sees(|room| room.moves.len() == 2);
        one.acts(Action::Resign);
        for player in [&one, &other] {
            player.sees(|room| room.result.is_some());
            player.acts(Action::Propose(online::Proposal::Rematch));
        }
        one.sees(|room| room.round == 1);
        [one, other, self.challenge(&name, |offer| offer.days = 3.try_into().ok())]
    }
}
