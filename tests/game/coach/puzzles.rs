//! Puzzles, and the daily streak.

use std::time::Duration;

use coach::{Puzzle, daily_puzzle, puzzles};
use engine::Effort;
use rules::{Outcome, Square};
use turncoat::probe;

use super::{assert_rests, play_the_hint, play_well};
use crate::harness::TestGame;

/// The first puzzle of a grade on the board, and a move that does not solve it.
fn first_puzzle(empties: u16) -> (TestGame, &'static Puzzle, Square) {
    let mut game = TestGame::start("");
    game.choose("Puzzles");
    game.choose(&format!("{empties} empty squares"));
    let puzzle = puzzles().iter().find(|puzzle| puzzle.empties() == empties).unwrap();
    let wrong = puzzle.position().legal_moves().iter().find(|&square| square != puzzle.solution()).unwrap();
    (game, puzzle, wrong)
}

#[test]
fn a_wrong_move_in_a_puzzle_is_refuted_on_the_board_and_the_right_one_solves_it() {
    let (mut game, puzzle, wrong) = first_puzzle(5);
    game.play(&wrong.to_string());
    assert!(game.position().outcome().is_some_and(|outcome| outcome != Outcome::Win(puzzle.side())));
    game.assert_shows("That move did not work");

    game.choose("Try again");
    assert_eq!(game.position(), *puzzle.position());
    play_well(&mut game, Effort::EXACT);
    game.assert_shows("Solved!");
    assert_rests(&mut game);
    game.choose("Next puzzle");
    assert!(game.position() != *puzzle.position() && game.position().board().empties().len() == 5);

    let mut game = game.restart("");
    game.choose("Puzzles");
    assert!(game.offers("5 empty squares, 1 of 30 done"));
}

#[test]
fn undo_in_the_middle_of_a_refutation_brings_the_puzzle_back() {
    let (mut game, puzzle, wrong) = first_puzzle(9);
    game.click(&wrong.to_string());
    while game.game().moves().len() < 3 {
        game.catch_up();
        game.wait(Duration::from_millis(100));
    }
    game.press("u");
    game.settle();
    assert_eq!(probe::board_drawn(game.world()), *puzzle.position().board());
    game.play(&puzzle.solution().to_string());
    game.assert_shows("Keep going");
}

#[test]
fn the_daily_puzzle_starts_a_streak() {
    let mut game = TestGame::start("");
    game.choose("Puzzles");
    game.choose("Today’s puzzle");
    assert_eq!(game.position(), *daily_puzzle(storage::today()).position());
    while game.position().turn().is_some() {
        play_the_hint(&mut game);
    }
    game.restart("").assert_shows("1 day in a row");
}
