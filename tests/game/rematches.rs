//! The running score.

use crate::harness::{BEFORE_WIPE_OUT, TestGame};

#[test]
fn the_score_runs_on_through_a_restart_and_counts_an_ending_that_is_played_again_once() {
    let mut game = TestGame::two_people(&format!("--moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    assert!(!game.shows("Games won"));
    game.choose("Rematch");
    game.assert_shows("Games won: Black 1 – 0 White");
    for square in ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5"] {
        game.play(square);
    }

    let mut game = game.restart("");
    game.choose("Continue");
    game.play("c5");
    game.assert_shows("Games won: Black 2 – 0 White");
    game.press("u");
    game.assert_shows("Games won: Black 1 – 0 White");
    game.play("c5");
    game.choose("Final board");
    game.assert_shows("Games won: Black 2 – 0 White");
    let rematch = game.place_of("Rematch");
    game.double_click(rematch);
    game.assert_shows("Games won: Black 2 – 0 White");

    game.choose_each(&["New game", "Red and blue", "Start"]);
    assert!(!game.shows("Games won"));
}

#[test]
fn another_opponent_is_another_match() {
    let mut game = TestGame::start("--preset classic");
    game.choose_each(&["Menu", "Resign", "Yes, I resign", "Rematch", "Menu", "Resign", "Yes, I resign"]);
    game.assert_shows("Games won: Black 0 – 2 White");
    let easier = game.controls().into_iter().find(|name| name.contains("Novice")).unwrap();
    game.choose(&easier);
    assert!(game.offers("Hint") && !game.shows("Games won"));
}
