//! Named openings: playing from one, studying it, and drilling it.

use turncoat::probe;

use crate::harness::TestGame;

fn looking_at(name: &str) -> TestGame {
    let mut game = TestGame::start("--theme classic");
    game.choose_each(&["My games", "Openings"]);
    game.type_text(name);
    game.press("Enter");
    game
}

#[test]
fn a_game_starts_from_an_opening_on_either_side() {
    let mut game = looking_at("rabbit");
    game.choose_each(&["Play"]);
    assert!(game.transcript().starts_with("f5d6c5f4e3") && game.game().moves().len() == 6, "White has answered");
    game.assert_shows("Opening: ");

    let mut game = looking_at("rabbit");
    game.choose_each(&["White", "Play"]);
    assert_eq!(game.transcript(), "f5d6c5f4e3");
}

#[test]
fn an_openings_continuations_are_studied_as_named_side_lines() {
    let mut game = looking_at("f5d6c3d3c4");
    game.choose_each(&["Study the lines"]);
    game.assert_shows("Tiger");
    assert!(game.controls().iter().filter(|name| name.starts_with("Side line")).count() > 1);
}

#[test]
fn a_missed_line_of_a_file_comes_back_in_the_drill_and_is_noted_for_another_day() {
    let mut game = TestGame::start("--theme classic --seed 1");
    game.paste("f5d6c3\n\nf5f6e6f4e3");
    game.choose_each(&["Play or drill", "Drill"]);
    game.play("f5");
    assert_eq!(game.transcript(), "f5d6");
    game.play("c7");
    game.assert_shows("c7 is in none of the lines");
    game.play("c3");
    game.assert_shows("it will come back");

    for (line, done) in [(&["f5", "e6", "e3"][..], "0 of 2 done"), (&["f5", "c3"], "1 of 2 done")] {
        game.choose_each(&["Next line"]);
        game.assert_shows(done);
        line.iter().for_each(|square| game.play(square));
    }
    game.assert_shows("Moves missed: 1");
    probe::flush(game.world());
    let noted = std::fs::read_to_string(game.folder().join("data/drills.toml")).unwrap();
    assert_eq!(noted.matches("[[missed]]").count(), 1);
    assert_eq!(game.stored_games(), [], "a drill is no game");
}

#[test]
fn a_hint_in_a_drill_is_a_miss() {
    let mut game = TestGame::start("");
    game.paste("f5d6c3");
    game.choose_each(&["Tools", "Drill these lines", "Drill"]);
    game.play("f5");
    super::play_the_hint(&mut game);
    game.assert_shows("it will come back");
    game.choose_each(&["Back"]);
    assert!(game.offers("Tools") && game.transcript() == "f5d6c3", "back to the replay that it came from");
}

#[test]
fn a_game_starts_from_one_of_a_files_openings() {
    let mut game = TestGame::start("");
    game.paste("f5d6c3d3\n\nf5f6e6f4");
    game.choose_each(&["Play or drill", "Play from one"]);
    assert!(["f5d6c3d3", "f5f6e6f4"].contains(&game.transcript().as_str()) && game.offers("Hint"));
}
