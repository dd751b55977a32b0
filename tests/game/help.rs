//! Help is help, from any screen, and the player is told before it costs anything.

use crate::harness::{BEFORE_WIPE_OUT, TestGame};

const WARNING: &str = "You are still playing this game";

fn about_to_win() -> TestGame {
    TestGame::having_played(&format!("--moves {BEFORE_WIPE_OUT}"))
}

fn choose_all(game: &mut TestGame, controls: &[&str]) {
    for control in controls {
        game.choose(control);
        game.settle();
    }
}

/// Goes on with the game against the computer, and wins it.
fn wins_a_place(game: TestGame) -> bool {
    let mut game = game.restart("");
    game.choose("My games");
    // The copies of the game are later, and so are listed first.
    let entries = turncoat::probe::controls(game.world());
    let (_, entry) = entries.iter().rfind(|(name, _)| name.contains("In play")).unwrap();
    game.send_click(entry.center());
    game.catch_up();
    game.play("c5");
    assert!(game.title().contains("Black wins"));
    game.offers("Your name")
}

#[test]
fn the_panel_says_what_help_will_cost_and_then_what_it_has() {
    let mut game = about_to_win();
    game.assert_shows("Undo, Hint or Analysis: no top ten");
    game.press("h");
    game.assert_shows("Help taken: no top ten");
}

#[test]
fn a_game_begun_with_given_moves_enters_no_table() {
    let mut game = TestGame::start(&format!("--moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    game.assert_shows("Only a game played from its start");
}

#[test]
fn a_look_at_a_live_game_shows_no_advice_and_costs_nothing() {
    let mut game = TestGame::two_people("--moves c4");
    game.press("a");
    game.choose("Menu");
    game.choose("Replay");
    game.settle();
    game.assert_shows("the lead in discs");
    let other = game.beside("").restart_having_played(&format!("--moves {BEFORE_WIPE_OUT}"));
    drop(other);

    game.paste(BEFORE_WIPE_OUT);
    game.settle();
    game.assert_shows(WARNING);
    assert!(!game.shows("Accuracy") && !game.shows("the lead in discs"), "though the analysis was left on");
    choose_all(&mut game, &["Tools", "Edit"]);
    game.assert_shows(WARNING);
    game.choose("Reset");
    assert!(!game.shows(WARNING));
    let mut game = game.restart("");
    game.choose("Continue");
    game.play("c5");
    assert!(game.offers("Your name"));
}

#[test]
fn advice_from_the_replay_the_editor_or_a_copy_counts_against_the_live_game() {
    let ways: [&[&str]; 5] = [
        &["Review it anyway"],
        &["Analysis"],
        &["Tools", "Edit", "Analyse"],
        &["One move back", "Tools", "Edit", "Analyse"],
        &["One move back", "Play on", "A friend"],
    ];
    for way in ways {
        let mut game = about_to_win();
        choose_all(&mut game, &["Menu", "Replay"]);
        let (last, before) = way.split_last().unwrap();
        choose_all(&mut game, before);
        game.assert_shows(WARNING);
        choose_all(&mut game, &[last]);
        assert!(!game.shows(WARNING) && !wins_a_place(game), "{way:?}");
    }
    let mut game = about_to_win();
    choose_all(&mut game, &["Menu", "Replay", "One move back", "Tools", "Edit"]);
    assert!(wins_a_place(game));
}

#[test]
fn a_hint_in_another_window_counts_even_for_a_copy_of_the_moves() {
    for flags in [String::new(), format!("--white human --moves {BEFORE_WIPE_OUT}")] {
        let mut game = about_to_win();
        let mut other = game.beside(&flags);
        if flags.is_empty() {
            other.choose("Continue");
        } else {
            other.assert_shows(WARNING);
        }
        other.press("h");
        drop(other);
        game.play("c5");
        game.assert_shows("A game with a hint");
        game.choose("Top ten");
        game.assert_shows("Beat the computer");
    }
}
