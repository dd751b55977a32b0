//! Lessons, puzzles, the review, the analysis, the voyage and the record, as a player meets them.

use std::time::Duration;

use bevy::prelude::*;
use coach::{LessonRun, LessonState, daily_puzzle, lessons, puzzles};
use engine::{Effort, Engine, Stop};
use rules::{Outcome, Side, Square};
use turncoat::probe;

use crate::harness::{BEFORE_WIPE_OUT, TestGame};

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
    game.wait(Duration::from_secs(4));
    assert_eq!(probe::next_frame_in(game.world()), None, "a frame is asked for while nothing changes");
}

/// The game against Greedy, in review.
fn reviewing(moves: &str) -> TestGame {
    let mut game = TestGame::start(&format!("--preset classic --moves {moves}"));
    game.press("Esc");
    game.choose("Replay");
    game.settle();
    game
}

#[test]
fn every_lesson_is_played_through_by_clicks_and_stays_ticked() {
    let mut game = TestGame::start("");
    game.choose("Lessons");
    game.choose("Flipping");
    for (index, lesson) in lessons().iter().enumerate() {
        game.assert_shows(&format!("Lesson {}", index + 1));
        let mut script = LessonRun::new(lesson);
        while script.state() != LessonState::Finished {
            if let Some(square) = script.accepted().iter().next() {
                game.play(&square.to_string());
                script.play(square).unwrap();
                while script.reply().is_some() {}
            } else {
                game.choose("Go on");
                script.next_step();
            }
            assert_eq!(probe::board_drawn(game.world()), *script.position().board(), "in {}", lesson.id());
        }
        game.choose(if index + 1 < lessons().len() { "Next lesson" } else { "Set sail!" });
    }
    assert_eq!(game.title(), "Voyage · Turncoat");
    game.restart("").assert_shows("10 of 10 done");
}

#[test]
fn a_wrong_try_in_a_lesson_gets_help_and_keys_alone_go_on() {
    let mut game = TestGame::start("");
    game.choose("Lessons");
    game.press("Enter");
    game.play("d3");
    assert_eq!(game.transcript(), "");
    game.assert_shows("for now, try the marked square");
    game.play("a1");
    game.assert_shows("Choose an empty square");
    game.press("t f 5 Enter t e 6 Enter");
    assert_eq!(game.transcript(), "f5", "the reply is the coach's to make");
    game.settle();
    assert_eq!(game.transcript(), "f5f6");
    game.press("u Enter");
    play_the_hint(&mut game);
    assert_eq!(game.transcript(), "f5f6e6");
    assert_rests(&mut game);
}

#[test]
fn a_lesson_leaves_the_skin_and_the_unfinished_game_alone() {
    let mut game = TestGame::two_people("--moves f5d6").restart("");
    game.press("s");
    let skin = probe::skin(game.world()).to_owned();
    game.choose("Lessons");
    game.choose("Corners");
    assert_eq!(probe::skin(game.world()), skin);
    game.play("h8");
    let mut game = game.restart("");
    game.choose("Continue");
    assert_eq!(game.transcript(), "f5d6");
}

#[test]
fn confetti_falls_at_the_end_of_a_lesson() {
    let mut game = TestGame::start("");
    game.choose("Lessons");
    game.choose("Corners");
    game.play("h8");
    game.choose("Go on");
    game.click("e1");
    game.wait(Duration::from_millis(1500));
    let mut pieces = game.world().query::<&UiTransform>();
    assert!(pieces.iter(game.app.world()).filter(|piece| piece.rotation != Rot2::IDENTITY).count() > 20);
}

