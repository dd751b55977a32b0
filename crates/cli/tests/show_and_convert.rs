//! `show` and `convert`, run as a script would run them.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_turncoat-cli");
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

/// A folder to work in.
struct Desk(TempDir);

struct Ran {
    code: i32,
    out: String,
    errors: String,
}

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| fs::write(desk.0.path().join(name), text).unwrap());
        desk
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.0.path().join(name)).ok()
    }

    fn run(&self, line: &str) -> Ran {
        let output =
            Command::new(PROGRAM).current_dir(&self.0).args(line.split(' ')).write_stdin("f5").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
    }

    #[track_caller]
    fn succeed(&self, line: &str) -> Ran {
        let ran = self.run(line);
        assert_eq!(ran.code, 0, "{line}: {}", ran.errors);
        ran
    }

    #[track_caller]
    fn fail(&self, line: &str, cause: &str) -> Ran {
        let ran = self.run(line);
        assert!(ran.code == 1 && ran.errors.contains(cause), "{line}: {} {}", ran.code, ran.errors);
        ran
    }
}

impl Ran {
    /// These keys' values, for each line.
    fn values(&self, keys: &str) -> Value {
        let pick = |object: Value| keys.split(' ').map(|key| object.get(key).unwrap().clone()).collect::<Value>();
        self.out.lines().map(|line| pick(serde_json::from_str(line).unwrap())).collect()
    }
}

#[test]
fn show_gives_the_keys_that_scripts_rely_on() {
    let shown = |line: &str| Desk::with(&[]).succeed(line).values("black white turn legal winner score");
    let after_f5 = json!([[4, 1, "white", ["f4", "d6", "f6"], null, [4, 1]]]);
    assert_eq!(shown("show --moves 1.F5 --json"), after_f5);
    assert_eq!(shown("show - --json"), after_f5);
    assert_eq!(shown(&format!("show --moves {WIPE_OUT} --json")), json!([[13, 0, null, [], "black", [64, 0]]]));
    assert_eq!(shown(&format!("show --moves {WIPE_OUT} --anti --json")), json!([[13, 0, null, [], "white", [13, 51]]]));
    assert_eq!(shown("show --moves f5d6 --stock 1 --json"), json!([[3, 3, null, [], "draw", [32, 32]]]));
    assert_eq!(
        shown("show --preset one-piece --json"),
        json!([[2, 2, "white", ["i7", "j8", "g9", "h10"], null, [2, 2]]])
    );
}

#[test]
fn show_draws_the_board_for_a_person() {
    assert_eq!(
        Desk::with(&[]).succeed("show --size 4 --moves b1").out,
        "   a b c d\n 1 + X + .\n 2 . X X .\n 3 + X O .\n 4 . . . .\nBlack (X) 4 – 1 White (O) · white to move\nMoves: b1\n"
    );
}

#[test]
fn bad_input_is_named_and_wrong_usage_has_its_own_code() {
    let desk = Desk::with(&[("letter.txt", "Dear Ann")]);
    desk.fail("show --moves f5d6a1", "move 3, a1, is illegal");
    desk.fail("show --moves banana", "\"banana\" holds no move");
    desk.fail("show letter.txt", "cannot read letter.txt: it holds no game");
    desk.fail("show missing.pgn", "cannot read missing.pgn: there is no such file");
    assert_eq!(desk.run("show letter.txt --moves f5").code, 2);
}

#[test]
fn the_good_games_of_a_file_are_shown_and_converted_and_the_bad_ones_listed() {
    let desk = Desk::with(&[("list", &format!("{WIPE_OUT}\nf5d6a1\nf5f6\n"))]);
    let fault = "list: game 2: move 3, a1, is illegal";
    assert_eq!(desk.fail("show list --json", fault).values("game transcript"), json!([[1, WIPE_OUT], [3, "f5f6"]]));
    desk.fail("convert list good.txt", fault);
    assert_eq!(desk.read("good.txt").unwrap(), format!("{WIPE_OUT}\nf5f6\n").as_bytes());
    assert_eq!(desk.succeed("show list --game 3 --json").values("transcript"), json!([["f5f6"]]));
    desk.fail("convert list bad.txt --game 2", fault);
    desk.fail("show list --game 4", "its games are 1 to 3");
}

#[test]
fn a_game_goes_through_every_format_with_its_names() {
    let desk = Desk::with(&[("0.txt", "[Black \"ルフィ [\\\"L\\\"]\"]\n1. F5 D6")]);
    for (from, to) in [("0.txt", "1.GGF"), ("1.GGF", "2.sgf"), ("2.sgf", "3.pgn")] {
        assert_eq!(desk.succeed(&format!("convert {from} {to}")).errors, "");
    }
    let expected = json!([["f5d6", {"black": "ルフィ [\"L\"]", "white": null}]]);
    assert_eq!(desk.succeed("show 3.pgn --json").values("transcript names"), expected);
    assert!(desk.succeed("convert 3.pgn 4.obf").errors.contains("OBF has no place for the moves, names"));
    assert_eq!(desk.succeed("show 4.obf --json").values("black white turn"), json!([[3, 3, "black"]]));
}

#[test]
fn the_one_piece_game_reads_back_without_flags() {
    let desk = Desk::with(&[("bare", "i7j7")]);
    for out in ["out.txt", "out.ggf", "out.sgf"] {
        desk.succeed(&format!("convert bare {out} --preset one-piece"));
        assert_eq!(
            desk.succeed(&format!("show {out} --json")).out,
            desk.succeed("show bare --preset one-piece --json").out
        );
    }
}

