//! The lobby, ratings and the ladder.

use std::num::NonZeroU8;

use online::{Action, Destination, Listing, Rating, RoomId};
use rules::{BySide, Side};

use super::world::*;

fn ids(list: &[Listing]) -> Vec<RoomId> {
    list.iter().map(|listing| listing.id).collect()
}

#[test]
fn a_listed_room_is_a_challenge_then_a_game_and_then_gone() {
    let mut world = World::new();
    let cat = world.enter("Cat", Destination::Lobby);
    let ann = world.open("Ann", offer(|it| it.listed = true));
    let room = world.room_id(ann);
    let lists = |world: &mut World| {
        let lobby = world.lobby(cat);
        (ids(&lobby.challenges), ids(&lobby.games))
    };
    assert_eq!(lists(&mut world), (vec![room], vec![]));
    world.cut(ann);
    assert_eq!(lists(&mut world), (vec![], vec![]), "nobody is there to play");
    world.connect(ann);
    assert_eq!(lists(&mut world), (vec![room], vec![]));
    world.join("Bob", ann);
    assert_eq!(lists(&mut world), (vec![], vec![room]));
    world.act(ann, Action::Resign);
    assert_eq!(lists(&mut world), (vec![], vec![]));
}

#[test]
fn a_private_room_shows_only_in_its_own_players_lobbies() {
    let mut world = World::new();
    let [own, others] = ["Ann", "Cat"].map(|name| world.enter(name, Destination::Lobby));
    let ann = world.open("Ann", small_and_rated());
    let room = world.room_id(ann);
    let check = |world: &mut World| {
        assert_eq!(ids(&world.lobby(own).mine), [room]);
        assert!(!serde_json::to_string(&world.lobby(others)).unwrap().contains(&room.to_string()));
    };
    check(&mut world);
    let bob = world.join("Bob", ann);
    world.join("Cat", ann);
    check(&mut world);
    world.play_out(ann, bob);
    check(&mut world);
    world.restart(secs(1));
    check(&mut world);
}

#[test]
fn a_challenge_of_days_outlives_its_opener_and_a_restart_and_the_lobby_shows_whose_turn_it_is() {
    let mut world = World::new();
    let ann = world.open("Ann", offer(|it| (it.listed, it.days) = (true, NonZeroU8::new(3))));
    world.crash(secs(60));
    let lobby = world.enter("Bob", Destination::Lobby);
    world.wait(secs(3600));
    assert_eq!(ids(&world.lobby(lobby).challenges), [world.room_id(ann)]);

    let bob = world.join("Bob", ann);
    world.cut(bob);
    assert_eq!(world.lobby(lobby).mine[0].turn, Some(Side::Black));
    world.connect(ann);
    world.wait(secs(5));
    world.play(ann, "f5");
    assert_eq!(world.lobby(lobby).mine[0].turn, Some(Side::White));
}

#[test]
fn the_lobby_shows_whose_turn_it_is_in_ones_own_game_without_clocks() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|_| {}));
    world.cut(bob);
    let lobby = world.enter("Bob", Destination::Lobby);
    assert_eq!(world.lobby(lobby).mine[0].turn, Some(Side::Black));
    world.play(ann, "f5");
    assert_eq!(world.lobby(lobby).mine[0].turn, Some(Side::White));
}

#[test]
fn a_crowd_in_a_busy_lobby_is_all_served() {
    let mut world = World::new();
    let crowd: Vec<Who> = (0..100).map(|number| world.enter(&format!("{number}x"), Destination::Lobby)).collect();
    for number in 0..60 {
        world.open(&format!("{number}y"), offer(|it| it.listed = true));
        world.wait(millis(30));
    }
    world.wait(secs(2));
    assert!(crowd.into_iter().all(|who| world.client(who).lobby().unwrap().challenges.len() == 50));
}

#[test]
fn a_rated_win_between_newcomers_moves_both_by_162_points() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|it| it.rated = true));
    world.play(ann, "f5");
    world.play(bob, "d6");
    world.act(ann, Action::Resign);
    assert_eq!(world.view(ann).result.unwrap().rating_change, Some(BySide { black: -162, white: 162 }));

    let lobby = world.enter("Ann", Destination::Lobby);
    let lobby = world.lobby(lobby);
    let ladder: Vec<_> = lobby.ladder.iter().map(|it| format!("{} {}", it.name.as_ref().unwrap(), it.rating)).collect();
    assert_eq!(ladder, ["Bob 1662?", "Ann 1338?"]);
    assert_eq!(lobby.rating, Some(Rating::new(1338, true)));
}

#[test]
fn a_game_that_one_side_never_moved_in_is_not_rated() {
    let mut world = World::new();
    let (ann, bob) = world.game(offer(|it| it.rated = true));
    world.play(ann, "f5");
    world.act(bob, Action::Resign);
    assert_eq!(world.view(ann).result.unwrap().rating_change, None);
}

#[test]
fn a_new_name_keeps_the_rating_that_the_game_began_with() {
    let mut world = World::new();
    let (waiting, _) = world.game(offer(|_| {}));
    let (ann, bob) = world.game(small_and_rated());
    world.play_out(ann, bob);
    world.enter_as("Bob", "Robert", Destination::Seat(world.room_id(waiting)));
    let seat = world.view(waiting).seats.white.as_ref().unwrap();
    assert_eq!((&seat.name, seat.rating), (&"Robert".parse().ok(), None));
}
