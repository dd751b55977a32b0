//! One gesture acts once.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use turncoat::probe;

use crate::harness::{BEFORE_WIPE_OUT, TestGame};

#[test]
fn a_key_that_is_held_on_the_last_move_does_not_start_the_rematch() {
    for key in ["Space", "Enter"] {
        let mut game = TestGame::two_people(&format!("--moves {BEFORE_WIPE_OUT}"));
        game.press("Left Down");
        game.hold(key, 10);
        assert!(game.title().contains("Black wins"), "{key}: {}", game.title());
    }
}

#[test]
fn a_held_letter_switches_once_and_does_not_fill_the_field_that_it_opens() {
    let mut game = TestGame::two_people("");
    game.hold("m", 3);
    assert!(!probe::music_is_on(game.world()));
    game.hold("t", 3);
    game.press("f 5 Enter");
    assert_eq!(game.transcript(), "f5");
}

#[test]
fn arrows_undo_and_typing_repeat_while_they_are_held() {
    let mut game = TestGame::two_people("--moves f5d6c3");
    game.hold("u", 2);
    assert_eq!(game.transcript(), "");
    game.hold("Right", 1);
    game.press("Down Enter");
    assert_eq!(game.transcript(), "f5");
    game.press("t");
    game.hold("a", 2);
    game.assert_shows("aaa");
}

/// At the title, with five moves played, and a point of Continue that a legal move will lie under.
fn where_continue_hides_a_move() -> (TestGame, Vec2) {
    let mut game = TestGame::two_people("--moves f5d6c3d3c4");
    let moves = game.position().legal_moves();
    let moves: Vec<_> = moves.iter().map(|square| game.centre_of(&square.to_string())).collect();
    let mut game = game.restart("");
    let (_, button) = probe::controls(game.world()).into_iter().find(|(name, _)| name == "Continue").unwrap();
    let mut near = moves.iter().flat_map(|&at| [-20.0, 20.0].map(|down| at + Vec2::Y * down));
    (game, near.find(|&at| button.inflate(-6.0).contains(at)).unwrap())
}

#[test]
fn a_double_click_or_tap_on_continue_plays_no_move() {
    let (mut game, at) = where_continue_hides_a_move();
    game.double_click(at);
    assert_eq!(game.game().moves().len(), 5);

    let (mut game, at) = where_continue_hides_a_move();
    game.tap(at);
    game.wait(Duration::from_millis(200));
    game.tap(at + 5.0);
    assert_eq!(game.game().moves().len(), 5);
}

#[test]
fn a_later_click_in_the_same_place_is_a_click_of_its_own() {
    let (mut game, at) = where_continue_hides_a_move();
    game.send_click(at);
    game.settle();
    game.wait(Duration::from_secs(1));
    game.send_click_in_place();
    game.catch_up();
    assert_eq!(game.game().moves().len(), 6);
}

#[test]
fn a_double_click_on_edit_keeps_the_position_and_one_on_a_square_paints_it() {
    let mut game = TestGame::start("");
    game.paste("f5d6c3");
    game.choose("Tools");
    let (board, edit) = (*game.position().board(), game.place_of("Edit"));
    game.double_click(edit);
    assert!(game.offers("Reset"));
    assert_eq!(*game.position().board(), board);
    let a1 = game.centre_of("a1");
    game.double_click(a1);
    assert!(game.drawn("a1").is_some());
}

#[test]
fn a_double_click_on_back_goes_back_once() {
    let mut game = TestGame::start("");
    game.choose("Settings");
    game.choose("Skins");
    let back = game.place_of("Back");
    game.double_click(back);
    assert_eq!(game.title(), "Settings · Turncoat");
}

#[test]
fn quick_clicks_on_a_control_that_stays_each_count() {
    let mut game = TestGame::two_people("--moves f5d6c3");
    let undo = game.place_of("Undo");
    game.double_click(undo);
    assert_eq!(game.transcript(), "f5");
}

#[test]
fn a_swipe_over_the_board_plays_nothing() {
    let mut game = TestGame::two_people("");
    let [c4, f5] = ["c4", "f5"].map(|square| game.centre_of(square));
    for path in [[c4, c4.midpoint(f5), f5], [f5, c4, f5]] {
        for (phase, at) in [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended].into_iter().zip(path) {
            game.send_touch(phase, at);
        }
        game.settle();
        assert_eq!(game.transcript(), "");
    }
    game.send_touch(TouchPhase::Started, f5);
    game.send_touch(TouchPhase::Ended, f5 + 4.0);
    game.settle();
    assert_eq!(game.transcript(), "f5", "a finger never lifts just where it landed");
}
