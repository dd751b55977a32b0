//! The review, second tries and the analysis.

use super::{CORNER_GIVEN_AWAY, assert_fits, assert_rests, play_the_hint};
use crate::harness::{BEFORE_WIPE_OUT, TestGame};

/// The game against Greedy, in review.
fn reviewing(moves: &str) -> TestGame {
    let mut game = TestGame::having_played(&format!("--preset classic --moves {moves}"));
    game.press("Esc");
    game.choose("Replay");
    game.choose("Review it anyway");
    game.settle();
    game
}

#[test]
fn a_review_explains_a_mistake_which_is_tried_again_and_comes_back_as_a_puzzle() {
    let mut game = reviewing(CORNER_GIVEN_AWAY);
    game.assert_shows("Accuracy");
    assert_eq!(game.controls().iter().filter(|name| name.starts_with("Turning point")).count(), 3);
    // Which of the earlier moves count as mistakes is for the evaluation to say.
    let mut mistakes = (0..45).map(|_| {
        game.choose("Next mistake");
        game.game().moves().len()
    });
    assert!(mistakes.any(|ply| ply == 45));
    game.settle();
    game.assert_shows("Blunder");
    game.assert_shows("gave up a corner");
    assert_fits(&mut game);
    let at_the_mistake = game.game().clone();
    let mistake = *at_the_mistake.moves().last().unwrap();

    game.choose("Try again");
    let before = game.position();
    game.play(&mistake.to_string());
    game.assert_shows("That is the move from the game");
    assert_eq!(game.position(), before, "the try is taken back");
    play_the_hint(&mut game);
    game.assert_shows("That is the best move");
    game.choose("Review");
    assert_eq!(*game.game(), at_the_mistake);
    assert_rests(&mut game);

    let mut game = game.restart("");
    game.choose("Puzzles");
    let mut put_right = Vec::new();
    while game.offers("Put it right") {
        game.choose("Put it right");
        assert!(!put_right.contains(&game.position()), "a solved blunder does not come back");
        put_right.push(game.position());
        while !game.shows("Solved!") {
            play_the_hint(&mut game);
        }
        game.choose("Puzzles");
    }
    assert!(put_right.contains(&before));

    for choice in ["Back", "Continue", "Menu", "Replay"] {
        game.choose(choice);
    }
    game.settle();
    game.assert_shows("Accuracy");
    let mut game = game.restart("");
    game.choose("Puzzles");
    assert!(!game.offers("Put it right"), "a second review brings no solved blunder back");
}

#[test]
fn neither_a_friends_blunders_nor_those_in_given_moves_become_puzzles() {
    for opponent in ["human", "greedy"] {
        let mut game = TestGame::start(&format!("--white {opponent} --moves {CORNER_GIVEN_AWAY}"));
        game.press("Esc");
        game.choose("Replay");
        game.settle();
        game.press("Left");
        game.assert_shows("Blunder");
        let mut game = game.restart("");
        game.choose("Puzzles");
        assert!(!game.offers("Put it right"), "{opponent}");
    }
}

#[test]
fn a_review_is_one_click_from_the_result_and_from_my_games_and_its_graph_leads_to_a_move() {
    let mut game = TestGame::two_people(&format!("--moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    game.choose("Review");
    game.assert_shows("c5 · Best");
    game.choose("Graph of who stood better");
    assert!((4..=5).contains(&game.game().moves().len()), "its middle is the middle of the game");

    let mut game = game.restart("");
    game.choose("My games");
    game.choose("Black 13");
    game.press("Left");
    game.assert_shows("f5 · Blunder");
}

#[test]
fn analysis_values_every_legal_move_and_counts_as_a_hint() {
    let mut game = TestGame::having_played(&format!("--preset classic --moves {BEFORE_WIPE_OUT}"));
    game.press("a");
    game.settle();
    let values = game.texts().into_iter().filter(|text| text.starts_with('≈')).count();
    assert_eq!(values, usize::from(game.position().legal_moves().len()));
    game.assert_shows("+64");
    assert_rests(&mut game);
    game.play("c5");
    game.assert_shows("A game with a hint");
    game.choose("Rematch");
    game.settle();
    assert!(!game.shows("the lead in discs"), "a new game starts without it");
}

#[test]
fn the_editors_analyse_says_whether_values_are_exact() {
    for (size, legend) in [("4", "Exact:"), ("16", "Estimated:")] {
        let mut game = TestGame::start("");
        game.choose("My games");
        game.choose("Board editor");
        game.choose(size);
        game.choose("Analyse");
        game.settle();
        game.assert_shows(legend);
        game.press("a");
        assert!(!game.shows(legend));
    }
}
