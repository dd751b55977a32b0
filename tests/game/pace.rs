//! Clicks, animations and the computer's replies, in time.

use std::time::Duration;

use rules::Side;
use turncoat::probe;

use crate::harness::{FRAME, TestGame};

/// Runs frames until something holds, and says how long that took.
fn time_until(game: &mut TestGame, holds: impl Fn(&mut TestGame) -> bool) -> Duration {
    let mut waited = Duration::ZERO;
    while !holds(game) {
        if probe::is_working(game.world()) {
            game.catch_up();
        }
        assert!(probe::next_frame_in(game.world()).is_some(), "the app fell asleep");
        game.frame(FRAME);
        waited += FRAME;
    }
    waited
}

#[test]
fn undo_or_a_new_game_while_the_computer_thinks_drops_its_search() {
    for keys in [&["u"][..], &["n", "Enter"]] {
        let mut game = TestGame::with_the_computer_thinking();
        for key in keys {
            assert!(probe::is_thinking(game.world()));
            game.send_keys(key);
            game.wait(FRAME * 2);
        }
        assert!(!probe::is_thinking(game.world()), "after {keys:?}");
        game.settle();
        assert_eq!(game.transcript(), "");
    }
}

#[test]
fn a_click_on_the_computers_turn_plays_nothing() {
    let mut game = TestGame::start("--preset classic");
    game.click("f5");
    game.click("d6");
    assert_eq!(game.transcript(), "f5");
    game.assert_shows("Wait for your turn");
}

#[test]
fn clicks_during_an_animation_are_each_played_once_in_order() {
    let mut game = TestGame::two_people("");
    for square in ["f5", "f5", "d6", "c3"] {
        game.click(square);
        game.wait(Duration::from_millis(120));
    }
    game.settle();
    assert_eq!(game.transcript(), "f5d6c3");
    assert_eq!(probe::board_drawn(game.world()), *game.position().board());
}

#[test]
fn clicks_and_keys_within_one_slow_frame_keep_their_order() {
    let mut game = TestGame::two_people("");
    let [f5, d6] = ["f5", "d6"].map(|square| game.centre_of(square));
    game.send_click(f5);
    game.send_click(d6);
    game.send_keys("u t f 6 Enter");
    game.settle();
    assert_eq!(game.transcript(), "f5f6");
}

#[test]
fn a_click_is_answered_in_its_own_frame() {
    let mut game = TestGame::two_people("");
    let f5 = game.centre_of("f5");
    game.send_click(f5);
    game.frame(Duration::from_secs(600));
    assert_eq!((game.drawn("f5"), game.drawn("e5")), (Some(Side::Black), Some(Side::White)));
}

#[test]
fn the_reply_comes_a_moment_after_the_flips_have_settled() {
    let mut game = TestGame::start("--preset classic");
    game.click("f5");
    game.catch_up();
    time_until(&mut game, |game| probe::is_settled(game.world()));
    assert_eq!(game.transcript(), "f5");
    let pause = time_until(&mut game, |game| game.transcript() != "f5");
    assert!((300..350).contains(&pause.as_millis()), "{pause:?}");
}

#[test]
fn two_computer_moves_in_a_row_are_each_animated() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("two-moves.txt");
    // White's only two moves, a1 and a4, leave black none in between.
    std::fs::write(&file, "-XOO---------XOO O").unwrap();
    let mut game = TestGame::start(&format!("{} --white greedy", file.display()));
    for moves in [1, 2] {
        game.catch_up();
        time_until(&mut game, |game| game.game().moves().len() == moves);
        let flipping = time_until(&mut game, |game| probe::is_settled(game.world()));
        assert!(flipping > Duration::from_millis(250) && game.game().moves().len() == moves);
    }
}

#[test]
fn the_largest_capture_turns_nearest_first_and_is_over_in_six_tenths_of_a_second() {
    let mut game = TestGame::start("");
    game.paste(&star());
    game.choose("Play on");
    game.choose("A friend");
    game.click("h8");
    let mut seen_midway = false;
    let mut taken = FRAME;
    while !probe::is_settled(game.world()) {
        let turned = ["i9", "j10", "l12", "o15"].map(|square| game.drawn(square) == Some(Side::Black));
        assert!(turned.is_sorted_by(|near, far| near >= far), "{turned:?}");
        seen_midway |= turned[0] && !turned[3];
        game.frame(FRAME);
        taken += FRAME;
    }
    assert!(seen_midway && taken <= Duration::from_millis(600), "{taken:?}");
    assert_eq!(game.position().board().count(Side::White), 0);
}

/// A 16×16 board on which h8 flips in all eight directions, as far as can be.
pub(crate) fn star() -> String {
    let (size, centre) = (rules::BoardSize::LARGEST, "h8".parse::<rules::Square>().unwrap());
    let mut board = rules::Board::empty(size);
    for direction in rules::Direction::ALL {
        centre.ray(direction).for_each(|square| board.set(square, Some(Side::White)));
        board.set(centre.ray(direction).last().unwrap(), Some(Side::Black));
    }
    format!("{} X", records::board_string(&board))
}

#[test]
fn with_the_speed_at_none_a_move_is_shown_at_once() {
    let mut game = TestGame::two_people("");
    game.change_setting("None");
    game.click("f5");
    assert_eq!(game.drawn("e5"), Some(Side::Black));
}

#[test]
fn no_frame_is_asked_for_while_nothing_changes() {
    let mut game = TestGame::start("--preset classic");
    game.play("f5");
    for keys in ["", "Esc", "n", "Esc Esc Esc", "h", "s", "m"] {
        game.press(keys);
        game.settle();
        game.frame(Duration::from_secs(5));
        game.settle();
        assert_eq!(probe::next_frame_in(game.world()), None, "after {keys:?}");
    }
}

#[test]
fn the_computer_waits_while_the_menu_is_open() {
    let mut game = TestGame::start("--preset classic");
    game.click("f5");
    game.press("Esc");
    game.wait(Duration::from_secs(2));
    assert_eq!(game.transcript(), "f5");
    game.choose("Resume");
    game.settle();
    assert_eq!(game.game().moves().len(), 2);
}

fn with_a_minute_each() -> TestGame {
    let mut game = TestGame::start("");
    game.press("n");
    game.choose("Red and blue");
    game.choose("Game clock: more");
    game.choose("Start");
    game
}

#[test]
fn a_clock_runs_only_on_its_own_turn_and_loses_the_game_at_zero() {
    let mut game = with_a_minute_each();
    game.frame(Duration::from_secs(10));
    game.click("f5");
    game.press("Esc");
    game.frame(Duration::from_secs(600));
    game.press("Esc");
    assert!(game.shows("0:50") && game.shows("1:00"));
    game.frame(Duration::from_secs(61));
    assert_eq!(game.title(), "Red 4 – 1 Blue · Red wins · Turncoat");
    game.assert_shows("Blue ran out of time");
}

#[test]
fn the_rematch_of_a_continued_game_has_its_clock() {
    let mut game = with_a_minute_each();
    game.click("f5");

    let mut game = game.restart("");
    game.choose("Continue");
    game.frame(Duration::from_secs(61));
    game.choose("Rematch");
    game.assert_shows("1:00");
}