#[test]
fn a_refusal_leaves_every_file_as_it_was() {
    let desk = Desk::with(&[("in.txt", "f5"), ("out.pgn", "precious")]);
    desk.fail("convert in.txt out.pgn --preset red-blue", "PGN cannot hold a limited stock");
    desk.fail("convert in.txt ./in.txt", "the same file");
    desk.fail("convert in.txt out.wtb", "end its name in .txt");
    desk.fail("convert in.txt no/folder.txt", "cannot write no/folder.txt");
    desk.fail("convert in.txt out.png --theme plaid --data-dir .", "no theme \"plaid\": choose");
    assert_eq!((desk.read("out.pgn").unwrap(), fs::read_dir(&desk.0).unwrap().count()), (b"precious".to_vec(), 2));
}

#[test]
fn pictures_are_drawn_in_the_chosen_theme() {
    let desk = Desk::with(&[("in.txt", "f5d6\nf5f6")]);
    let draw = |flags: &str| desk.succeed(&format!("convert in.txt {flags} --data-dir ."));
    assert!(draw("plain.png").errors.contains("only game 1 is drawn"));
    draw("classic.png --theme classic");
    draw("red.png --theme red-blue");
    draw("game.gif --game 2");
    assert!(
        desk.read("plain.png").unwrap().starts_with(b"\x89PNG")
            && desk.read("game.gif").unwrap().starts_with(b"GIF89a")
    );
    assert!(desk.read("plain.png") == desk.read("classic.png") && desk.read("plain.png") != desk.read("red.png"));
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    let desk = Desk::with(&[("many", &format!("{WIPE_OUT}\n").repeat(5_000))]);
    let mut command = std::process::Command::new(PROGRAM);
    command.current_dir(&desk.0).args(["show", "many", "--json"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 1]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn files_from_other_programs_and_people_show_as_expected() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../records/tests/samples/foreign");
    let expected: Value = serde_json::from_slice(&fs::read(format!("{folder}/expected.json")).unwrap()).unwrap();
    for (name, games) in expected.as_object().unwrap() {
        let desk = Desk::with(&[]);
        fs::copy(format!("{folder}/{name}"), desk.0.path().join(name)).unwrap();
        let ran = desk.succeed(&format!("show {name} --json"));
        let games = games.as_array().unwrap();
        assert_eq!((ran.out.lines().count(), &*ran.errors), (games.len(), ""), "{name}");
        for (at, game) in games.iter().enumerate() {
            for (key, value) in game.as_object().unwrap() {
                assert_eq!(&ran.values(key)[at][0], value, "{name}: {key}");
            }
        }
    }
}

#[test]
fn a_result_that_the_board_does_not_show_is_shown_and_converted() {
    let desk = Desk::with(&[("resigned", "f5d6 resign"), ("won", "[Result \"0-1\"]\n1. f5")]);
    assert!(desk.succeed("show resigned").out.starts_with("Result: black resigned\n"));
    desk.succeed("convert resigned out.sgf");
    let stated = json!({"winner": "white", "by": "resignation", "score": null, "margin": null});
    assert_eq!(desk.succeed("show out.sgf --json").values("winner result"), json!([[null, stated]]));
    assert_eq!(desk.succeed("convert won out.sgf").errors, "");
    assert!(desk.succeed("show out.sgf").out.starts_with("Result: white won\n"));
    assert!(desk.succeed("convert won out.ggf").errors.contains("GGF has no place for the recorded result"));
}

#[test]
fn a_warning_is_told_and_is_no_failure() {
    let desk = Desk::with(&[("in", &format!("[Date \"01/02/2024\"]\n[Result \"0-1\"]\n{WIPE_OUT}"))]);
    let warning = "the stated result (white won) contradicts the board, which is scored 64–0";
    let ran = desk.succeed("show in --json");
    assert_eq!(ran.errors, format!("turncoat-cli: in: game 1: warning: {warning}\n"));
    assert_eq!(ran.values("warnings"), json!([[[warning]]]));
    let errors = desk.succeed("convert in out.sgf").errors;
    assert!(errors.contains(warning) && errors.contains("\"01/02/2024\" is unclear"), "{errors}");
}

#[test]
fn the_list_of_bad_games_stops_after_a_screenful() {
    let ran = Desk::with(&[("bad", &"1. f5 a1\n".repeat(500))]).fail("show bad", "500 of 500 games cannot be read");
    assert_eq!(ran.errors.lines().count(), 22);
    assert!(ran.errors.contains("game 20:") && ran.errors.contains("more bad games, not listed: 480"));
}

#[test]
fn what_show_prints_is_read_back() {
    let pgn = format!(
        "[Event \"F1 Cup\"]\n[Black \"ルフィ\"]\n[White \"B2\\\"s fan\"]\n[Date \"2024\"]\n{WIPE_OUT}\n\n\
         [Result \"1-0\"]\nf5\n\n[Black \"Al\"]\n\n[Black \"Bo\"]\nd3c3b3b2f5a3a1c1\n"
    );
    let desk =
        Desk::with(&[("games", &pgn), ("large", "Rules: 16x16, white first\ni7j7"), ("small", "Rules: 4x4\nb1")]);
    for name in ["games", "large", "small"] {
        let shown = desk.succeed(&format!("show {name}")).out;
        fs::write(desk.0.path().join("shown"), &shown).unwrap();
        let again = desk.succeed("show shown");
        assert_eq!((again.out, &*again.errors), (shown, ""));
    }
}
