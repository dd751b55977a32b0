//! Everything at once, by chance: each seed is an evening at a club where all goes wrong.

use std::collections::BTreeMap;

use engine::Level;
use online::{Action, Destination, Epoch, GameResult, Offer, Proposal, RoomId};
use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rules::{BoardSize, Side, Square};

use super::world::*;

const NAMES: [&str; 3] = ["Ann", "Bob", "Cat"];

struct Evening {
    world: World,
    chance: SmallRng,
    clients: Vec<Who>,
    /// The longest line that anybody has been told of, in each epoch.
    lines: Vec<((RoomId, Epoch), Vec<Square>)>,
    /// What each client was last told.
    last_seen: Vec<(Epoch, usize)>,
    /// By room and round, with black's and white's names.
    results: BTreeMap<(RoomId, u32), (GameResult, [Option<String>; 2])>,
}

#[test]
fn whatever_goes_wrong_all_agree_in_the_end_and_each_result_counts_once() {
    let results: usize = (0..60).map(|seed| Evening::new(seed).run()).sum();
    assert!(results > 300, "only {results} games ended");
}

impl Evening {
    fn new(seed: u64) -> Self {
        println!("seed {seed}");
        let (mut world, mut clients) = (World::new(), Vec::new());
        let rated = |mut offer: Offer| {
            (offer.rated, offer.listed, offer.rules.size) = (true, true, BoardSize::new(4).unwrap());
            offer
        };
        for (table, offer) in [small_and_rated(), rated(timed(15, 1))].into_iter().enumerate() {
            let opener = world.open(NAMES[table], offer);
            clients.extend([opener, world.join(NAMES[table + 1], opener), world.join("Watcher", opener)]);
        }
        clients.push(world.join("Ann", clients[0]));
        let lonely = world.open("Cat", rated(timed(30, 0)));
        world.act(lonely, Action::CallComputer(Level::Novice));
        clients.push(lonely);
        let (chance, last_seen) = (SmallRng::seed_from_u64(seed), vec![Default::default(); clients.len()]);
        Self { world, chance, clients, lines: Vec::new(), last_seen, results: BTreeMap::new() }
    }

    /// How many games ended.
    fn run(mut self) -> usize {
        for _ in 0..1500 {
            self.step();
            self.check_what_was_told();
        }
        self.mend();
        self.check_all_agree();
        self.check_ladder();
        self.results.len()
    }

    fn step(&mut self) {
        let Self { world, chance, clients, .. } = self;
        let who = *clients.choose(chance).unwrap();
        let proposal = *[Proposal::Takeback, Proposal::Draw].choose(chance).unwrap();
        let has_room = world.client(who).room().is_some();
        match chance.random_range(0..200) {
            0 => world.crash(secs(chance.random_range(0..100))),
            1 => {
                world.take_what_is_due();
                world.crash(secs(1));
            }
            2..=5 => world.has_disk_room = chance.random_bool(0.75),
            6..=9 => world.hub.database.set_writable(chance.random_bool(0.85)),
            10..=11 => world.repeats = !world.repeats,
            12..=14 => world.cut(who),
            15..=17 => world.fall_silent(who),
            18..=19 => world.reload(who),
            20..=23 => world.set_lag(who, millis(chance.random_range(0..1200))),
            24..=26 => world.client(who).set_looking(chance.random()),
            27..=32 => world.let_computer_answer(millis(100)),
            33..=35 => world.client(who).act(Action::Propose(proposal)),
            36..=43 => world.client(who).act(Action::Accept(proposal)),
            44..=45 => world.client(who).act(Action::Decline(proposal)),
            46 => world.client(who).act(*[Action::Resign, Action::Claim].choose(chance).unwrap()),
            47..=99 => world.wait(millis(chance.random_range(0..1000))),
            _ if !world.is_connected(who) && chance.random() => world.dial(who),
            _ if has_room && world.view(who).result.is_some() => {
                world.client(who).act(Action::Propose(Proposal::Rematch))
            }
            _ if has_room && world.room(who).is_own_turn() => {
                let square = world.room(who).game().position().legal_moves().iter().choose(chance).unwrap();
                world.begin_move(who, square);
            }
            _ => {}
        }
    }