#[test]
fn a_wrong_move_in_a_puzzle_is_refuted_on_the_board_and_the_right_one_solves_it() {
    let mut game = TestGame::start("");
    game.choose("Puzzles");
    game.choose("5 empty squares");
    let puzzle = puzzles().iter().find(|puzzle| puzzle.empties() == 5).unwrap();
    let wrong = puzzle.position().legal_moves().iter().find(|&square| square != puzzle.solution()).unwrap();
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
    let mut game = TestGame::start("");
    game.choose("Puzzles");
    game.choose("9 empty squares");
    let puzzle = puzzles().iter().find(|puzzle| puzzle.empties() == 9).unwrap();
    let wrong = puzzle.position().legal_moves().iter().find(|&square| square != puzzle.solution()).unwrap();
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
    let mut game = TestGame::start(&format!("--preset classic --moves {BEFORE_WIPE_OUT}"));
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
fn analysing_the_replay_of_an_unfinished_game_counts_as_a_hint_too() {
    let mut game = reviewing(BEFORE_WIPE_OUT);
    game.choose("Analysis");
    game.press("Esc");
    game.choose("Continue");
    game.play("c5");
    game.assert_shows("A game with a hint");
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

#[test]
fn a_win_on_an_island_opens_the_next_and_is_kept_in_a_second_run() {
    let mut game = TestGame::start("");
    game.choose("Voyage");
    game.choose("Chatter Falls, locked");
    assert!(!game.offers("Play"));
    game.press("Esc");
    game.choose("Driftwood Cove");
    game.choose("Play");
    game.assert_shows("I only learned this yesterday");
    game.play(&best_move(&game, Effort::depth(6)).to_string());

    let mut game = game.restart("");
    game.choose("Continue");
    assert!(game.title().starts_with("Bobbin"));
    play_well(&mut game, Effort::depth(6).exact_from(12));
    let stars = coach::voyage().islands[0].stars_for(&game.position());
    assert!(stars > 0);
    game.assert_shows("Go and show Mango");
    assert_fits(&mut game);
    assert_eq!(probe::mood(game.world(), Side::Black), "Dismayed");
    game.choose("Rematch");
    assert!(game.title().starts_with("Bobbin 2 – 2"));

    let mut game = game.restart("");
    game.choose("Voyage");
    assert!(game.offers(&format!("Driftwood Cove, {stars} of 3 stars")) && game.offers("Doubloon Atoll, locked"));
    game.choose("Chatter Falls, 0 of 3 stars");
    game.press("Enter");
    assert!(game.title().starts_with("Mango"));
    assert_rests(&mut game);
}

#[test]
fn three_wins_in_a_row_suggest_the_next_level_and_an_ending_counts_once() {
    let flags = format!("--preset classic --moves {BEFORE_WIPE_OUT}");
    let mut game = TestGame::start(&flags);
    for wins in 1..=2 {
        game.play("c5");
        game.assert_shows(&format!("Against Greedy: {wins} won"));
        game.choose("Undo");
        game.play("c5");
        assert!(!game.shows("Ready to try"));
        game = game.restart(&flags);
    }
    game.play("c5");
    game.assert_shows("Ready to try Blocker?");
    assert_fits(&mut game);
    game.choose("Blocker");
    game.assert_shows("Computer · Blocker");

    let mut game = game.restart("");
    game.choose("High scores");
    game.choose("My record");
    game.assert_shows("3");
}

#[test]
fn a_screenshot_stores_no_progress() {
    let mut game = TestGame::start(&format!("--preset classic --moves {BEFORE_WIPE_OUT} --screenshot unused.png"));
    game.play("c5");
    game.assert_shows("Against Greedy: 1 won");
    let mut game = game.restart(&format!("--preset classic --moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    game.assert_shows("Against Greedy: 1 won");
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
    let tour = |game: &mut TestGame, choices: &[&str]| {
        for choice in choices {
            game.choose(choice);
            assert_fits(game);
        }
    };
    assert_fits(&mut TestGame::two_people(&format!("--moves {CORNER_GIVEN_AWAY}")));
    let mut game = TestGame::start(&format!("--theme one-piece --preset classic --moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    tour(&mut game, &["Review", "Turning point at move 8", "Try again", "Menu", "Main menu"]);
    tour(&mut game, &["Lessons", "The last word"]);
    game.play("e8");
    assert_fits(&mut game);
    tour(&mut game, &["Lessons", "Back", "Puzzles", "Today’s puzzle", "Puzzles", "Back"]);
    tour(&mut game, &["Voyage", "Doubloon Atoll", "Close", "Driftwood Cove", "Play", "Menu", "Main menu"]);
    tour(&mut game, &["High scores", "My record"]);
}
