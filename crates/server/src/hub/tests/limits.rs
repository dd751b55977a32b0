//! What one player, one address and all together may ask for.

use std::num::NonZeroU8;

use online::{Action, Destination, Refusal};

use super::world::*;

#[test]
fn a_player_has_only_so_many_unfinished_games() {
    let mut world = World::with_limits(|limits| limits.rooms_of_one_player = 2);
    let [first, second, third] = [(); 3].map(|()| world.open("Ann", offer(|_| {})));
    let bob = world.open("Bob", offer(|_| {}));
    let guest = world.join("Ann", bob);
    let too_many = Some(Refusal::TooManyRooms);
    assert_eq!([second, third, guest].map(|who| world.turned_away(who)), [None, too_many, too_many]);

    world.act(first, Action::Cancel);
    world.join("Ann", bob);
    assert!(world.view(bob).has_begun());
}

#[test]
fn rooms_count_against_their_address_for_ten_minutes_after_they_are_left() {
    let mut world = World::with_limits(|limits| limits.rooms_from_one_address = 2);
    for name in ["Ann", "Bob"] {
        let who = world.open(name, offer(|_| {}));
        world.cut(who);
    }
    world.wait(secs(590));
    let cat = world.open("Cat", offer(|_| {}));
    world.wait(secs(15));
    let dan = world.open("Dan", offer(|_| {}));
    assert_eq!([cat, dan].map(|who| world.turned_away(who)), [Some(Refusal::TooManyRooms), None]);
}

#[test]
fn a_full_server_opens_no_room_and_its_games_go_on() {
    let mut world = World::with_limits(|limits| limits.rooms = 1);
    let (ann, bob) = world.game(offer(|_| {}));
    let cat = world.open("Cat", offer(|_| {}));
    assert_eq!(world.turned_away(cat), Some(Refusal::ServerFull));
    world.reload(bob);
    world.play(ann, "f5");
    assert_eq!(world.board(bob), "f5");
}

#[test]
fn watchers_cannot_crowd_a_player_out() {
    let mut world = World::with_limits(|limits| limits.watchers = 1);
    let (ann, bob) = world.game(offer(|_| {}));
    world.cut(bob);
    let (cat, dan) = (world.join("Cat", ann), world.join("Dan", ann));
    world.connect(bob);
    assert_eq!([bob, cat, dan].map(|who| world.turned_away(who)), [None, None, Some(Refusal::RoomFull)]);
}

#[test]
fn an_unsound_offer_and_a_wrong_link_are_refused() {
    let mut world = World::new();
    let ann = world.open("Ann", offer(|it| it.days = NonZeroU8::new(15)));
    let bob = world.enter("Bob", Destination::Seat("0000000000000000".parse().unwrap()));
    assert_eq!([ann, bob].map(|who| world.turned_away(who)), [Some(Refusal::BadOffer), Some(Refusal::NoSuchRoom)]);
}

#[test]
fn a_room_that_nobody_joins_is_deleted_after_two_weeks_and_a_game_never() {
    let day = secs(24 * 3600);
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    let cat = world.open("Cat", offer(|_| {}));
    [ann, bob, cat].into_iter().for_each(|who| world.cut(who));
    world.wait(13 * day);
    assert!(world.hub.rooms.is_empty(), "rooms that nobody is in take no memory");
    world.connect(cat);
    assert_eq!(world.turned_away(cat), None);

    world.cut(cat);
    world.wait(day + secs(3600));
    world.connect(ann);
    world.connect(cat);
    assert_eq!([ann, cat].map(|who| world.turned_away(who)), [None, Some(Refusal::NoSuchRoom)]);
}
