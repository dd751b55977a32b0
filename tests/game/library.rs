//! Collections, their search, and the explorer.

use std::path::{Path, PathBuf};

use turncoat::probe;

use crate::harness::TestGame;

fn pgn(black: &str, white: &str, year: u16, result: &str, moves: &str) -> String {
    format!(
        "[Event \"Cup\"]\n[Date \"{year}\"]\n[Black \"{black}\"]\n[White \"{white}\"]\n[Result \"{result}\"]\n{moves}\n\n"
    )
}

/// The second game is the first's opening, turned half round.
fn club_night(game: &TestGame) -> PathBuf {
    let games = [
        pgn("Fox", "Owl", 1999, "1-0", "f5d6c3d3c4"),
        pgn("Møller", "Fox", 1998, "0-1", "c4e3f6e6f5"),
        pgn("Hare", "Owl", 2001, "1-0", "f5f6e6f4"),
    ];
    let file = game.folder().join("club night.pgn");
    std::fs::write(&file, games.concat()).unwrap();
    file
}

fn import(game: &mut TestGame, button: &str, path: &Path) {
    probe::answer_dialog(game.world(), path.to_owned());
    game.choose_each(&["My games", "Library", button]);
}

fn listed(game: &mut TestGame) -> Vec<String> {
    game.controls()
        .iter()
        .filter(|name| name.contains(" – "))
        .map(|name| name.split(' ').next().unwrap().into())
        .collect()
}

#[test]
fn an_imported_file_is_searched_as_you_type_sorted_and_stepped_through_after_a_restart() {
    let mut game = TestGame::start("");
    let file = club_night(&game);
    import(&mut game, "Import a file", &file);
    game.assert_shows("3 games in club night.pgn");

    let mut game = game.restart("");
    game.choose_each(&["My games", "Library", "club night.pgn, 3 games"]);
    for (words, found) in [("fox", &["Fox", "Møller"][..]), (" 1998", &["Møller"])] {
        game.type_text(words);
        assert_eq!(listed(&mut game), found);
    }
    game.choose_each(&["Back", "club night"]);
    game.type_text("tiger");
    game.choose("Date");
    assert_eq!(listed(&mut game), ["Møller", "Fox"]);
    game.choose("Date");
    game.choose_each(&["Fox"]);
    game.assert_shows("Game 1 of 2");
    game.press("k k");
    assert_eq!(game.transcript(), "c4e3f6e6f5");
    game.choose("Previous game");
    assert_eq!(game.transcript(), "f5d6c3d3c4");
    game.paste("f5");
    assert!(!game.offers("Next game"), "that game is from no list");
}

#[test]
fn a_dropped_folder_is_imported_once_and_names_what_it_could_not_read() {
    let mut game = TestGame::start("");
    let folder = game.folder().join("archive");
    std::fs::create_dir(&folder).unwrap();
    std::fs::rename(club_night(&game), folder.join("a.pgn")).unwrap();
    std::fs::write(folder.join("b.txt"), "f5a1").unwrap();
    for _ in 0..2 {
        game.drop_file(folder.clone());
        game.settle();
        game.assert_shows("3 games in archive");
        game.assert_shows("b.txt: game 1: move 2, a1, is illegal");
    }
    game.choose_each(&["Back", "Delete archive", "Delete"]);
    game.assert_shows("Import a file or a folder");
    assert!(folder.join("a.pgn").exists());
}

#[test]
fn a_pasted_game_is_kept_with_the_lines_that_it_gets_later() {
    let mut game = TestGame::start("");
    game.paste(&pgn("Fox", "Owl", 1999, "*", "f5d6"));
    game.choose_each(&["Tools", "Keep in the library", "Close", "Analysis"]);
    game.play("c3");

    let mut game = game.restart("");
    game.choose_each(&["My games", "Library", "Kept games, 1 game", "Fox"]);
    assert!(game.offers("Side line, move 3: c3"));
    game.choose_each(&["Tools", "Keep in the library", "Close", "Menu", "My games", "Library"]);
    assert!(!game.shows("Kept games"));
}

#[test]
fn a_set_up_position_is_kept_with_its_lines() {
    let mut game = TestGame::start("");
    game.choose_each(&["My games", "Board editor", "Analyse"]);
    game.play("f5");
    game.choose_each(&["Tools", "Keep in the library"]);
    game.play("d3");

    let mut game = game.restart("");
    game.choose_each(&["My games", "Library", "Kept games"]);
    game.press("Enter");
    assert!(game.offers("Side line, move 1: f5") && game.offers("Side line, move 1: d3"));
}

#[test]
fn the_explorer_counts_through_symmetries_plays_a_move_and_leads_to_its_games() {
    let mut game = TestGame::start("");
    game.paste("f5");
    game.press("e");
    game.assert_shows("there are none yet");
    let file = club_night(&game);
    game.drop_file(file);
    game.choose_each(&["Keep the file"]);
    assert!(game.shows("In the library"));

    let mut game = game.restart("");
    game.paste("f5");
    game.choose_each(&["Explorer"]);
    let rows: Vec<_> = game.controls().into_iter().filter(|name| name.contains(" won, ")).collect();
    assert!(
        rows[0].starts_with("Play d6: 1 won, 0 drawn, 1 lost")
            && rows[1].starts_with("Play f6: 0 won, 0 drawn, 1 lost")
    );
    assert!(rows.iter().all(|row| row.ends_with(|last: char| last.is_ascii_digit())), "each has a value: {rows:?}");
    game.choose_each(&["Play d6", "Games with c3: 2"]);
    assert_eq!(listed(&mut game), ["Fox", "Møller"]);
    game.choose_each(&["Møller"]);
    assert_eq!(game.transcript(), "c4e3", "at the position that was explored");
}

#[test]
fn a_damaged_collection_is_named_and_spoils_no_other() {
    let mut game = TestGame::start("");
    let file = club_night(&game);
    import(&mut game, "Import a file", &file);
    let stored = game.folder().join("data/collections").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let part = stored.into_iter().find(|path| path.extension().unwrap() == "json").unwrap();
    std::fs::write(part, "{").unwrap();

    let mut game = game.restart("");
    game.paste("f5d6");
    game.choose_each(&["Tools", "Keep in the library", "Close", "Menu", "My games", "Library"]);
    game.assert_shows("is damaged or missing");
    assert!(game.shows("Kept games") && game.offers("Delete Unreadable collection"));
}

#[test]
fn cerfs_games_of_1980_are_found() {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/WTH_1980.pgn");
    if !file.exists() {
        return eprintln!("skipped: WTH_1980.pgn is absent");
    }
    let mut game = TestGame::start("");
    game.drop_file(file);
    game.type_text("cerf");
    game.assert_shows("Games found in WTH_1980.pgn: 28");
}
