//! Keyboard layouts, input methods, and typing a square.

use bevy::prelude::*;
use turncoat::probe;

use crate::harness::{BEFORE_WIPE_OUT, TestGame};

#[test]
fn shortcuts_and_typed_squares_work_in_layouts_without_latin_letters() {
    let russian = ["ь", "е", "а", "с", "й"];
    let greek = ["μ", "τ", "φ", "ψ", ";"];
    let hebrew = ["צ", "א", "כ", "ב", "/"];
    for [m, t, f, c, q] in [russian, greek, hebrew] {
        let mut game = TestGame::two_people("");
        game.press_in_layout(false, KeyCode::KeyM, m);
        assert!(!probe::music_is_on(game.world()), "{m}");
        game.press_in_layout(false, KeyCode::KeyT, t);
        game.press_in_layout(false, KeyCode::KeyF, f);
        game.press("5 Enter");
        game.press_in_layout(true, KeyCode::KeyC, c);
        assert_eq!(probe::clipboard(game.world()).as_deref(), Some("f5"));
        game.press_in_layout(true, KeyCode::KeyQ, q);
        assert_eq!(game.app.should_exit(), Some(AppExit::Success), "{q}");
    }
}

#[test]
fn in_a_latin_layout_a_shortcut_follows_its_letter_and_not_its_place() {
    let mut game = TestGame::two_people("");
    game.press_in_layout(false, KeyCode::KeyM, ",");
    game.press_in_layout(true, KeyCode::KeyQ, "a");
    assert!(probe::music_is_on(game.world()) && game.app.should_exit().is_none());
    game.press_in_layout(false, KeyCode::Semicolon, "m");
    assert!(!probe::music_is_on(game.world()));
}

#[test]
fn a_name_is_typed_in_the_layouts_own_letters() {
    let mut game = TestGame::having_played(&format!("--moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    game.press_in_layout(false, KeyCode::KeyZ, "Я");
    game.press("Enter");
    game.assert_shows("Я is number 1");
}

#[test]
fn what_an_input_method_is_composing_shows_until_it_is_accepted() {
    let mut game = TestGame::having_played(&format!("--moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    game.compose("るふぃ");
    game.assert_shows("るふぃ");
    game.commit("ルフィ");
    assert!(!game.shows("るふぃ"));
    game.press("Enter");
    game.assert_shows("ルフィ is number 1");
}

#[test]
fn t_shows_its_prompt_wherever_the_board_shows() {
    let mut game = TestGame::two_people(&format!("--moves {BEFORE_WIPE_OUT}c5"));
    for way in [&[][..], &["Review"], &["Tools", "Edit"], &["Menu", "Main menu", "Lessons", "The last word"]] {
        way.iter().for_each(|control| game.choose(control));
        game.press("t a");
        game.assert_shows("Square, then Enter: a");
        game.press("Esc");
        assert!(!game.shows("Square, then Enter"), "{way:?}");
    }
}
