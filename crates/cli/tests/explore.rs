//! `explore`, as a script sees it.

use std::path::Path;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::{Value, json};

/// Black wins 64–0 in the first two, which are mirror images. The third is unfinished.
const GAMES: &str = "e6f4e3f6g5d6e7f5c5\nf5d6c5f6e7f4g5e6e3\nf5f6e6\n";

fn explore(folder: &Path, args: &[&str]) -> Assert {
    Command::new(env!("CARGO_BIN_EXE_turncoat-cli")).current_dir(folder).arg("explore").args(args).assert()
}

fn folder_of(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn objects(run: &Assert) -> Vec<Value> {
    serde_json::Deserializer::from_slice(&run.get_output().stdout).into_iter().map(Result::unwrap).collect()
}

fn counts(run: &Assert) -> Value {
    objects(run).iter().map(|line| json!(["move", "games", "wins", "draws", "losses"].map(|key| &line[key]))).collect()
}

fn told(run: &Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

#[test]
fn each_move_is_counted_for_the_mover_on_the_board_that_was_asked_about() {
    let folder = folder_of(&[("games.txt", GAMES)]);
    let run = explore(folder.path(), &["games.txt", "--moves", "d3", "--json"]).success();
    assert_eq!(counts(&run), json!([["c5", 2, 0, 0, 2], ["c3", 1, 0, 0, 0]]));

    let run = explore(folder.path(), &["games.txt", "--moves", "e6f4e3f6g5d6e7f5", "--json"]).success();
    assert_eq!((&objects(&run)[0]["value"], &objects(&run)[0]["move"]), (&json!(64.0), &json!("c5")));

    let run = explore(folder.path(), &["games.txt", "--moves", "f5d6", "--games", "--json"]).success();
    assert_eq!(Vec::from_iter(objects(&run).iter().map(|game| game["ply"].clone())), [2, 2]);
}

#[test]
fn the_table_names_the_openings() {
    let folder = folder_of(&[("games.txt", GAMES)]);
    let run = explore(folder.path(), &["games.txt", "--moves", "f5"]).success();
    let table = String::from_utf8_lossy(&run.get_output().stdout).into_owned();
    assert!(table.starts_with("Games that reached this position: 3 (white to move)\n"), "{table}");
    assert!(table.lines().nth(2).is_some_and(|row| row.starts_with("d6") && row.ends_with("Perpendicular")), "{table}");
}

#[test]
fn a_file_given_twice_counts_once_and_a_bad_one_fails_after_the_answer() {
    let folder = folder_of(&[("a.txt", GAMES), ("b.txt", GAMES), ("c.txt", "f5f5\n")]);
    let run = explore(folder.path(), &[".", "--json"]).code(1);
    assert_eq!(counts(&run), json!([["f5", 3, 2, 0, 0]]));
    assert!(told(&run).contains("counted once: 3") && told(&run).contains("c.txt: game 1: move 2"), "{}", told(&run));
    assert!(told(&explore(folder.path(), &["absent.pgn"]).code(1)).contains("absent.pgn: there is no such file"));
}
