//! Medals, for feats that are the player's own and for lessons.

use std::time::Duration;

use coach::{LessonRun, LessonState, lessons};
use turncoat::probe;

use super::assert_rests;
use crate::harness::{BEFORE_WIPE_OUT, TestGame};

/// The names of the medals that the shelf shows as earned. The game is at the title.
fn earned(game: &mut TestGame) -> Vec<String> {
    game.choose("Voyage");
    game.choose("Medals");
    game.controls().iter().filter_map(|name| Some(name.split_once(": Earned")?.0.to_owned())).collect()
}

fn one_move_from_a_wipe_out() -> TestGame {
    TestGame::having_played(&format!("--preset classic --moves {BEFORE_WIPE_OUT}"))
}

/// Whether anything sounds from now on, within this time.
fn chimes_within(game: &mut TestGame, time: Duration) -> bool {
    let speaker = probe::speaker(game.world());
    game.wait(time);
    speaker.take(44_100).any(|sample| sample.abs() > 0.01)
}

#[test]
fn a_wipe_out_earns_its_medals_with_a_chime_and_a_second_earns_nothing_new() {
    let mut game = one_move_from_a_wipe_out();
    game.press("m");
    for is_first in [true, false] {
        game.click("c5");
        game.wait(Duration::from_millis(1300));
        assert_eq!(chimes_within(&mut game, Duration::from_millis(200)), is_first);
        game = game.restart("");
        assert_eq!(earned(&mut game), ["First victory", "Clean sweep", "Landslide"]);
        game.assert_shows("3 of 22 medals");
        assert_rests(&mut game);
        game = game.restart_having_played(&format!("--preset classic --moves {BEFORE_WIPE_OUT}"));
    }
}

#[test]
fn a_hint_a_friend_or_moves_from_elsewhere_earn_nothing() {
    let mut helped = one_move_from_a_wipe_out();
    helped.press("h");
    let with_a_friend = TestGame::having_played(&format!("--black human --white human --moves {BEFORE_WIPE_OUT}"));
    let given = TestGame::start(&format!("--preset classic --moves {BEFORE_WIPE_OUT}"));
    for mut game in [helped, with_a_friend, given] {
        game.play("c5");
        assert!(game.position().outcome().is_some());
        assert_eq!(earned(&mut game.restart("")), [""; 0]);
    }
}

#[test]
fn a_hint_in_a_second_window_costs_the_first_its_medals() {
    let mut game = one_move_from_a_wipe_out();
    let mut other = game.beside("");
    other.choose("Continue");
    other.press("h");
    drop(other);
    game.play("c5");
    assert_eq!(earned(&mut game.restart("")), [""; 0]);
}

#[test]
fn the_first_lesson_is_announced_once() {
    let mut game = TestGame::start("");
    for is_first in [true, false] {
        game.choose("Lessons");
        game.choose("Flipping");
        let (mut script, mut was_announced) = (LessonRun::new(&lessons()[0]), false);
        while script.state() != LessonState::Finished {
            if let Some(square) = script.accepted().iter().next() {
                game.click(&square.to_string());
                was_announced |= game.shows("New medal: Apprentice");
                game.settle();
                script.play(square).unwrap();
                while script.reply().is_some() {}
            } else {
                game.choose("Go on");
                script.next_step();
            }
            was_announced |= game.shows("New medal: Apprentice");
        }
        assert_eq!(was_announced, is_first);
        game = game.restart("");
    }
    assert_eq!(earned(&mut game), ["Apprentice"]);
    game.choose("Top of the class");
    game.assert_shows("Finish every lesson.");
    game.assert_shows("1 / 10");
}

#[test]
fn what_the_player_did_before_there_were_medals_counts_at_once() {
    let game = TestGame::start("");
    std::fs::create_dir_all(game.folder().join("data")).unwrap();
    std::fs::copy("crates/coach/tests/samples/progress-v1.toml", game.folder().join("data/progress.toml")).unwrap();
    let mut game = game.restart("");
    assert!(!game.shows("New medal"));
    assert_eq!(earned(&mut game), ["First victory", "Apprentice", "Seven days", "Land ho!"]);
}
