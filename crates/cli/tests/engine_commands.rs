//! The engine's commands, run as a script or a controller would run them.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use assert_cmd::Command;
use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_turncoat-cli");
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

/// After these moves black has to pass, and white moves again.
const BLACK_PASSES: [&str; 8] = ["d3", "c3", "b3", "b2", "f5", "a3", "a1", "c1"];

struct Ran {
    code: i32,
    out: String,
    errors: String,
}

impl Ran {
    fn json(&self) -> Vec<Value> {
        assert_eq!(self.code, 0, "{}", self.errors);
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn last(&self) -> Value {
        self.json().pop().unwrap()
    }
}

fn feed(line: &str, input: impl Into<Vec<u8>>) -> Ran {
    let output = Command::new(PROGRAM).args(shlex::split(line).unwrap()).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { code: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

fn run(line: &str) -> Ran {
    feed(line, "")
}

/// The replies to GTP commands, which are given with semicolons between them.
fn gtp(commands: &str) -> Vec<String> {
    let out = feed("gtp --level club --seed 1", commands.replace(';', "\n")).out;
    out.split_terminator("\n\n").map(|reply| reply.trim().to_owned()).collect()
}

fn gtp_moves(squares: &[&str]) -> String {
    squares.iter().zip(["b", "w"].iter().cycle()).map(|(square, side)| format!("play {side} {square};")).collect()
}

fn nboard(commands: &str) -> Vec<String> {
    let out = feed("nboard", commands.replace('|', "\n")).out;
    out.lines().filter(|line| !line.starts_with("nodestats")).map(str::to_owned).collect()
}

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(run("perft 9").out, "3005288\n");
    assert_eq!(run("perft 5 --size 16").out, "1396\n");
}

#[test]
fn best_takes_the_last_discs_and_has_no_move_after_that() {
    assert_eq!(run(&format!("best --moves {} --level master --json", &WIPE_OUT[..16])).last()["move"], "c5");
    let over = run(&format!("best --moves {WIPE_OUT}"));
    assert_eq!((over.code, over.errors.contains("the game is over")), (1, true));
    assert_eq!(run("best --level wizard").code, 2);
}

#[test]
fn solve_answers_for_the_side_that_the_file_names() {
    let board = format!("XO-{}", "-".repeat(61));
    let solved = feed("solve - --json", format!("{board} X;\n{board} O;\nXX{} O;\n", "-".repeat(62))).json();
    let answers: Vec<_> = solved.iter().map(|line| format!("{} {}", line["move"], line["score"])).collect();
    assert_eq!(answers, [r#""c1" 64"#, r#""pass" -64"#, "null -64"]);
}

#[test]
fn solve_gives_the_published_scores_of_ffo_1_to_19() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/data/fforum-1-19.obf");
    let Ok(text) = fs::read_to_string(path) else { return eprintln!("skipped: {path} is absent") };
    for threads in [1, 3] {
        let solved = feed(&format!("solve - --json --threads {threads}"), text.clone()).json();
        assert_eq!(solved.len(), 19);
        for (found, line) in solved.iter().zip(text.lines()) {
            let score = format!(":{:+};", found["score"].as_i64().unwrap());
            assert!(line[70..].starts_with(&score), "{found} for {line}");
            assert!(line.contains(&(found["move"].as_str().unwrap().to_uppercase() + &score)), "{found} for {line}");
        }
    }
}

#[test]
fn a_seeded_match_repeats_and_plays_each_opening_with_both_colours() {
    let games = || run("match club random --games 4 --seed 7 --json").json();
    let (first, again) = (games(), games());
    let transcript = |game: &Value| game["transcript"].as_str().unwrap().to_owned();
    assert!(first[..4].iter().map(transcript).eq(again[..4].iter().map(transcript)));
    assert_eq!(transcript(&first[0])[..16], transcript(&first[1])[..16]);
    assert_ne!(transcript(&first[1])[..16], transcript(&first[2])[..16]);
    assert_eq!([&first[0]["side"], &first[1]["side"]], ["black", "white"]);
    assert_eq!([&first[4]["wins"], &first[4]["draws"], &first[4]["losses"]], [4, 0, 0]);
}

#[test]
fn our_own_gtp_plays_a_match_on_any_board() {
    for rules in ["--size 4", "--size 8", "--preset one-piece"] {
        let result = run(&format!("match random \"gtp:'{PROGRAM}' gtp --level club\" --games 4 --json {rules}")).last();
        assert_eq!(result["forfeits"], 0, "{rules}");
    }
}

#[cfg(unix)]
#[test]
fn a_peer_that_dies_stalls_or_cheats_loses_and_the_match_goes_on() {
    let peers = [
        ("true", "it has exited"),
        ("sleep 30", "did not answer"),
        ("sh -c 'while read x; do echo = d4; done'", "d4 is illegal"),
        ("sh -c 'while read x; do echo = pass; done'", "it has a move"),
    ];
    for (peer, why) in peers {
        let ran = run(&format!("match random \"gtp:{peer}\" --timeout 1 --json"));
        assert_eq!(ran.last()["wins"], 2, "{peer}");
        assert!(ran.errors.contains(why), "{}", ran.errors);
    }
    let missing = run("match random gtp:no-such-program");
    assert_eq!((missing.code, missing.errors.contains("cannot start no-such-program")), (1, true));
}

#[test]
fn gtp_answers_a_bad_line_with_an_error_and_goes_on() {
    let bad = "fly;play b;play red f5;play b z9;play b a1;play b pass;boardsize 7;undo;final_score;komi x";
    let replies = gtp(&format!("{bad};{};# a comment;;7 name;quit;name", "x".repeat(100_000)));
    assert!(replies[..11].iter().all(|reply| reply.starts_with("? ")), "{replies:?}");
    assert_eq!(replies[11..], ["=7 Turncoat", "="]);
}

#[test]
fn gtp_takes_a_forced_pass_written_or_not() {
    let before = gtp_moves(&BLACK_PASSES);
    assert_eq!(gtp(&format!("{before}play w e3"))[8..], ["="]);
    assert_eq!(gtp(&format!("{before}play b pass;play w e3"))[8..], ["=", "="]);
    assert_eq!(gtp(&format!("{before}genmove b;undo;undo;play w c1"))[8..], ["= pass", "=", "=", "="]);
    assert!(gtp(&format!("{before}play w pass"))[8].starts_with('?'));
}

#[test]
fn gtp_scores_a_finished_game_and_names_large_squares() {
    let all_but_last = gtp_moves(&["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5"]);
    let replies = gtp(&format!("{all_but_last}time_left b 1 0;genmove b;genmove w;final_score"));
    assert_eq!(replies[9..], ["= C5", "= pass", "= B+64"]);
    assert_eq!(gtp("boardsize 16;play black i10;play black j9")[1..], ["=", "? illegal move: it is white's turn"]);
}

#[test]
fn nboard_names_a_move_without_playing_it() {
    let start = "(;GM[Othello]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]";
    let game = format!("{start}B[E6]W[F4]B[E3]W[F6]B[G5]W[D6]B[E7];)");
    let replies = nboard(&format!("nboard 2|set depth 4|set game {game}|move F5/1.0/2|go|go|hint 2|learn|ping 3"));
    assert_eq!(replies[0], "set myname Turncoat");
    assert!(replies[1..3].iter().all(|reply| reply.starts_with("=== C5/64.00/")), "{replies:?}");
    assert_eq!(replies[4], "search C5 64.00 0 4");
    assert!(replies[5].starts_with("search "));
    assert_eq!(replies[6..], ["status", "learned", "pong 3"]);
}

#[test]
fn nboard_passes_only_when_it_must() {
    let moves: String = BLACK_PASSES.iter().map(|square| format!("move {square}|")).collect();
    let replies = nboard(&format!("set depth 2|move PA|move a1|dance|{moves}go|move PA|go|analyze"));
    assert!(replies[..3].iter().all(|reply| reply.starts_with("status Error: ")), "{replies:?}");
    assert_eq!(replies[3], "=== PA");
    assert!(replies[4].starts_with("=== ") && replies[4] != "=== PA");
    let analysed: Vec<_> = replies[5..].iter().map(|line| line.split(' ').nth(1).unwrap()).collect();
    assert_eq!(analysed.join(" "), "9 8 7 6 5 4 3 2 1 0");
}

#[test]
fn a_ping_ends_a_search_that_would_take_for_ever() {
    let mut engine =
        std::process::Command::new(PROGRAM).arg("nboard").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, mut replies) =
        (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()).lines());
    writeln!(input, "set depth 60\nhint 4").unwrap();
    assert!(replies.any(|line| line.unwrap().ends_with(" 0 12")));
    writeln!(input, "ping 1\nquit").unwrap();
    let rest: Vec<String> = replies.map(Result::unwrap).collect();
    assert_eq!(rest.last().unwrap(), "pong 1");
    assert!(!rest.iter().any(|line| line.ends_with(" 0 60")));
    assert!(engine.wait().unwrap().success());
}

#[test]
fn play_explains_mistakes_and_undoes_to_the_players_own_turn() {
    let out = feed("play --level club --seed 1", b"undo\na1\n\xff\nF5\nhint\nundo\nd3\nquit\n".to_vec()).out;
    for said in
        ["nothing to undo", "You cannot play a1: it flips no disc", "is not a square", "White (club) plays", "Try "]
    {
        assert!(out.contains(said), "{said} is missing from {out}");
    }
    assert!(out.contains(" 4 . . + O X . . ."), "{out}");
    assert_eq!(out.lines().last().unwrap().strip_prefix("Moves: d3").map(str::len), Some(2));
}

#[test]
fn two_people_play_to_the_end() {
    let out = feed("play --preset red-blue", "e6\nf4\ne3\nf6\ng5\nd6\ne7\nf5\nc5\n").out;
    assert!(out.contains("Black 13 (25 in stock) · White 0 (26 in stock) · Black wins"), "{out}");
}

#[test]
fn training_that_was_interrupted_ends_with_the_same_weights() {
    let dir = tempfile::tempdir().unwrap();
    let train = |flags: &str| {
        run(&format!("train '{}' --size 4 --rounds 2 --games 600 --exact 6 {flags}", dir.path().display()))
    };
    let weights = || fs::read(dir.path().join("weights.bin")).unwrap();
    assert_eq!(train("").out.lines().count(), 2);
    let whole = weights();
    for lost in ["weights.bin", "round-002/weights.bin", "round-002/games-0001.bin"] {
        fs::remove_file(dir.path().join(lost)).unwrap();
    }
    assert!(train("").out.starts_with("round 2: "));
    assert_eq!(weights(), whole);
    assert!(train("--anti").errors.contains("is for another size or goal"));
    fs::write(dir.path().join("round-001/weights.bin"), &whole[..100]).unwrap();
    assert!(train("").errors.contains("weights.bin: it is damaged"));
}

#[test]
fn the_book_and_the_openings_are_legal_games() {
    let (book, openings) = (run("book --count 9 --depth 2").out, run("openings --count 3 --depth 2").out);
    assert!(book.lines().count() == 9 && openings.lines().count() == 3);
    let book_lines = book.lines().map(|line| line.replacen(": ", "", 1).split(' ').next().unwrap().to_owned());
    for line in book_lines.chain(openings.lines().map(str::to_owned)) {
        assert_eq!(run(&format!("show --moves {line}")).code, 0, "{line}");
    }
}

#[test]
fn bench_counts_the_same_nodes_every_time() {
    let nodes = || run("bench").out.lines().last().unwrap().parse::<u64>().unwrap();
    assert_eq!(nodes(), nodes());
}

#[test]
fn no_command_minds_a_closed_pipe() {
    let commands = [
        ("perft 1", ""),
        ("best --level club", ""),
        ("match random random --json", ""),
        ("gtp", "name\n"),
        ("nboard", "ping 1\n"),
        ("play", "f5\n"),
    ];
    for (line, input) in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(PROGRAM);
        command.args(line.split(' ')).stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
        assert!(child.wait().unwrap().success(), "{line}");
    }
}