    /// Nothing that the server has said is ever unsaid.
    fn check_what_was_told(&mut self) {
        for (&who, last_seen) in self.clients.iter().zip(&mut self.last_seen) {
            assert_eq!(self.world.turned_away(who), None);
            let Some(view) = self.world.client(who).room().map(|room| room.view()) else { continue };
            assert!(view.epoch != last_seen.0 || view.moves.len() >= last_seen.1, "a move was lost");
            *last_seen = (view.epoch, view.moves.len());
            match self.lines.iter_mut().find(|(key, _)| *key == (view.id, view.epoch)) {
                Some((_, line)) if view.moves.starts_with(line) => line.clone_from(&view.moves),
                Some((_, line)) => assert!(line.starts_with(&view.moves), "{line:?} became {:?}", view.moves),
                None => self.lines.push(((view.id, view.epoch), view.moves.clone())),
            }
            if let Some(result) = view.result {
                let names = Side::BOTH.map(|side| view.seats[side].as_ref()?.name.as_ref().map(ToString::to_string));
                assert_eq!(self.results.entry((view.id, view.round)).or_insert((result, names)).0, result);
            }
            let games = view.tally.wins.black + view.tally.wins.white + view.tally.draws;
            assert_eq!(games, view.round + u32::from(view.result.is_some()));
        }
    }

    fn mend(&mut self) {
        self.world.has_disk_room = true;
        self.world.hub.database.set_writable(true);
        for &who in &self.clients {
            self.world.set_lag(who, secs(0));
            if !self.world.is_connected(who) {
                self.world.dial(who);
            }
        }
        for _ in 0..50 {
            self.world.wait(millis(100));
            self.check_what_was_told();
        }
    }

    fn check_all_agree(&mut self) {
        for &who in &self.clients {
            assert!(self.world.client(who).has_arrived());
            let (room, hub) = (self.world.room(who), &self.world.hub);
            let (seen, truth) = (room.view(), hub.rooms[&room.view().id].view(room.view().you, hub.now()));
            assert_eq!(room.game().moves(), truth.moves, "a move still waits to be acknowledged");
            assert_eq!(
                (seen.epoch, seen.you, seen.discs, seen.turn, seen.proposals, seen.result, seen.clock_runs),
                (truth.epoch, truth.you, truth.discs, truth.turn, truth.proposals, truth.result, truth.clock_runs)
            );
            for side in Side::BOTH.into_iter().filter(|_| truth.time_left_ms.is_some()) {
                let shown = room.time_left(self.world.moment()).unwrap()[side];
                let error = shown.abs_diff(truth.time_left_ms.unwrap()[side].into());
                assert!(error <= millis(1200), "a clock is {error:?} out, more than any line's lag");
            }
        }
    }

    fn check_ladder(&mut self) {
        let mut expected: BTreeMap<String, (u32, i32)> = BTreeMap::new();
        for (result, names) in self.results.values() {
            let Some(change) = result.rating_change else { continue };
            for (name, side) in names.iter().flatten().zip(Side::BOTH) {
                let (games, points) = expected.entry(name.clone()).or_insert((0, 1500));
                (*games, *points) = (*games + 1, *points + change[side]);
            }
        }
        self.world.crash(secs(1));
        let visitor = self.world.enter("Visitor", Destination::Lobby);
        let ladder = self.world.lobby(visitor).ladder.into_iter();
        let ladder = ladder.map(|rung| (rung.name.unwrap().to_string(), (rung.games, rung.rating.points)));
        assert_eq!(ladder.collect::<BTreeMap<_, _>>(), expected);
    }
}
