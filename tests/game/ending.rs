//! The ending of a game, and the ways on from it.

use bevy::prelude::*;
use rules::Side;
use turncoat::probe;

use crate::harness::{BEFORE_WIPE_OUT, TestGame};

fn won() -> TestGame {
    let mut game = TestGame::having_played(&format!("--theme fox-owl --moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    game
}

#[test]
fn a_win_asks_for_a_name_shows_its_medals_and_has_the_final_board_one_tap_away() {
    let mut game = won();
    assert!(game.shows("You win!") && game.shows("New medal"));
    assert_eq!(probe::focused(game.world()).unwrap(), "Your name");
    game.type_text("Ida");
    game.choose("Final board");
    assert!(!game.shows("You win!") && game.shows("Ida") && game.offers("Rematch"));
    assert_eq!(probe::board_drawn(game.world()), *game.position().board());
}

#[test]
fn a_loss_encourages_and_offers_an_easier_opponent() {
    let mut game = TestGame::start("--theme fox-owl --size 4 --white club");
    game.play_to_the_end();
    game.assert_shows("Every game makes you better");
    game.choose("Try an easier opponent: Casual");
    assert_eq!(game.transcript(), "");
    game.assert_shows("Computer · Casual");
}

#[test]
fn undo_puts_the_ending_away_and_the_same_move_brings_it_back() {
    let mut game = won();
    game.choose("Undo");
    game.settle();
    assert!(!game.shows("You win!") && game.transcript() == BEFORE_WIPE_OUT);
    game.play("c5");
    assert!(game.shows("You win!") && !game.shows("New medal"));
}

#[test]
fn the_ending_is_still_there_after_a_look_at_another_screen() {
    let mut game = won();
    game.choose("Top ten");
    game.choose("Back");
    assert!(game.shows("You win!") && game.offers("Final board"));
}

#[test]
fn stepping_to_the_end_of_a_replay_shows_no_ending() {
    let mut game = won();
    game.choose("Review");
    game.press("Home End");
    game.settle();
    assert!(!game.offers("Final board"));
}

#[test]
fn on_a_phone_the_scene_stays_between_the_top_of_the_window_and_the_buttons() {
    for window in ["750x342", "390x664"] {
        let flags = format!("--theme fox-owl --window {window} --preset classic --moves {BEFORE_WIPE_OUT}");
        let mut game = TestGame::having_played(&flags);
        game.play("c5");
        let (_, rematch) = probe::controls(game.world()).into_iter().find(|(name, _)| name == "Rematch").unwrap();
        let lines = Side::BOTH.map(|side| probe::talk(game.world(), side).unwrap());
        let mut texts = game.world().query::<(&Text, &ComputedNode, &UiGlobalTransform)>();
        for words in lines.iter().map(String::as_str).chain(["Fox", "Owl"]) {
            let (_, node, place) = texts.iter(game.app.world()).find(|(text, ..)| text.0 == words).unwrap();
            let area = Rect::from_center_size(place.translation, node.size);
            assert!(area.min.y >= 0.0 && area.max.y <= rematch.min.y, "{window}: {words} is at {area:?}");
        }
    }
}
