//! Whole games, passes, endings, undo and redo.

use rules::{BoardSize, Outcome, Side};
use turncoat::probe;

use crate::harness::{BEFORE_PASS, BEFORE_WIPE_OUT, TestGame, lacks_one_piece};

#[test]
fn one_click_starts_luffy_against_law_and_it_plays_to_the_end() {
    if lacks_one_piece() {
        return;
    }
    let mut game = TestGame::start("");
    game.choose("Play");
    assert_eq!(game.title(), "Law 2 – 2 Luffy · Luffy to move · Turncoat");
    assert_eq!(game.game().rules().size, BoardSize::LARGEST);
    game.assert_shows("Computer · Blocker");
    game.play_to_the_end();
    assert!(game.offers("Rematch") && game.offers("Menu"));
}

#[test]
fn in_a_classic_game_the_computer_always_flips_the_most_that_it_can() {
    let mut game = TestGame::start("");
    game.choose("Classic");
    game.play_to_the_end();
    for step in game.game().steps().filter(|step| step.played.side == Side::White) {
        let flips = step.before.legal_moves().iter().map(|square| step.before.check(square).unwrap().flips.len());
        assert_eq!(Some(step.played.flips.len()), flips.max());
    }
}

#[test]
fn red_and_blue_shows_each_stock_shrinking() {
    let mut game = TestGame::start("");
    game.choose("Red and blue");
    game.play("f5");
    assert_eq!(game.title(), "Red 4 – 1 Blue · Blue to move · Turncoat");
    assert!(game.shows("29 left") && game.shows("30 left"));
    game.play_to_the_end();
    assert!(game.offers("Rematch"));
}

#[test]
fn a_stuck_side_passes_is_told_so_and_the_other_moves_on() {
    let mut game = TestGame::two_people(&format!("--moves {BEFORE_PASS}"));
    game.click("c1");
    game.assert_shows("Black has no move, and passes");
    assert!(game.title().ends_with("White to move · Turncoat"));
    game.play("e3");
    assert_eq!(game.game().steps().last().unwrap().played.side, Side::White);
}

#[test]
fn a_computer_that_is_stuck_passes() {
    let mut game = TestGame::start(&format!("--black master --white human --moves {BEFORE_PASS}"));
    game.play("c1");
    assert_eq!(game.transcript(), format!("{BEFORE_PASS}c1"));
    game.assert_shows("Black had to pass");
}

#[test]
fn a_game_with_squares_left_ends_when_nobody_can_move() {
    let mut game = TestGame::two_people(&format!("--moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    assert_eq!(game.title(), "Black 13 – 0 White · Black wins · Turncoat");
    assert_eq!(Side::BOTH.map(|side| probe::mood(game.world(), side)), ["Celebrating", "Dismayed"]);
}

#[test]
fn with_fewest_wins_the_side_that_is_wiped_out_wins() {
    let mut game = TestGame::two_people(&format!("--anti --moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    assert_eq!(game.title(), "Black 13 – 0 White · White wins · Turncoat");
}

#[test]
fn equal_counts_are_a_draw_and_enter_no_table() {
    let mut game = TestGame::start("--stock 1");
    game.play("f5");
    assert_eq!(game.position().outcome(), Some(Outcome::Draw));
    assert_eq!(game.title(), "Black 3 – 3 White · Draw · Turncoat");
    assert!(!game.offers("Your name"));
    game.choose("Top ten");
    game.assert_shows("your name goes up here");
}

#[test]
fn undo_after_a_pass_restores_side_stock_and_score() {
    let mut game = TestGame::two_people(&format!("--stock 30 --moves {BEFORE_PASS}c1"));
    let (before, marks) = (game.position(), probe::marks(game.world()));
    game.press("t e 3 Enter u");
    game.settle();
    assert_eq!((game.position(), probe::marks(game.world())), (before, marks));
    assert_eq!(probe::board_drawn(game.world()), *before.board());
    game.press("y");
    assert_eq!(game.transcript(), format!("{BEFORE_PASS}c1e3"));
}

#[test]
fn against_the_computer_undo_and_redo_go_from_own_turn_to_own_turn() {
    let mut game = TestGame::start("--preset classic");
    game.play("f5");
    let both = game.transcript();
    game.press("u");
    game.settle();
    assert_eq!(game.transcript(), "");
    game.press("y");
    game.settle();
    assert_eq!((game.transcript(), both.len()), (both, 4));
}

#[test]
fn the_computers_opening_move_cannot_be_undone() {
    let mut game = TestGame::start("--black greedy --white human");
    game.settle();
    assert!(!game.offers("Undo"));
    game.press("u");
    assert_eq!(game.game().moves().len(), 1);
}

#[test]
fn the_computer_can_be_watched_against_itself() {
    let mut game = TestGame::start("--size 4 --black novice --white casual");
    game.settle();
    assert!(game.position().outcome().is_some());
}

#[test]
fn a_seed_repeats_a_game() {
    let [first, again, other] = [7, 7, 8].map(|seed| {
        let mut game = TestGame::start(&format!("--size 6 --black novice --white blocker --seed {seed}"));
        game.settle();
        game.transcript()
    });
    assert_eq!(first, again);
    assert_ne!(first, other);
}

#[test]
fn a_rematch_has_the_same_rules_and_players() {
    let mut game = TestGame::start("--size 4 --anti --white novice");
    let rules = game.game().rules();
    game.play_to_the_end();
    game.choose("Rematch");
    assert_eq!((game.transcript().as_str(), game.game().rules()), ("", rules));
    game.assert_shows("Computer · Novice");
}
