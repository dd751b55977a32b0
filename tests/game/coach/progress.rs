//! The voyage, and the record against each level.

use std::collections::HashSet;

use bevy::prelude::*;
use engine::Effort;
use rules::Side;
use turncoat::probe;

use super::{assert_fits, assert_rests, best_move, play_well};
use crate::harness::{BEFORE_WIPE_OUT, TestGame};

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
fn the_panel_shows_the_discs_that_an_islands_opponent_plays_with() {
    let mut game = TestGame::start("");
    for choice in ["Voyage", "Driftwood Cove", "Play"] {
        game.choose(choice);
    }
    game.choose("Moves");
    game.settle();
    let (mut sprites, mut pictures) = (game.world().query::<&Sprite>(), game.world().query::<(&Node, &ImageNode)>());
    let on_the_board: HashSet<_> = sprites.iter(game.app.world()).map(|disc| disc.image.id()).collect();
    let beside_the_balance = pictures.iter(game.app.world()).filter(|(node, _)| node.width == px(18));
    let beside_the_balance: HashSet<_> = beside_the_balance.map(|(_, disc)| disc.image.id()).collect();
    assert_eq!(on_the_board.intersection(&beside_the_balance).count(), 2);
}

#[test]
fn three_wins_in_a_row_suggest_the_next_level_and_an_ending_counts_once() {
    let flags = format!("--preset classic --moves {BEFORE_WIPE_OUT}");
    let mut game = TestGame::having_played(&flags);
    for wins in 1..=2 {
        game.play("c5");
        game.assert_shows(&format!("Against Greedy: {wins} won"));
        game.choose("Undo");
        game.play("c5");
        assert!(!game.shows("Ready to try"));
        game = game.restart_having_played(&flags);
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
    let mut game = TestGame::having_played(&format!("--moves {BEFORE_WIPE_OUT}")).restart("--screenshot unused.png");
    for _ in 0..2 {
        game.choose("Continue");
        game.play("c5");
        game = game.restart("");
    }
    assert_eq!(
        storage::Store::open(Some(&game.folder().join("data")))
            .load::<coach::Progress>()
            .tally(engine::Level::Greedy)
            .wins,
        1
    );
}

#[test]
fn an_island_that_is_left_for_other_games_still_earns_its_stars_but_not_with_the_analysis() {
    for takes_help in [false, true] {
        let mut game = TestGame::start("");
        for choice in ["Voyage", "Driftwood Cove", "Play"] {
            game.choose(choice);
        }
        game.assert_shows("Undo, Hint or Analysis: no stars");
        game.play(&best_move(&game, Effort::depth(6)).to_string());
        let left = game.transcript();
        game.paste("#v=1&rules=8x8&moves=f5&skin=classic");
        for choice in ["Menu", "Main menu", "Red and blue", "Menu", "Main menu", "Voyage", "Driftwood Cove", "Continue"]
        {
            game.choose(choice);
        }
        assert_eq!(game.transcript(), left);
        if takes_help {
            game.press("a a");
        }
        play_well(&mut game, Effort::depth(6).exact_from(12));
        assert_eq!(game.shows("Help taken: no stars"), takes_help);
        let mut game = game.restart("");
        game.choose("Voyage");
        assert_eq!(game.offers("Chatter Falls, locked"), takes_help);
    }
}
