//! A game keeps its identity: across other games, other windows, replays and links.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use turncoat::probe;

use crate::harness::{BEFORE_WIPE_OUT, FRAME, TestGame};

/// The moves of every stored game, sorted. A finished one ends in a full stop.
fn stored(game: &TestGame) -> Vec<String> {
    let text = |game: &storage::StoredGame| game.game().transcript() + if game.is_finished() { "." } else { "" };
    let mut all: Vec<_> = game.stored_games().iter().map(text).collect();
    all.sort();
    all
}

fn choose_all(game: &mut TestGame, controls: &[&str]) {
    controls.iter().for_each(|control| game.choose(control));
}

fn play_all(game: &mut TestGame, squares: &str) {
    squares.split(' ').for_each(|square| game.play(square));
}

fn continued_beside(game: &TestGame) -> TestGame {
    let mut other = game.beside("");
    other.choose("Continue");
    other
}

fn link(moves: &str) -> String {
    format!("https://example.org/#v=1&rules=8x8&moves={moves}&skin=classic")
}

#[test]
fn a_game_that_was_left_for_two_others_goes_on_as_itself_and_enters_the_top_ten() {
    let mut game = TestGame::having_played(&format!("--moves {BEFORE_WIPE_OUT}"));
    choose_all(&mut game, &["Menu", "Main menu", "Red and blue"]);
    game.play("f5");
    game.paste(&link("c4"));
    let mut game = game.restart("");
    choose_all(&mut game, &["2 more in play", "Black 7 – 5 White, In play"]);
    assert_eq!(probe::skin(game.world()), "classic");
    game.play("c5");
    assert!(game.offers("Your name"));
    assert_eq!(stored(&game), ["c4", "e6f4e3f6g5d6e7f5c5.", "f5"]);
}

