//! Siblings at one screen, each with a name and progress of their own.

use clap::Parser;
use coach::Progress;
use engine::Level;
use storage::{Roster, Store};
use turncoat::probe;

use crate::harness::{BEFORE_WIPE_OUT, TestGame};

/// From the title, and back to it.
fn add(game: &mut TestGame, name: &str) {
    let way_in = if game.offers("Who is playing?") { "Who is playing?" } else { "Playing now" };
    game.choose(way_in);
    let field = if game.offers("Your name") { "Your name" } else { "Another player" };
    game.tab_to(field);
    game.type_text(name);
    game.press("Enter Esc");
}

fn store(game: &TestGame) -> Store {
    probe::flush(game.app.world());
    Store::open(Some(&game.folder().join("data")))
}

fn wins_and_losses(game: &TestGame, name: &str) -> (u32, u32) {
    let store = store(game);
    let player = store.load::<Roster>().find(&name.parse().unwrap()).unwrap();
    let tally = store.load_for::<Progress>(player).tally(Level::Greedy);
    (tally.wins, tally.losses)
}

fn after_a_win() -> TestGame {
    let mut game = TestGame::having_played(&format!("--moves {BEFORE_WIPE_OUT}"));
    game.play("c5");
    game.restart("")
}

/// What the record and the medals show, from the title.
fn achievements(game: &mut TestGame) -> Vec<String> {
    game.choose_each(&["High scores", "My record"]);
    let mut texts = game.texts();
    game.choose("Medals");
    texts.extend(game.texts());
    game.press("Esc Esc Esc");
    texts.sort();
    texts
}

#[test]
fn the_first_name_keeps_what_was_won_and_a_sibling_starts_afresh() {
    let mut game = after_a_win();
    let progress = game.folder().join("data/progress.toml");
    let (won, on_disk) = (achievements(&mut game), std::fs::read(&progress).unwrap());
    add(&mut game, "Ada");
    assert_eq!(achievements(&mut game), won);
    add(&mut game, "Bo");
    assert_eq!(achievements(&mut game), achievements(&mut TestGame::start("")));
    assert_ne!(achievements(&mut game), won);

    let mut game = game.restart("");
    game.choose_each(&["Playing now: Bo", "Ada", "Back"]);
    assert_eq!(achievements(&mut game), won);
    assert_eq!(std::fs::read(&progress).unwrap(), on_disk);
}

#[test]
fn the_flag_names_the_first_player_then_makes_or_selects_one_and_leaves_the_title_alone() {
    let game = after_a_win().restart("--name Ada").restart("--name Bo");
    assert_eq!([wins_and_losses(&game, "Ada"), wins_and_losses(&game, "Bo")], [(1, 0), (0, 0)]);
    let mut game = game.restart("--name ADA --preset classic");
    assert_eq!(game.title(), "Black 2 – 2 White · Black to move · Turncoat");
    game.choose_each(&["Menu", "Main menu"]);
    assert!(game.offers("Playing now: Ada"));
    assert_eq!(store(&game).load::<Roster>().named().len(), 2);
    for bad in [" ", "a\tb", &"x".repeat(41)] {
        assert!(turncoat::Flags::try_parse_from(["turncoat", "--name", bad]).is_err());
    }
}

#[test]
fn a_game_counts_for_whoever_began_it() {
    let mut game = TestGame::start("--name Ada").restart("--name Bo --preset classic");
    game.play("f5");
    let mut game = game.restart("--name Ada");
    assert!(!game.offers("Continue"));
    game.choose("My games");
    game.assert_shows("Bo – Greedy");
    game.choose("Black");
    game.assert_shows("Playing now: Bo");
    game.choose_each(&["Menu", "Resign", "Yes, I resign"]);
    assert_eq!([wins_and_losses(&game, "Ada"), wins_and_losses(&game, "Bo")], [(0, 0), (0, 1)]);
}

#[test]
fn each_window_has_its_own_player() {
    let mut first = TestGame::start("--name Ada --preset classic");
    let mut second = first.beside("--name Bo");
    probe::flush(second.world());
    first.play("f5");
    first.choose_each(&["Menu", "Resign", "Yes, I resign", "Menu", "Main menu", "Playing now: Ada"]);
    assert!(first.offers("Bo") && second.offers("Playing now: Bo"));
    assert_eq!([wins_and_losses(&first, "Ada"), wins_and_losses(&first, "Bo")], [(0, 1), (0, 0)]);
}

#[test]
fn a_deleted_players_game_stays_and_counts_for_nobody() {
    let mut game = after_a_win().restart("--name Ada --preset classic");
    game.play("f5");
    game.choose_each(&["Menu", "Main menu", "Playing now", "Delete Ada"]);
    game.press("Enter");
    assert_eq!(wins_and_losses(&game, "Ada"), (1, 0));
    game.choose_each(&["Delete Ada", "Delete", "Back"]);
    add(&mut game, "Bo");
    game.choose_each(&["My games", "Black 3", "Menu", "Resign", "Yes, I resign"]);
    game.assert_shows("Black resigned");
    assert_eq!(wins_and_losses(&game, "Bo"), (0, 0));
    assert!(!game.folder().join("data/progress.toml").exists());
}

#[test]
fn a_player_is_renamed_but_not_to_anothers_name_or_to_none() {
    let mut game = after_a_win().restart("--name Ada").restart("--name Bo");
    game.choose_each(&["Playing now", "Add"]);
    game.assert_shows("Type a name first");
    game.choose("Rename Ada");
    game.type_text("bo");
    game.press("Enter");
    game.assert_shows("There is a player called bo already");
    game.type_text("/../{ $x }");
    game.press("Enter");
    assert!(game.offers("bo/../{ $x }") && !game.offers("Ada"));
    assert_eq!(wins_and_losses(&game, "bo/../{ $x }"), (1, 0));
}

#[test]
fn two_named_players_are_in_the_panel_the_ending_my_games_and_an_export() {
    let mut game = TestGame::start("--name Ada").restart("--name Bo");
    game.choose_each(&["New game", "Classic", "A friend", "Who is Black: more", "Who is White: more", "Start"]);
    game.play("f5");
    assert!(game.shows("Ada") && game.shows("Bo"));
    assert_eq!(game.title(), "Black 4 – 1 White · White to move · Turncoat");
    game.choose_each(&["Menu", "Resign", "Bo resigns"]);
    game.assert_shows("Ada wins");
    game.choose("Rematch");
    game.assert_shows("Games won: Ada 1 – 0 Bo");
    game.choose_each(&["Menu", "Resign", "Ada resigns", "Menu", "My games"]);
    game.assert_shows("Ada 4 – 1 Bo");
    let file = game.folder().join("game.pgn");
    probe::answer_dialog(game.world(), file.clone());
    game.choose_each(&["Export", "PGN"]);
    let text = std::fs::read_to_string(file).unwrap();
    assert!(text.contains("[Black \"Ada\"]") && text.contains("[White \"Bo\"]"), "{text}");
}
