//! Lines that are cut, pages that are reloaded, phones that sleep and tabs that are hidden.

use online::{Action, Destination, News, Presence, Proposal, Refusal};
use referee::EarlyEnd;
use rules::Side;

use super::world::*;

#[test]
fn a_move_that_is_lost_on_the_way_is_sent_again() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.set_lag(ann, secs(1));
    world.play(ann, "f5");
    world.cut(ann);
    world.wait(secs(3));
    assert_eq!((world.board(ann), world.board(bob)), ("f5".into(), String::new()));

    world.connect(ann);
    world.wait(secs(3));
    assert_eq!(world.board(bob), "f5");
}

#[test]
fn a_move_whose_echo_is_lost_is_made_once() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.set_lag(ann, secs(1));
    world.play(ann, "f5");
    world.wait(secs(1));
    world.cut(ann);
    world.play(bob, "d6");

    world.connect(ann);
    world.wait(secs(4));
    assert_eq!((world.board(ann), world.news(ann)), ("f5d6".into(), vec![]));
}

#[test]
fn what_is_done_while_the_line_is_down_is_sent_when_it_is_back() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.cut(ann);
    world.play(ann, "f5");
    world.act(ann, Action::Propose(Proposal::Draw));
    world.connect(ann);
    assert_eq!((world.board(bob), world.view(bob).proposals.black), ("f5".into(), Some(Proposal::Draw)));
}

#[test]
fn a_resignation_that_is_lost_is_sent_again_though_the_room_was_described_meanwhile() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.set_lag(ann, secs(1));
    world.join("Cat", ann);
    world.wait(millis(500));
    world.act(ann, Action::Resign);
    world.wait(millis(600));
    world.cut(ann);

    world.connect(ann);
    world.wait(secs(4));
    assert_eq!(world.view(bob).result.map(|result| result.winner), Some(Some(Side::White)));
}

#[test]
fn so_is_a_wish_for_a_rematch_unless_it_has_been_declined() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.act(ann, Action::Resign);
    world.set_lag(ann, secs(1));
    world.join("Cat", ann);
    world.wait(millis(500));
    world.act(ann, Action::Propose(Proposal::Rematch));
    world.wait(millis(600));
    world.cut(ann);
    world.connect(ann);
    world.wait(secs(4));
    assert_eq!(world.view(bob).proposals.black, Some(Proposal::Rematch));

    world.act(bob, Action::Propose(Proposal::Rematch));
    world.act(bob, Action::Resign);
    world.wait(secs(1));
    world.set_lag(ann, secs(0));
    world.client(ann).act(Action::Propose(Proposal::Rematch));
    world.act(bob, Action::Decline(Proposal::Rematch));
    world.wait(secs(60));
    world.cut(ann);
    world.connect(ann);
    assert_eq!((world.view(bob).round, world.view(bob).proposals.white), (1, None));
}

#[test]
fn asking_twice_opens_one_room() {
    let mut world = World::new();
    let [first, second] = [(); 2].map(|()| world.enter("Ann", Destination::NewRoom(7.into(), offer(|_| {}))));
    let others = world.enter("Bob", Destination::NewRoom(7.into(), offer(|_| {})));
    assert_eq!(world.room_id(first), world.room_id(second));
    assert_ne!(world.room_id(first), world.room_id(others));
}

#[test]
fn a_reloaded_page_has_its_seat_its_board_and_the_same_clocks() {
    let mut world = World::new();
    let (ann, bob) = world.game(timed(60, 0));
    world.play(ann, "f5");
    world.wait(secs(7));
    world.reload(bob);
    assert_eq!((world.view(bob).you, world.board(bob)), (Some(Side::White), "f5".into()));
    assert_eq!([world.clocks(ann), world.clocks(bob)], [[60_000, 53_000]; 2]);
}

#[test]
fn a_phone_that_wakes_before_it_is_missed_is_never_away() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.fall_silent(bob);
    world.play(ann, "f5");
    world.wait(secs(5));
    world.connect(bob);
    world.wait(MISSED_AFTER);
    assert_eq!((world.presence(ann, Side::White), world.board(bob)), (Presence::Here, "f5".into()));
}

#[test]
fn a_hidden_tab_shows_as_hidden_even_on_a_new_connection_and_cannot_be_claimed() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.client(bob).set_looking(false);
    world.settle();
    assert_eq!(world.presence(ann, Side::White), Presence::Hidden);
    world.cut(bob);
    world.connect(bob);
    world.wait(secs(600));
    world.act(ann, Action::Claim);
    assert_eq!(world.news(ann), [News::Refused(Refusal::NotNow)]);
    assert_eq!(world.presence(ann, Side::White), Presence::Hidden);

    world.client(bob).set_looking(true);
    world.settle();
    assert_eq!(world.presence(ann, Side::White), Presence::Here);
}

#[test]
fn an_abandoned_game_can_be_claimed_once_the_wait_that_is_shown_has_run_out() {
    for (offer, wait) in [(timed(600, 0), secs(30)), (offer(|_| {}), secs(120))] {
        let mut world = World::new();
        let (ann, bob) = world.game(offer);
        world.play(ann, "f5");
        world.fall_silent(bob);
        world.wait(MISSED_AFTER);
        assert_eq!(world.presence(ann, Side::White), Presence::Away);
        world.wait(wait - secs(1));
        assert_eq!(world.room(ann).claim_in(Side::White, world.moment()), Some(secs(1)));
        world.act(ann, Action::Claim);
        assert_eq!(world.news(ann), [News::Refused(Refusal::NotNow)]);

        world.wait(secs(1));
        world.act(ann, Action::Claim);
        world.connect(bob);
        assert_eq!(world.view(bob).result.unwrap().early_end, Some(EarlyEnd::Abandoned(Side::White)));
    }
}

#[test]
fn the_wait_for_a_claim_begins_no_sooner_than_the_game() {
    let mut world = World::new();
    let ann = world.open("Ann", timed(600, 0));
    // She turns to a messenger, to send the link.
    world.cut(ann);
    world.wait(secs(300));
    let bob = world.join("Bob", ann);
    assert_eq!(world.room(bob).claim_in(Side::Black, world.moment()), Some(secs(30)));

    world.connect(ann);
    world.act(ann, Action::Resign);
    world.act(ann, Action::Propose(Proposal::Rematch));
    world.cut(ann);
    world.wait(secs(300));
    world.act(bob, Action::Accept(Proposal::Rematch));
    assert_eq!(world.room(bob).claim_in(Side::White, world.moment()), Some(secs(30)));
}

#[test]
fn two_devices_share_a_seat_and_the_first_move_wins() {
    let mut world = World::new();
    let (laptop, bob) = world.game(offer(|_| {}));
    let phone = world.join("Ann", laptop);
    world.begin_move(laptop, "f5".parse().unwrap());
    world.play(phone, "d3");
    assert_eq!([laptop, phone, bob].map(|who| world.board(who)), ["f5"; 3]);
}
