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
    game.assert_shows("gives up a corner");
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

/// In review, just after the move that gives the corner away. Returns the better move too.
fn after_the_blunder() -> (TestGame, String) {
    let mut game = reviewing(CORNER_GIVEN_AWAY);
    game.press("Left Left");
    let better = super::best_move(&game, coach::review_effort(game.position().rules()));
    game.press("Right");
    game.settle();
    (game, better.to_string())
}

#[test]
fn clicking_the_starred_move_plays_it_in_place_of_the_mistake() {
    let (mut game, better) = after_the_blunder();
    game.play(&better);
    assert_eq!(game.transcript(), format!("{}{better}", &CORNER_GIVEN_AWAY[..88]));
    assert!(game.offers("Main line") && !game.game().undone().is_empty(), "the rest of its line is ready");
    game.assert_shows("gives up a corner");
}

#[test]
fn the_better_line_begins_where_it_could_have_been_played_and_is_stepped_through() {
    let (mut game, better) = after_the_blunder();
    game.choose_each(&["Better line"]);
    assert_eq!(game.transcript(), CORNER_GIVEN_AWAY[..88]);
    let line = game.game().undone().to_vec();
    assert!(line[0].to_string() == better && game.texts().contains(&line.len().min(5).to_string()));
    game.press("Right Right");
    assert_eq!(game.game().moves()[44..], line[..2]);
    game.choose_each(&["Show why"]);
    let shown = game.transcript();
    assert!(
        shown.starts_with(&CORNER_GIVEN_AWAY[..90]) && shown.ends_with("h8"),
        "to where the corner is taken: {shown}"
    );
}

#[test]
fn a_review_is_exported_as_marks_comments_and_better_lines() {
    let (mut game, better) = after_the_blunder();
    let file = game.folder().join("review.pgn");
    turncoat::probe::answer_dialog(game.world(), file.clone());
    game.press("Ctrl+s");
    game.choose_each(&["With the coach’s review", "PGN"]);
    let tree = records::read_path(&file, &Default::default()).unwrap().records[0].tree();
    let moves = game.game().moves();
    let note = tree.note(moves).unwrap();
    assert!(note.mark() == Some(records::Mark::Blunder) && note.comment().unwrap().contains("gives up a corner"));
    assert_eq!(tree.branches(&moves[..44])[1].to_string(), better);
}

#[test]
fn a_hint_says_why_in_the_reviews_words() {
    let mut game = TestGame::two_people(&format!("--moves {}", &CORNER_GIVEN_AWAY[..90]));
    game.press("h");
    let hint = turncoat::probe::hint(game.world()).unwrap();
    let advice = coach::Advice::find(&game.position(), &mut engine::Engine::new(), &Default::default()).unwrap();
    assert!(hint == advice.square && advice.explanation.is_some());
    game.assert_shows(&format!("Try {hint}. Playing"));
    game.play(&hint.to_string());
    assert!(!game.shows(&format!("Try {hint}")));
}

#[test]
fn the_analysis_deepens_when_asked_remembers_and_plays_its_lines() {
    let mut game = TestGame::start("");
    game.paste(&CORNER_GIVEN_AWAY[..78]);
    game.press("a");
    game.settle();
    game.assert_shows("Depth 12");
    game.choose_each(&["Deeper"]);
    game.assert_shows("Solved to the end");
    game.choose_each(&["Stop", "One move back", "One move on"]);
    game.assert_shows("Solved to the end");
    assert_rests(&mut game);
    game.choose_each(&["Line worth"]);
    assert!(game.game().moves().len() == 40 && game.game().undone().len() > 1);
}

#[test]
fn the_four_first_moves_have_one_value() {
    let mut game = TestGame::start("");
    game.paste("f5");
    game.press("Home a");
    game.settle();
    let values: Vec<_> = game.texts().into_iter().filter(|text| text.starts_with('≈')).collect();
    assert_eq!(values, vec![values[0].clone(); 4]);
}
