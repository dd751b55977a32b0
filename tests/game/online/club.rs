//! A club's server, with its lobby.

use std::time::Duration;

use online::{Action, Proposal};
use referee::TimeControl;
use rules::{BySide, Side};
use turncoat::probe;

use super::{Club, Friend, copy_link, exchange};
use crate::harness::TestGame;

fn in_the_lobby(club: &Club) -> TestGame {
    let mut game = TestGame::start(&format!("--name Ada --join {}", club.link()));
    game.wait_for_text("Open challenges");
    game
}

#[test]
fn a_rated_game_has_no_advice_until_it_is_over_and_then_changes_the_ladder() {
    let club = Club::start();
    let friend = club.challenge("Robin", |offer| {
        offer.rated = true;
        offer.side = Some(Side::White);
    });
    let mut game = in_the_lobby(&club);
    game.choose("Play Robin");
    game.wait_for_text("rated");
    game.wait_for_title("Black to move");
    exchange(&mut game, &friend, "f5", "d6");
    assert!(!game.offers("Hint"));
    game.press("h a");
    game.assert_shows("Hints and analysis are off");
    // Nor in a copy of it.
    for copy in ["f5d6", "f5d6c5f4"] {
        game.paste(copy);
        game.settle();
        game.press("h a");
        assert_eq!((probe::hint(game.world()), game.shows("Accuracy")), (None, false), "{copy}");
        game.assert_shows("Hints and analysis are off");
    }
    game.choose_each(&["Menu", "Back to the game"]);

    friend.acts(Action::Resign);
    game.wait_for_text("Rating +");
    game.choose("Review");
    game.wait_for_text("Accuracy");
    game.choose_each(&["Menu", "Leave the room"]);
    game.wait_for_text("Your rating: 1");
    // A second look at it stores no second copy.
    game.choose("Robin · Won");
    game.wait_for_text("Robin resigned");
    assert_eq!(game.stored_games().len(), 1);
}

#[test]
fn when_nobody_comes_the_computer_plays() {
    let club = Club::start();
    let mut game = in_the_lobby(&club);
    game.choose_each(&["New game", "Classic", "Open the room"]);
    game.wait_for_text("Waiting for an opponent");
    game.choose_each(&["Play the computer", "Novice"]);
    game.wait_for_text("Game with Novice");
    game.click("f5");
    game.wait_until(|game| game.game().moves().len() == 2);
}

#[test]
fn a_room_that_is_left_waits_and_one_that_is_cancelled_is_gone() {
    let club = Club::start();
    let mut game = in_the_lobby(&club);
    game.choose_each(&["New game", "Private", "3", "Open the room"]);
    game.wait_for_text("3 days a move");
    let link = copy_link(&mut game);
    let mut game = game.restart("");
    game.choose_each(&["Play together", "Waiting for an opponent"]);
    assert_eq!(copy_link(&mut game), link);
    game.choose("Cancel the game");
    game.wait_for_title("Play together");
    assert!(!game.shows("Unfinished games"));
    assert!(game.offers(club.link().place()));
    game.paste(&format!("Come and play: {link}."));
    game.wait_for_text("There is no such game");
}

#[test]
fn a_watcher_follows_the_game_and_its_rematch_and_stores_neither() {
    let club = Club::start();
    let black = club.challenge("Kim", |_| {});
    let white = Friend::joins(&black.link().to_string());
    black.plays("f5");
    let mut game = in_the_lobby(&club);
    game.choose("Kim – Robin");
    game.wait_for_text("You are watching");
    white.plays("d6");
    game.wait_for_title("Black 3 – 3 White");
    game.click("c3");
    game.assert_shows("You are only watching");
    assert!(!game.offers("Draw") && !game.offers("Undo"));
    white.acts(Action::Resign);
    game.wait_for_text("Kim wins");
    for player in [&black, &white] {
        player.sees(|room| room.result.is_some());
        player.acts(Action::Propose(Proposal::Rematch));
    }
    game.wait_for_text("Games won: Robin 0 – 1 Kim");
    game.choose_each(&["Menu", "Main menu"]);
    black.sees(|room| room.watchers == 0);
    assert_eq!((game.offers("Continue"), game.stored_games().len()), (false, 0));
}

#[test]
fn the_clock_runs_behind_a_menu_and_only_the_server_ends_the_game_by_it() {
    let club = Club::start();
    let clocks = BySide::from_fn(|_| TimeControl::new(Duration::from_mins(5), Duration::ZERO));
    let friend = club.challenge("Robin", |offer| offer.clocks = Some(clocks));
    let mut game = TestGame::start(&format!("--join {}", friend.link()));
    friend.plays("f5");
    game.wait_for_title("White to move");
    game.press("Esc");
    game.wait(Duration::from_secs(100));
    game.press("Esc");
    assert!(game.texts().iter().any(|text| text.starts_with("3:")), "{:?}", game.texts());
    game.wait(Duration::from_secs(250));
    game.assert_shows("0:00");
    assert!(game.title().contains("White to move"));
}

#[test]
fn siblings_have_a_seat_each() {
    let club = Club::start();
    let mut ada = in_the_lobby(&club);
    ada.choose_each(&["New game", "Open the room"]);
    let link = copy_link(&mut ada);
    let mut bo = ada.beside(&format!("--name Bo --join {link}"));
    bo.wait_for_text("Game with Ada");
    ada.wait_for_text("Game with Bo");
}

#[test]
fn a_name_stays_text() {
    let club = Club::start();
    let name = "{ $x }<b>'\"; --";
    let friend = club.challenge(name, |_| {});
    let mut game = in_the_lobby(&club);
    game.choose(&format!("Play {name}"));
    game.wait_for_title("Black to move");
    friend.acts(Action::Resign);
    game.wait_until(|game| !game.stored_games().is_empty());
    assert_eq!(game.stored_games()[0].names.black.as_deref(), Some(name));
}

#[test]
fn what_version_1_remembers_is_offered() {
    let game = TestGame::start("");
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/online-v1.toml");
    std::fs::create_dir_all(game.folder().join("data")).unwrap();
    std::fs::copy(sample, game.folder().join("data/online.toml")).unwrap();
    let mut game = game.restart("");
    game.choose("Play together");
    for offered in ["Game with Robin", "Waiting for an opponent", "club.example/reversi"] {
        assert!(game.offers(offered), "{offered}");
    }
    game.assert_shows("16×16 · you host");
    game.choose("Take off the list: Game with Robin");
    assert!(!game.restart("").shows("Game with Robin"));
}
