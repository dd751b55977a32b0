//! Crashes, and a database that fails.

use online::{Action, Destination, News, Refusal};
use rules::Side;

use super::world::*;

const DISK_FULL: News = News::Refused(Refusal::DiskFull);

#[test]
fn a_move_that_a_crash_caught_before_its_commit_was_never_echoed_and_is_sent_again() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.begin_move(ann, "f5".parse().unwrap());
    world.take_what_is_due();
    world.crash(secs(1));
    world.connect(bob);
    assert_eq!(world.board(bob), "");
    world.connect(ann);
    assert_eq!(world.board(bob), "f5");
}

#[test]
fn a_move_that_cannot_be_written_is_taken_off_the_board_and_can_be_made_later() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.hub.database.set_writable(false);
    world.play(ann, "f5");
    for who in [ann, bob] {
        assert_eq!((world.news(who), world.board(who)), (vec![News::Refused(Refusal::Storage)], String::new()));
    }
    world.hub.database.set_writable(true);
    world.play(ann, "d3");
    assert_eq!(world.board(bob), "d3");
}

#[test]
fn a_result_that_could_not_be_committed_is_counted_once_when_it_can() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|it| it.rated = true));
    world.play(ann, "f5");
    world.play(bob, "d6");
    world.has_disk_room = false;
    world.act(ann, Action::Resign);
    assert_eq!((world.news(ann), world.view(bob).result), (vec![DISK_FULL], None));

    world.has_disk_room = true;
    world.act(ann, Action::Resign);
    assert_eq!(world.view(bob).tally.wins.white, 1);
    let cat = world.enter("Cat", Destination::Lobby);
    assert_eq!(world.lobby(cat).ladder.iter().map(|rung| rung.games).collect::<Vec<_>>(), [1, 1]);
    assert_eq!(world.log.iter().filter(|line| line.contains("won by")).count(), 1);
}

#[test]
fn on_a_full_disk_no_room_is_opened_and_no_seat_taken() {
    let mut world = World::new();
    let ann = world.open("Ann", offer(|_| {}));
    world.has_disk_room = false;
    let (bob, cat) = (world.join("Bob", ann), world.open("Cat", offer(|_| {})));
    assert_eq!([bob, cat].map(|who| world.turned_away(who)), [Some(Refusal::DiskFull); 2]);
    assert!(!world.view(ann).has_begun());
}

#[test]
fn a_player_who_comes_back_just_as_a_commit_fails_is_let_in() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.cut(bob);
    world.has_disk_room = false;
    world.dial(bob);
    world.play(ann, "f5");
    assert_eq!(world.turned_away(bob), None);
    assert!(world.client(bob).has_arrived());
}

#[test]
fn a_player_who_comes_back_under_a_new_name_that_cannot_be_written_is_let_in() {
    let mut world = World::new();
    let (ann, _) = world.game(offer(|_| {}));
    world.hub.database.set_writable(false);
    let robert = world.enter_as("Bob", "Robert", Destination::Seat(world.room_id(ann)));
    assert_eq!(world.turned_away(robert), None);
    assert_eq!(world.view(robert).you, Some(Side::White));
}

#[test]
fn a_room_is_not_said_to_be_closed_until_it_is() {
    let mut world = World::new();
    let ann = world.open("Ann", offer(|_| {}));
    world.has_disk_room = false;
    world.act(ann, Action::Cancel);
    assert_eq!((world.turned_away(ann), world.news(ann)), (None, vec![DISK_FULL]));

    world.has_disk_room = true;
    world.act(ann, Action::Cancel);
    assert_eq!(world.turned_away(ann), Some(Refusal::NoSuchRoom));
}

#[test]
fn nobody_takes_a_seat_in_a_room_that_is_being_closed() {
    let mut world = World::new();
    let ann = world.open("Ann", offer(|_| {}));
    world.client(ann).act(Action::Cancel);
    world.take_what_is_due();
    let bob = world.join("Bob", ann);
    let cat = world.join("Cat", ann);
    assert_eq!([ann, bob, cat].map(|who| world.turned_away(who)), [Some(Refusal::NoSuchRoom); 3]);
}

#[test]
fn nobody_pays_for_the_time_that_the_disk_was_full_even_if_a_crash_follows() {
    let mut world = World::new();
    let (ann, bob) = world.game(timed(60, 0));
    world.play(ann, "f5");
    world.wait(secs(10));
    world.has_disk_room = false;
    world.wait(secs(30));
    world.play(bob, "d6");
    assert_eq!(world.clocks(ann), [60_000, 50_000]);

    world.has_disk_room = true;
    world.wait(secs(5));
    world.restart(secs(1));
    assert_eq!(world.clocks(ann), [60_000, 50_000]);
}

#[test]
fn no_flag_falls_while_the_disk_is_full_and_the_log_says_so_once() {
    let mut world = World::new();
    let (ann, bob) = world.game(timed(10, 0));
    world.play(ann, "f5");
    world.has_disk_room = false;
    world.wait(secs(600));
    world.has_disk_room = true;
    world.play(bob, "d6");
    assert_eq!((world.board(ann), world.view(ann).result), ("f5d6".into(), None));
    assert_eq!(world.log, ["the database failed: database or disk is full", "the database works again"]);
}

#[test]
fn a_damaged_game_disturbs_no_other() {
    let mut world = World::new();
    let (ann, bob) = world.game(timed(60, 0));
    world.play(ann, "f5");
    let cat = world.open("Cat", offer(|_| {}));
    let dan = world.join("Dan", cat);
    world.hub.database.execute("UPDATE moves SET square = 'a1'");
    world.crash(secs(1));
    world.connect(cat);
    world.connect(dan);

    world.begin_move(cat, "d3".parse().unwrap());
    world.take_what_is_due();
    world.connect(bob);
    assert_eq!(world.turned_away(bob), Some(Refusal::Storage));
    assert_eq!((world.board(dan), world.news(cat)), ("d3".into(), vec![]));
    assert!(world.log[0].starts_with("cannot be read"), "{:?}", world.log);
}
