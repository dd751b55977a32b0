//! The coach and the voyage, as a player meets them.

mod islands;
mod lessons;
mod medals;
mod openings;
mod progress;
mod puzzles;
mod review;
mod rival;

use std::time::Duration;

use bevy::prelude::*;
use engine::{Effort, Engine, Stop};
use rules::Square;
use turncoat::probe;

use crate::harness::{BEFORE_WIPE_OUT, TestGame, lacks_one_piece};

/// Black's g8, move 45, leaves h8 to white. That is near enough the end to be judged exactly, with any evaluation.
const CORNER_GIVEN_AWAY: &str =
    "f5d6c7f4f3d7e3f6c6f2d3b7g6c3a8h7e7d8e6b6d2d1g2c5f1h1h3a7f7g5a6g7f8g3c2b1b2a1g4g1b4e8c8b8g8h8";

fn best_move(game: &TestGame, effort: Effort) -> Square {
    Engine::new().best(&game.position(), effort, &Stop::default()).unwrap().square
}

/// Plays the person's side as well as this effort allows, until the game is over.
fn play_well(game: &mut TestGame, effort: Effort) {
    game.settle();
    while game.position().turn().is_some() {
        game.play(&best_move(game, effort).to_string());
    }
}

fn play_the_hint(game: &mut TestGame) {
    game.press("h");
    let hint = probe::hint(game.world()).expect("there is a hint");
    game.play(&hint.to_string());
}

fn assert_rests(game: &mut TestGame) {
    game.wait(Duration::from_secs(8));
    assert_eq!(probe::next_frame_in(game.world()), None, "a frame is asked for while nothing changes");
}

#[track_caller]
fn assert_fits(game: &mut TestGame) {
    game.settle();
    for (width, height) in [(420.0, 860.0), (800.0, 600.0), (1280.0, 800.0)] {
        game.resize(width, height, 1.0);
        let mut nodes = game.world().query::<(&Node, &ComputedNode)>();
        let scrolling = nodes.iter(game.app.world()).filter(|(node, _)| node.overflow.y == OverflowAxis::Scroll);
        let excess = scrolling.map(|(_, node)| node.content_size.y - node.size.y).fold(0.0, f32::max);
        assert!(excess <= 1.0, "{excess} pixels too tall at {width}×{height}: {:?}", game.texts());
    }
}

#[test]
fn nothing_needs_scrolling_in_a_tall_a_small_or_a_wide_window() {
    if lacks_one_piece() {
        return;
    }
    let tour = |game: &mut TestGame, choices: &[&str]| {
        for choice in choices {
            game.choose(choice);
            assert_fits(game);
        }
    };
    assert_fits(&mut TestGame::two_people(&format!("--moves {CORNER_GIVEN_AWAY}")));
    let mut game = TestGame::having_played(&format!("--theme one-piece --preset classic --moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    tour(&mut game, &["Review", "Turning point at move 8", "Try again", "Menu", "Main menu"]);
    tour(&mut game, &["Lessons", "The last word"]);
    game.play("e8");
    assert_fits(&mut game);
    tour(&mut game, &["Lessons", "Back", "Puzzles", "Today’s puzzle", "Puzzles", "Back"]);
    tour(&mut game, &["Voyage", "Doubloon Atoll", "Close", "Driftwood Cove", "Play", "Menu", "Main menu"]);
    tour(&mut game, &["High scores", "My record", "Medals", "Back", "Back", "Back"]);
    tour(&mut game, &["Skins", "Mix and match", "Board:", "Dark side:"]);
}
