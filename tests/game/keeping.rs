//! The top ten, Continue and My games, across runs.

use std::rc::Rc;

use turncoat::probe;

use crate::harness::{BEFORE_WIPE_OUT, TestGame};

fn about_to_win() -> String {
    format!("--moves {BEFORE_WIPE_OUT}")
}

fn count(game: &mut TestGame, words: &str) -> usize {
    game.texts().iter().filter(|text| *text == words).count()
}

#[test]
fn a_win_asks_for_a_name_in_any_script_and_keeps_it() {
    let name = "Ľubomír Bjørn Muñoz ルフィ { $x }";
    let mut game = TestGame::having_played(&about_to_win());
    game.click("c5");
    game.type_text(name);
    assert!(probe::music_is_on(game.world()), "letters are not shortcuts");
    game.press("Enter");
    game.settle();
    game.assert_shows("is number 1 in the top ten, with 64 points");
    let mut game = game.restart("");
    game.choose("High scores");
    assert_eq!((count(&mut game, name), count(&mut game, "64")), (1, 1));
    game.assert_shows("Greedy · 8×8");
}

#[test]
fn a_name_can_be_pasted_or_given_with_the_mouse_alone() {
    let mut game = TestGame::having_played(&about_to_win());
    game.play("c5");
    game.paste("Muñoz\n");
    for control in ["Your name", "Erase", "Space", "Ø", "y", "Done"] {
        game.choose(control);
    }
    game.assert_shows("Muño Øy is number 1");
}

#[test]
fn leaving_before_giving_a_name_loses_no_score() {
    let mut game = TestGame::having_played(&about_to_win());
    game.click("c5");
    let mut game = game.restart("");
    game.choose("High scores");
    game.assert_shows("Stowaway");
}

#[test]
fn a_name_is_kept_however_the_result_screen_is_left() {
    let mut game = TestGame::having_played(&about_to_win());
    for (name, way_out) in [("Ada", Some("Rematch")), ("Bo", Some("Review")), ("Cy", Some("Top ten")), ("Di", None)] {
        game.play("c5");
        game.type_text(name);
        way_out.into_iter().for_each(|control| game.choose(control));
        game = game.restart_having_played(&about_to_win());
    }
    let mut game = game.restart("");
    game.choose("High scores");
    assert_eq!(["Ada", "Bo", "Cy", "Di", "Stowaway"].map(|name| count(&mut game, name)), [1, 1, 1, 1, 0]);
}

#[test]
fn a_name_that_is_erased_again_leaves_the_one_that_was_offered() {
    let mut game = TestGame::having_played(&about_to_win());
    game.play("c5");
    game.press("X Backspace");
    game.choose("Top ten");
    assert_eq!([count(&mut game, "X"), count(&mut game, "Stowaway")], [0, 1]);
}

#[test]
fn undo_after_the_end_plays_on_and_enters_no_second_row() {
    let mut game = TestGame::having_played(&about_to_win());
    game.play("c5");
    game.press("A Enter u");
    assert!(game.title().contains("Black to move"));
    game.play("c5");
    game.assert_shows("A game with an undo does not enter");
    game.choose("Top ten");
    assert_eq!(count(&mut game, "64"), 1);
}

#[test]
fn a_hint_keeps_a_game_out_of_the_top_ten_even_across_a_restart() {
    let mut game = TestGame::having_played(&about_to_win());
    game.press("h");
    let mut game = game.restart("");
    game.choose("Continue");
    game.play("c5");
    game.assert_shows("A game with a hint does not enter");
}

#[test]
fn a_full_table_asks_only_for_a_better_score() {
    let mut game = TestGame::start("");
    let store = storage::Store::open(Some(&game.folder().join("data")));
    let table = storage::Table { rules: rules::Rules::default(), level: engine::Level::Greedy };
    let entry = storage::Entry { name: "Ace".into(), score: 64, date: storage::today() };
    store.update(|scores: &mut storage::TopTen| (0..10).for_each(|_| _ = scores.enter(table, entry.clone())));
    drop(store);
    game = game.restart_having_played(&about_to_win());
    game.play("c5");
    game.assert_shows("not quite enough");
    assert!(!game.offers("Your name"));
}

