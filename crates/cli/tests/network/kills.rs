//! The server is killed a hundred times, while four tables play one rated game after another.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use online::{
    Action, Client, Destination, GameResult, Link, Offer, Proposal, Request, RoomView, Socket, SocketEvent, Token,
    Trouble,
};
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use referee::{Moment, TimeControl};
use rules::{BoardSize, BySide, Side};

use crate::process::{PATIENCE, Process};

const KILLS: usize = 100;
const TABLES: u32 = 4;
const NOW: Moment = Moment::after(Duration::ZERO);

struct Player {
    name: String,
    client: Client,
    socket: Option<Socket>,
    /// The last that the server has said.
    told: Option<RoomView>,
    moves_seen: usize,
    rematches_asked: usize,
    /// By round, with the side that it had.
    results: BTreeMap<u32, (GameResult, Side)>,
}

impl Player {
    fn new(name: String, destination: Destination) -> Self {
        let client = Client::new(destination);
        Self { name, client, socket: None, told: None, moves_seen: 0, rematches_asked: 0, results: BTreeMap::new() }
    }

    fn connect(&mut self, server: &Link) {
        // What the last server said before it died has been acknowledged too.
        self.listen();
        self.client.hear(SocketEvent::Lost(Trouble::Cut), NOW);
        let hello = Request::hello(Token::try_from(format!("{:x<32}", self.name)).unwrap(), self.name.parse().ok());
        self.socket = Some(Socket::open(server, &hello, || {}).unwrap());
    }

    fn listen(&mut self) {
        while let Some((event, _)) = self.socket.as_mut().and_then(|socket| socket.next_event(Duration::ZERO)) {
            self.client.hear(event, NOW);
            assert!(!self.client.is_turned_away(), "{:?}", self.client.trouble());
            let Some(view) = self.client.room().map(|room| room.view().clone()) else { continue };
            if let Some(told) = self.told.as_ref().filter(|told| told.round >= view.round) {
                assert!(told.round == view.round && view.moves.starts_with(&told.moves), "{told:?} became {view:?}");
                assert!(told.result.is_none_or(|result| view.result == Some(result)), "{told:?} became {view:?}");
                self.moves_seen += view.moves.len() - told.moves.len();
            }
            let games = view.tally.wins.black + view.tally.wins.white + view.tally.draws;
            assert_eq!(games, view.round + u32::from(view.result.is_some()));
            self.results.extend(view.result.map(|result| (view.round, (result, view.you.unwrap()))));
            self.told = Some(view);
        }
    }

    fn act(&mut self, wants_more: bool, chance: &mut SmallRng) {
        self.listen();
        if let Some(room) = self.client.room() {
            if room.is_own_turn() {
                self.client.play(room.game().position().legal_moves().iter().choose(chance).unwrap(), NOW);
            } else if wants_more && self.rematches_asked < self.results.len() {
                self.rematches_asked += 1;
                self.client.act(Action::Propose(Proposal::Rematch));
            }
        }
        self.client.take_requests().iter().for_each(|request| self.socket.as_ref().unwrap().send(request));
    }
}

fn play_until(players: &mut [Player], wants_more: bool, chance: &mut SmallRng, is_done: impl Fn(&[Player]) -> bool) {
    let give_up = Instant::now() + PATIENCE;
    while !is_done(players) {
        assert!(Instant::now() < give_up, "play does not go on");
        std::thread::sleep(Duration::from_micros(200));
        players.iter_mut().for_each(|player| player.act(wants_more, chance));
    }
}

#[test]
fn no_acknowledged_move_is_lost_no_result_counts_twice_and_every_game_goes_on() {
    let (mut moments, mut chance) = (SmallRng::seed_from_u64(1), SmallRng::seed_from_u64(2));
    let folder = tempfile::tempdir().unwrap();
    let start = |players: &mut [Player]| {
        let server = Process::serve("127.0.0.1:0", folder.path());
        let link: Link = server.address().parse().unwrap();
        players.iter_mut().for_each(|player| player.connect(&link));
        (server, link)
    };

    let mut offer = Offer::default();
    offer.rules.size = BoardSize::new(4).unwrap();
    offer.clocks = Some(BySide::from_fn(|_| TimeControl::new(Duration::from_hours(1), Duration::ZERO)));
    offer.rated = true;
    let opener = |table| Player::new(format!("Ann{table}"), Destination::NewRoom(0.into(), offer.clone()));
    let mut players: Vec<Player> = (0..TABLES).map(opener).collect();
    let (mut server, _) = start(&mut players);
    play_until(&mut players, true, &mut chance, |all| all.iter().all(|it| it.told.is_some()));
    let seats: Vec<Destination> = players.iter().map(|it| it.client.destination().clone()).collect();
    players.extend(seats.into_iter().zip(0..).map(|(seat, table)| Player::new(format!("Bob{table}"), seat)));

    for _ in 1..KILLS {
        drop(server);
        if moments.random_bool(0.2) {
            // One more, that is killed while it opens what the last has left.
            let _starting = Process::serve("127.0.0.1:0", folder.path());
            std::thread::sleep(Duration::from_micros(moments.random_range(0..20_000)));
        }
        (server, _) = start(&mut players);
        let before: Vec<usize> = players.iter().map(|it| it.moves_seen).collect();
        play_until(&mut players, true, &mut chance, |all| all.iter().zip(&before).all(|(it, &n)| it.moves_seen > n));
        let kill_at = Instant::now() + Duration::from_micros(moments.random_range(0..20_000));
        play_until(&mut players, true, &mut chance, |_| Instant::now() >= kill_at);
    }
    drop(server);

    let (_server, link) = start(&mut players);
    let mut visitor = [Player::new("Cat".to_owned(), Destination::Lobby)];
    // Whoever has seen a game end and asked for no other has played their last.
    let is_done = |it: &Player| it.client.has_arrived() && it.told.as_ref().is_some_and(|it| it.result.is_some());
    play_until(&mut players, false, &mut chance, |all| all.iter().all(is_done));
    visitor[0].connect(&link);
    play_until(&mut visitor, false, &mut chance, |all| all[0].client.has_arrived());

    let ladder = &visitor[0].client.lobby().unwrap().ladder;
    for player in &players {
        let rung = ladder.iter().find(|rung| rung.name == player.name.parse().ok()).unwrap();
        let gained: i32 = player.results.values().map(|(result, side)| result.rating_change.unwrap()[*side]).sum();
        assert_eq!((rung.games as usize, rung.rating.points), (player.results.len(), 1500 + gained));
        assert!(rung.games >= 8);
    }
}