#[test]
fn a_win_outlasts_an_undo_and_another_ending_is_another_entry() {
    let mut game = TestGame::two_people(&format!("--moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    game.press("u");
    choose_all(&mut game, &["New game", "Start"]);
    assert_eq!(stored(&game), ["", "e6f4e3f6g5d6e7f5c5."]);

    let mut game = TestGame::two_people(&format!("--moves {BEFORE_WIPE_OUT}c5"));
    game.press("u u");
    let other_move = game.position().legal_moves().iter().find(|square| square.to_string() != "f5");
    game.click(&other_move.unwrap().to_string());
    game.catch_up();
    game.assert_shows("The other is kept under My games");
    game.play_to_the_end();
    assert_eq!(game.stored_games().iter().filter(|game| game.is_finished()).count(), 2);
    assert_eq!(stored(&game).len(), 2);
}

#[test]
fn a_stale_window_neither_replaces_a_win_nor_counts_it_again() {
    let mut game = TestGame::having_played(&format!("--moves {BEFORE_WIPE_OUT}"));
    let [mut changes_skin, mut wins_too] = [(); 2].map(|()| continued_beside(&game));
    game.play("c5");
    assert_eq!(stored(&game), ["e6f4e3f6g5d6e7f5c5."]);
    changes_skin.press("s");
    changes_skin.settle();
    assert!(changes_skin.title().contains("wins"));
    wins_too.play("c5");
    assert!(!wins_too.offers("Your name"));
    assert_eq!(stored(&changes_skin), ["e6f4e3f6g5d6e7f5c5."]);
    wins_too.choose("Top ten");
    assert_eq!(wins_too.texts().iter().filter(|text| *text == "64").count(), 1);
}

#[test]
fn a_stale_window_catches_up_when_it_is_used_or_comes_to_the_front() {
    let mut game = TestGame::two_people("--moves f5");
    let [mut used, mut raised] = [(); 2].map(|()| continued_beside(&game));
    play_all(&mut game, "d6 c3 d3 c4 f4 f6");
    assert_eq!(stored(&game), ["f5d6c3d3c4f4f6"]);
    used.choose("Skin");
    raised.send_message(WindowFocused { window: Entity::PLACEHOLDER, focused: true });
    for window in [&mut used, &mut raised] {
        window.settle();
        assert_eq!(probe::board_drawn(window.world()), *game.position().board());
        window.assert_shows("gone on in another window");
        assert_eq!(stored(window), ["f5d6c3d3c4f4f6"]);
    }
}

#[test]
fn a_deleted_game_leaves_the_board_and_no_key_brings_it_back() {
    let mut game = TestGame::two_people("--moves f5d6");
    let mut other = continued_beside(&game);
    choose_all(&mut game, &["Menu", "My games", "Delete", "Delete"]);
    game.press("s Esc");
    assert_eq!((probe::place(game.world())[0].as_str(), stored(&game).len()), ("Title", 0));
    assert!(!game.offers("Continue"));
    other.press("s h");
    assert_eq!(stored(&other), [""; 0]);
}

#[test]
fn a_move_at_the_end_of_a_replay_goes_on_with_the_game_itself_and_turns_its_discs() {
    let mut game = TestGame::having_played(&format!("--moves {BEFORE_WIPE_OUT}"));
    choose_all(&mut game, &["Menu", "Replay"]);
    game.press("Home End");
    game.settle();
    game.click("c5");
    assert!(!probe::is_settled(game.world()) && game.drawn("f5") == Some(rules::Side::White));
    game.settle();
    assert!(game.offers("Your name"));
    assert_eq!(stored(&game), ["e6f4e3f6g5d6e7f5c5."]);
}

#[test]
fn a_move_at_the_end_of_an_opened_game_is_a_side_line_until_it_is_played_on() {
    let mut game = TestGame::start("");
    game.paste("f5d6");
    game.play("c3");
    assert_eq!(stored(&game), [""; 0]);
    choose_all(&mut game, &["Play on", "A friend"]);
    assert_eq!(stored(&game), ["f5d6c3"]);
}

#[test]
fn links_of_two_games_in_turn_find_their_games_and_take_no_reply_back() {
    let mut game = TestGame::start("");
    for (moves, reply) in [("f5", "d6"), ("c4", "e3"), ("f5d6c3", "d3"), ("c4e3f6", "e6")] {
        game.paste(&link(moves));
        game.play(reply);
    }
    game.paste(&link("f5d6c3"));
    game.assert_shows("You have answered this link");
    assert_eq!(game.transcript(), "f5d6c3d3");
    assert_eq!(stored(&game), ["c4e3f6e6", "f5d6c3d3"]);
}

#[test]
fn time_spent_is_spent_and_a_rematch_after_a_restart_has_the_games_own_clock() {
    let mut game = TestGame::start("");
    choose_all(&mut game, &["New game", "Red and blue", "Game clock: more", "Start"]);
    game.wait(Duration::from_millis(20_500));
    choose_all(&mut game, &["Menu", "Main menu", "Continue"]);
    game.assert_shows("0:40");
    game.wait(Duration::from_secs(10));
    choose_all(&mut game, &["New game", "Game clock: more"]);

    let mut game = game.restart("");
    game.choose("Continue");
    game.assert_shows("0:30");
    game.wait(Duration::from_secs(31));
    game.choose("Rematch");
    assert!(game.shows("1:00") && !game.shows("3:00"));
}

#[test]
fn a_rematch_begins_at_the_position_that_was_set_up() {
    let mut game = TestGame::start("");
    choose_all(&mut game, &["My games", "Board editor", "4"]);
    game.click("a1");
    choose_all(&mut game, &["Play", "A friend"]);
    let start = game.position();
    let mut game = game.restart("");
    game.choose("Continue");
    game.play_to_the_end();
    game.choose("Rematch");
    assert_eq!(game.position(), start);
}

#[test]
fn frames_go_on_while_another_copy_holds_the_lock() {
    let mut game = TestGame::two_people("");
    probe::flush(game.world());
    let lock = std::fs::File::create(game.folder().join("data/lock")).unwrap();
    lock.lock().unwrap();
    for keys in ["m", "m", "m", "t", "f", "5", "Enter"] {
        game.send_keys(keys);
        game.frame(FRAME);
        game.frame(FRAME);
    }
    // Had any frame waited, the store would have given up on the lock, and said so.
    assert!(!game.shows("Cannot") && game.transcript() == "f5");
    drop(lock);
    let mut game = game.restart("");
    assert!(!probe::music_is_on(game.world()) && stored(&game) == ["f5"]);
}