#[test]
fn beating_a_friend_or_opening_a_finished_game_asks_for_no_name() {
    let mut game = TestGame::two_people(&about_to_win());
    game.play("c5");
    assert!(!game.offers("Your name"));
    assert!(!TestGame::start(&format!("{}c5", about_to_win())).offers("Your name"));
}

#[test]
fn continue_brings_back_the_rules_the_players_and_the_history() {
    let mut game = TestGame::start("--size 10 --anti --stock 20 --white blocker --theme red-blue");
    game.play("e4");
    let next = game.position().legal_moves().iter().next().unwrap();
    game.play(&next.to_string());
    game.press("u");
    let (left, title) = (game.game().clone(), game.title().to_owned());
    let mut game = game.restart("");
    game.choose("Continue");
    assert_eq!((game.game(), game.title()), (&left, title.as_str()));
    assert!(game.offers("Redo") && game.shows("Computer · Blocker"));
}

#[test]
fn a_finished_game_can_be_replayed_played_on_from_and_deleted() {
    let mut game = TestGame::two_people(&about_to_win());
    game.play("c5");
    let mut game = game.restart("");
    assert!(!game.offers("Continue"));
    game.choose("My games");
    game.choose("Black 13 – 0 White, Black wins");
    game.press("Home Right");
    game.choose("Play on");
    game.choose("A friend");
    game.play("d6");
    assert_eq!(game.transcript(), "e6d6");

    game.press("Esc");
    game.choose("My games");
    assert!(game.controls().iter().any(|name| name.starts_with("Black 13 – 0 White")), "the stored game is unharmed");
    for _ in 0..2 * 2 {
        game.choose("Delete");
    }
    game.assert_shows("Every game that you play is kept here");
}

#[test]
fn a_game_that_is_left_for_another_is_not_lost() {
    let mut game = TestGame::two_people("--moves f5d6").restart("--size 6");
    game.press("Esc");
    game.choose("My games");
    game.choose("Black 3 – 3 White, In play");
    assert_eq!(game.transcript(), "f5d6");
}

#[test]
fn a_window_stores_only_the_settings_that_it_changed() {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let [mut old, mut other] = [(); 2].map(|()| TestGame::start_in(folder.clone(), ""));
    other.press("m");
    other.choose("Settings");
    other.choose("Largest");
    drop(other);
    old.press("s s");
    let skin = probe::skin(old.world()).to_owned();
    drop(old);
    let stored: storage::Settings = storage::Store::open(Some(&folder.path().join("data"))).load();
    assert_eq!((stored.music, stored.text_size, stored.theme), (false, storage::TextSize::Larger, Some(skin)));
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told() {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    std::fs::create_dir(folder.path().join("data")).unwrap();
    std::fs::write(folder.path().join("data/settings.toml"), b"\xff not settings").unwrap();
    TestGame::start_in(folder, "").assert_shows("was damaged. It has been set aside");
}

#[test]
fn one_bad_setting_is_named_by_its_line_and_the_others_hold() {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    std::fs::create_dir(folder.path().join("data")).unwrap();
    std::fs::write(folder.path().join("data/settings.toml"), "version = 1\ntext_size = \"vast\"\nmusic = false\n")
        .unwrap();
    let mut game = TestGame::start_in(folder, "");
    game.assert_shows("could not be used (line 2)");
    assert!(!probe::music_is_on(game.world()));
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_notice_and_play_goes_on() {
    let folder = Rc::new(tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("data"), "a file where the folder should be").unwrap();
    let mut game = TestGame::start_in(folder, "--black human --white human");
    game.play("f5");
    game.play("d6");
    assert_eq!(game.transcript(), "f5d6");
    assert_eq!(game.texts().iter().filter(|text| text.starts_with("Cannot")).count(), 1, "{:?}", game.texts());
}
