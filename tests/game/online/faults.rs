//! When the line, the link or the port is not as it should be.

use std::net::TcpListener;
use std::time::Duration;

use clap::Parser;
use rules::Side;
use turncoat::probe;

use super::{Club, Friend, copy_link, exchange, hosting};
use crate::harness::TestGame;

fn playing_at(club: &Club) -> (TestGame, Friend) {
    let friend = club.challenge("Robin", |offer| offer.side = Some(Side::White));
    let mut game = TestGame::start(&format!("--join {}", friend.link()));
    game.wait_for_text("Game with Robin");
    exchange(&mut game, &friend, "f5", "d6");
    (game, friend)
}

fn refusal_at_launch(flag: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let words = ["turncoat", "--data-dir", folder.path().to_str().unwrap()].into_iter().chain(flag.split(' '));
    format!("{:#}", probe::headless(turncoat::Flags::parse_from(words)).err().unwrap())
}

#[test]
fn a_move_that_is_made_while_the_server_is_down_arrives_when_it_is_back() {
    let mut club = Club::start();
    let (mut game, friend) = playing_at(&club);
    club.stop();
    game.wait_for_text("Reconnecting");
    game.play("c3");
    assert_eq!(game.drawn("c3"), Some(Side::Black));
    club.start_again();
    game.wait_until(|game| !game.shows("Reconnecting"));
    friend.plays("d3");
    game.wait_until(|game| game.transcript() == "f5d6c3d3");
}

#[test]
fn a_game_that_its_server_has_lost_leaves_the_board_and_the_list() {
    let mut club = Club::start();
    let (mut game, _friend) = playing_at(&club);
    club.start_afresh();
    game.wait_for_text("There is no such game");
    game.choose("Leave the room");
    game.settle();
    assert_eq!(game.title(), "Play together · Turncoat");
    assert!(!game.shows("Unfinished games"));
    game.choose("Back");
    assert!(!game.offers("Continue"));
}

#[test]
fn a_player_who_has_gone_is_shown_to_be_away_and_the_win_can_be_claimed_in_time() {
    let (mut game, friend) = hosting("");
    exchange(&mut game, &friend, "f5", "d6");
    drop(friend);
    game.wait_for_text("Robin is away\nYou can claim the win in ");
    assert!(!game.offers("Claim the win"));
    game.wait(Duration::from_mins(2));
    // The server's clock has not run on with the test's, and it is the one that counts.
    game.choose("Claim the win");
    game.wait_for_text("That cannot be done just now");
}

#[test]
fn a_game_goes_on_in_the_next_run() {
    let club = Club::start();
    let (game, friend) = playing_at(&club);
    let mut game = game.restart("");
    game.choose_each(&["Play together", "Game with Robin"]);
    game.wait_for_title("Black 3 – 3 White");
    exchange(&mut game, &friend, "c3", "d3");
}

#[test]
fn one_room_opened_over_another_leaves_the_first_to_come_back_to() {
    let club = Club::start();
    let (mut game, robin) = playing_at(&club);
    let kim = club.challenge("Kim", |_| {});
    game.paste(&kim.link().to_string());
    game.wait_for_text("Game with Kim");
    assert_eq!(game.transcript(), "");
    game.choose_each(&["Menu", "Leave the room", "Game with Robin"]);
    game.wait_for_title("Black 3 – 3 White");
    exchange(&mut game, &robin, "c3", "d3");
}

#[test]
fn a_double_click_opens_one_room() {
    let mut game = TestGame::start("");
    game.choose_each(&["Play together", "Host a game"]);
    let at = game.place_of("Open the room");
    game.double_click(at);
    let _friend = Friend::joins(&copy_link(&mut game));
    game.wait_for_text("Game with Robin");
}

#[test]
fn a_bad_address_names_the_cause() {
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
    for (address, cause) in [
        ("my friend", "That is no address"),
        ("http://127.0.0.1:7878/#mq3v7", "This link is cut short"),
        (&closed, "Nothing listens at that address"),
    ] {
        let mut game = TestGame::start("");
        game.choose("Play together");
        game.tab_to("Link or address");
        game.type_text(address);
        game.press("Enter");
        game.wait_for_text(cause);
    }
    assert!(refusal_at_launch("--join nowhere").starts_with("cannot join \"nowhere\": that is no address"));
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let expected = format!("cannot host: port {} is in use by another program", address.port());
    assert_eq!(refusal_at_launch(&format!("--host={address}")), expected);

    drop(taken);
    let mut game = TestGame::start(&format!("--host={address}"));
    game.choose("Stop hosting");
    game.settle();
    let mut taken = None;
    game.wait_until(|_| taken.insert(TcpListener::bind(address)).is_ok());
    game.choose_each(&["Host a game", "Open the room"]);
    game.wait_for_text(&format!("Port {} is in use", address.port()));
}

#[test]
fn a_resignation_while_the_server_is_down_says_that_it_waits() {
    let mut club = Club::start();
    let (mut game, _friend) = playing_at(&club);
    club.stop();
    game.wait_for_text("Reconnecting");
    for control in ["Menu", "Resign", "Yes, I resign"] {
        game.choose(control);
    }
    game.assert_shows("as soon as the connection is back");
    club.start_again();
    game.wait_for_text("resigned");
}

#[test]
fn hosting_anew_tells_of_the_unfinished_game_on_that_port() {
    let (mut game, friend) = hosting("");
    exchange(&mut game, &friend, "f5", "d6");
    let mut game = game.restart(&format!("--host={}", friend.link().place()));
    game.wait_for_text("Your game with Robin is unfinished");
}
