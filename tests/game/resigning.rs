//! Games that end before the board says so.

use std::time::Duration;

use bevy::prelude::Entity;
use bevy::window::WindowFocused;
use referee::{Command, Moment, Seat, Terms};
use rules::{BySide, Rules, Side};
use storage::{Store, StoredGame};
use turncoat::probe;

use crate::harness::TestGame;

#[test]
fn giving_up_is_asked_twice_is_final_and_is_told_everywhere() {
    let mut game = TestGame::start("--preset classic");
    game.play("f5");
    game.choose_each(&["Menu", "Resign"]);
    game.press("Enter");
    assert!(game.title().contains("Black to move"));
    game.choose_each(&["Menu", "Resign", "Yes, I resign"]);
    game.press("u");
    assert_eq!(game.title(), "Black 3 – 3 White · White wins · Turncoat");
    game.assert_shows("Black resigned");
    assert_eq!([Side::Black, Side::White].map(|side| probe::mood(game.world(), side)), ["Dismayed", "Celebrating"]);
    game.choose("Final board");
    game.assert_shows("Black resigned");

    let mut game = game.restart("");
    game.choose("My games");
    game.assert_shows("White wins · Black resigned");
    game.choose("Black 3");
    game.assert_shows("Black resigned");
    let file = game.folder().join("game.sgf");
    probe::answer_dialog(game.world(), file.clone());
    game.choose_each(&["Tools", "Export", "SGF", "Menu"]);
    assert!(std::fs::read_to_string(file).unwrap().contains("RE[W+R"));
    assert!(!game.offers("Resign"));
}

#[test]
fn the_computer_makes_no_move_after_a_resignation_while_it_thinks() {
    let mut game = TestGame::with_the_computer_thinking();
    game.choose_each(&["Menu", "Resign", "Yes, I resign"]);
    assert!(game.game().moves().len() == 1 && game.title().contains("White wins"));
}

#[test]
fn an_island_that_is_given_up_earns_no_star_and_can_be_tried_again() {
    let mut game = TestGame::start("");
    game.choose_each(&["Voyage", "Driftwood Cove", "Play", "Menu", "Resign", "Yes, I resign"]);
    assert!(game.shows("resigned") && game.offers("Sea chart") && !game.offers("Next island"));
    game.choose_each(&["Rematch"]);
    game.assert_shows("Games won");
    assert!(game.stored_games().iter().all(|stored| stored.island.is_some()));
}

#[test]
fn a_game_that_is_only_watched_cannot_be_given_up() {
    let mut game = TestGame::start("--black novice --white novice");
    game.press("Esc");
    assert!(game.offers("Resume") && !game.offers("Resign"));
}

#[test]
fn my_games_and_the_replay_tell_of_a_game_that_was_left_and_of_an_agreed_draw() {
    for (end, words) in [(Command::ClaimAbandoned, "White left the game"), (Command::AcceptDraw, "Draw by agreement")] {
        let mut game = TestGame::start("");
        let seats = BySide { black: Seat::Person, white: Seat::Remote };
        let mut stored = StoredGame::new(Terms::from_start(Rules::default(), None, seats), "classic");
        for command in [Command::Play("f5".parse().unwrap()), end] {
            stored.referee.apply(Side::Black, command, Moment::after(Duration::ZERO)).unwrap();
        }
        Store::open(Some(&game.folder().join("data"))).games().save(None, &stored);
        game.choose("My games");
        game.assert_shows(words);
        game.choose("Black 4");
        game.assert_shows(words);
    }
}

#[test]
fn a_game_that_ends_behind_the_question_is_not_asked_about() {
    let mut game = TestGame::having_played("--preset classic --moves f5d6");
    game.choose_each(&["Menu", "Resign"]);
    let mut other = game.beside("");
    other.choose_each(&["Continue", "Menu", "Resign", "Yes, I resign"]);
    other.stored_games();
    game.send_message(WindowFocused { window: Entity::PLACEHOLDER, focused: true });
    game.settle();
    game.assert_shows("This game has ended");
    assert!(!game.shows("Who gives up"));
}
