//! `review` and `puzzles`, as a script sees them.

use assert_cmd::Command;
use serde_json::{Value, json};

/// Only c8 wins.
const ENDING: &str = "OOOOOOOXOXXOXOOXOXOXOXOXOXOOXOOXOXOOXXOXXXXXOOOXXXXXXOOXXO-O--OO X";

fn cli(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turncoat-cli"));
    command.args(args);
    command
}

fn printed(args: &[&str]) -> String {
    String::from_utf8(cli(args).assert().success().get_output().stdout.clone()).unwrap()
}

fn objects(args: &[&str]) -> Vec<Value> {
    printed(args).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn file_of(text: &str) -> tempfile::TempPath {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&path, text).unwrap();
    path
}

#[test]
fn review_grades_each_move_of_each_game() {
    let file = file_of(&format!("{ENDING} c8e8f8\n{ENDING} e8\n"));
    let moves = objects(&["review", file.to_str().unwrap(), "--json"]);
    let keys = ["game", "ply", "move", "best", "loss", "exact", "grade", "reason"];
    assert_eq!(moves.len(), 4);
    assert_eq!(json!(keys.map(|key| &moves[0][key])), json!([1, 1, "c8", "c8", 0, true, "best", null]));
    assert_eq!(json!(keys.map(|key| &moves[3][key])), json!([2, 1, "e8", "c8", 8, true, "blunder", "lost-last-move"]));
    assert_eq!(objects(&["review", file.to_str().unwrap(), "--game", "2", "--json"]), moves[3..]);
}

#[test]
fn the_table_ends_with_accuracy_and_turning_points() {
    let table = printed(&["review", file_of(&format!("{ENDING} e8")).to_str().unwrap()]);
    assert!(
        table.ends_with("Accuracy of black: 18%\nTurning point: move 1, where black played e8 and not c8\n"),
        "{table}"
    );
}

#[test]
fn an_error_is_explained_in_words_and_squares() {
    let file = file_of(&format!("{ENDING} e8"));
    let text = "Playing e8 gives the other side the last move in this gap. Playing c8 keeps it.";
    assert!(printed(&["review", file.to_str().unwrap()]).contains(&format!("{text} (after e8 f8: e8 f8)\n")));
    let error = &objects(&["review", file.to_str().unwrap(), "--json"])[0];
    let found = json!(["kind", "text", "line", "squares"].map(|key| &error["explanation"][key]));
    assert_eq!((found, &error["cost"]), (json!(["lost-last-move", text, ["e8", "f8"], ["e8", "f8"]]), &json!(8)));
}

#[test]
fn review_follows_the_rule_flags_and_names_bad_input() {
    assert_eq!(objects(&["review", "--moves", "b1a1", "--size", "4", "--anti", "--json"]).len(), 2);
    for (args, cause) in [(&["--moves", "f5f5"][..], "f5"), (&["gone.txt"], "gone.txt")] {
        let error = cli(&["review"]).args(args).assert().code(1).get_output().stderr.clone();
        assert!(String::from_utf8(error).unwrap().contains(cause), "{cause}");
    }
    cli(&["review"]).assert().code(2);
}

#[test]
fn puzzles_lists_the_file_that_it_once_made() {
    let file = include_str!("../../../assets/puzzles/endgames.obf");
    assert!(printed(&["puzzles"]).lines().eq(file.lines()));
    let first = &objects(&["puzzles", "--json"])[0];
    let [board, solution] = ["board", "solution"].map(|key| first[key].as_str().unwrap().to_uppercase());
    assert!(file.starts_with(&format!("{board}; {solution}:+{};", first["score"])));
}

#[test]
fn a_seed_makes_the_same_new_puzzles_of_every_grade() {
    let generate = || objects(&["puzzles", "--generate", "1", "--seed", "7", "--json"]);
    let puzzles = generate();
    assert!(puzzles.iter().map(|puzzle| puzzle["empties"].as_u64().unwrap()).eq(2..=14));
    assert_eq!(puzzles, generate());
}
