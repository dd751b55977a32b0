//! A player whose network comes and goes.

use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use online::{Destination, Offer, Presence, Trouble};
use referee::TimeControl;
use rules::{BySide, Side};
use turncoat_server::Server;

use crate::players::*;
use crate::proxy::Proxy;

/// Ann, who is on turn with her clock running, has a proxy between her and the server.
fn game(server: &Server) -> (Proxy, Player, Player) {
    let mut offer = Offer::default();
    offer.clocks = Some(BySide::from_fn(|_| TimeControl::new(Duration::from_mins(10), Duration::ZERO)));
    let proxy = Proxy::to(server.address());
    let mut ann = Player::enter(&proxy.link(), "Ann", new_room(offer));
    let mut bob = Player::enter(&server.local_link(), "Bob", Destination::Seat(ann.view().id));
    ann.until(|it| it.view().has_begun());
    (0..2).for_each(|_| play_a_move(&mut ann, &mut bob));
    (proxy, ann, bob)
}

#[test]
fn play_goes_on_after_cuts_and_a_black_hole_and_the_other_sees_what_is_happening() {
    let server = club(|_| {});
    let (proxy, mut ann, mut bob) = game(&server);
    for _ in 0..2 {
        proxy.cut();
        play_a_move(&mut ann, &mut bob);
    }

    let presence = |it: &Player| it.view().seats.black.as_ref().unwrap().presence;
    proxy.black_hole(|| {
        ann.begin_move();
        ann.until(|it| it.client.trouble() == Some(&Trouble::Silent));
        bob.until(|it| presence(it) == Presence::Away);
        assert!(bob.client.room().unwrap().claim_in(Side::Black, bob.now()).is_some());
        assert_eq!(bob.view().moves.len(), 4);
    });

    ann.until(|it| it.view().moves.len() == 5);
    bob.until(|it| it.view().moves.len() == 5);
    assert_eq!(presence(&bob), Presence::Here);
    assert_eq!((ann.view().discs, ann.view().time_left_ms), (bob.view().discs, bob.view().time_left_ms));
}

#[test]
#[ignore = "a measurement, for docs/club.md"]
fn time_to_resume() {
    let server = club(|config| config.limits.rooms_of_one_player = 100);
    let resume_after = |outage: Option<Duration>| {
        let (proxy, mut ann, _bob) = game(&server);
        let is_back = scope(|scope| {
            let network = scope.spawn(|| {
                outage.map_or_else(|| proxy.cut(), |outage| proxy.black_hole(|| sleep(outage)));
                Instant::now()
            });
            sleep(Duration::from_millis(100));
            ann.begin_move();
            ann.until(|it| it.view().moves.len() == 3);
            network.join().unwrap()
        });
        is_back.elapsed()
    };
    println!("a cut: {:.2?}", resume_after(None));
    let mut times: Vec<Duration> = scope(|scope| {
        let outages = (1..=60).map(|quarters| Duration::from_millis(250 * quarters));
        let runs: Vec<_> = outages.map(|outage| scope.spawn(move || resume_after(Some(outage)))).collect();
        runs.into_iter().map(|run| run.join().unwrap()).collect()
    });
    times.sort_unstable();
    println!("black holes of 0.25 to 15 s: median {:.2?}, slowest {:.2?}", times[30], times[59]);
    assert!(times[59] < Duration::from_secs(5));
}
