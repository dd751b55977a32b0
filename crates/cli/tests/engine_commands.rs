//! The engine's commands, run as a script or a controller would run them.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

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

/// The program, with its input held open. It is ended when dropped.
struct Running {
    child: Child,
    out: Receiver<String>,
    errors: Receiver<String>,
}

impl Running {
    fn start(line: &str, input: &str) -> Self {
        fn listen(pipe: impl Read + Send + 'static) -> Receiver<String> {
            let (sender, receiver) = mpsc::channel();
            thread::spawn(move || {
                BufReader::new(pipe).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
            });
            receiver
        }
        let mut command = std::process::Command::new(PROGRAM);
        command.args(line.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        writeln!(child.stdin.as_ref().unwrap(), "{}", input.replace('|', "\n")).unwrap();
        Self { out: listen(child.stdout.take().unwrap()), errors: listen(child.stderr.take().unwrap()), child }
    }

    fn end_input(&mut self) {
        self.child.stdin = None;
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// The patience only keeps a failing test from hanging.
fn next_line(lines: &Receiver<String>) -> String {
    lines.recv_timeout(Duration::from_secs(30)).expect("a line")
}

fn ggf(clock: &str, moves: &str) -> String {
    format!("(;GM[Othello]{clock}TY[8]BO[8 {0}O*------*O{0} *]{moves};)", "-".repeat(27))
}

/// The nodes that NBoard's `go` searches after these commands.
fn nodes_of_go(commands: &str) -> u64 {
    let engine = Running::start("nboard", &format!("{commands}|go"));
    let (statistics, answer) = (next_line(&engine.out), next_line(&engine.out));
    assert!(answer.starts_with("=== "), "{statistics}, {answer}");
    statistics.split(' ').nth(1).unwrap().parse().unwrap()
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
fn nboard_analyses_from_blacks_side() {
    let game = ggf("", "B[E6]W[F4]B[E3]W[F6]B[G5]W[D6]B[E7]W[F5]B[C5]");
    let replies = nboard(&format!("set depth 2|set game {game}|analyze"));
    assert_eq!([&replies[0], &replies[1]], ["analysis 9 64.00", "analysis 8 64.00"]);

    let values = |commands: String| -> Vec<f32> {
        let replies = nboard(&format!("set depth 2|{commands}"));
        let valued = replies.iter().filter(|line| !line.starts_with("status"));
        valued.map(|line| line.split(' ').nth(2).unwrap().parse().unwrap()).collect()
    };
    let moves: String = BLACK_PASSES.iter().map(|square| format!("move {square}|")).collect();
    let for_white = values(format!("{moves}move PA|hint 1"))[0];
    assert_ne!(for_white, 0.0);
    assert_eq!(values(format!("{moves}analyze"))[..2], [-for_white; 2], "after the pass, and before it");
}

#[test]
fn nboard_spends_no_time_that_it_does_not_have() {
    let at_a_glance = nodes_of_go("set depth 4|move F5|move D6");
    for out_of_time in [
        format!("set game {}", ggf("TI[05:00//02:00]", "B[F5//300]W[D6//1]")),
        format!("set game {}|move F5/0.00/300.5|move D6", ggf("TI[5:00]", "")),
    ] {
        assert_eq!(nodes_of_go(&format!("set depth 60|{out_of_time}")), at_a_glance);
    }
    let moves: String = BLACK_PASSES.iter().map(|square| format!("move {square}|")).collect();
    let white_to_move = format!("set game {}|{moves}move PA", ggf("TB[10:00:00]TW[0.000001]", ""));
    assert_eq!(
        nodes_of_go(&format!("set depth 60|{white_to_move}")),
        nodes_of_go(&format!("set depth 4|{white_to_move}"))
    );
    let hurried = nodes_of_go(&format!("set depth 60|set game {}", ggf("TI[0:02]", "")));
    assert!(hurried < 100_000_000, "{hurried}");
}

#[test]
fn nboard_reaches_its_depth_when_it_has_the_time() {
    let without_a_clock = nodes_of_go("set depth 8|move F5|move D6");
    for clock in ["TI[10:00:00]", "TI[0]"] {
        assert_eq!(
            nodes_of_go(&format!("set depth 8|set game {}", ggf(clock, "B[F5//1]W[D6//36000]"))),
            without_a_clock
        );
    }
}

#[test]
fn nboard_names_a_clock_that_it_cannot_read_and_plays_on() {
    let replies = nboard(&format!("set depth 2|set game {}|move D6|go", ggf("TI[soon]", "B[F5]")));
    assert_eq!(replies[0], r#"status Error: "soon" is not a time"#);
    assert!(replies[1].starts_with("=== "), "{replies:?}");
}

#[test]
fn the_end_of_input_ends_a_search_with_the_best_move_so_far() {
    let mut engine = Running::start("nboard", "set depth 60|move F5|go|analyze");
    engine.end_input();
    for start in ["nodestats ", "=== ", "analysis 1 ", "analysis 0 "] {
        assert!(next_line(&engine.out).starts_with(start));
    }
    assert!(engine.child.wait().unwrap().success());
}

#[test]
fn solve_tells_of_a_long_position_on_standard_error_alone() {
    let (quick, endless) = (format!("XO{} X;", "-".repeat(62)), format!("{0}OX------XO{0} X;", "-".repeat(27)));
    let mut solver = Running::start("solve - --json --threads 1", &format!("{quick}|{endless}"));
    solver.end_input();
    assert_eq!(serde_json::from_str::<Value>(&next_line(&solver.out)).unwrap()["move"], "c1");
    let told = loop {
        let line = next_line(&solver.errors);
        if line.contains("so far") && line.contains("position 2") {
            break line;
        }
    };
    assert!(told.contains("60 empty") && told.contains("step "), "{told}");
    assert!(solver.out.try_recv().is_err());
}

#[cfg(unix)]
#[test]
fn convert_writes_the_target_of_a_link() {
    let dir = tempfile::tempdir().unwrap();
    let link = dir.path().join("link.txt");
    std::os::unix::fs::symlink("target.txt", &link).unwrap();
    assert_eq!(feed(&format!("convert - '{}'", link.display()), "f5d6").code, 0);
    assert!(link.is_symlink());
    assert!(fs::read_to_string(dir.path().join("target.txt")).unwrap().contains("f5d6"));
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
fn a_net_is_trained_from_weights_a_round_at_a_time() {
    let dir = tempfile::tempdir().unwrap();
    let weights = concat!(env!("CARGO_MANIFEST_DIR"), "/../engine/weights");
    let train = |file: &str, rounds: u8| {
        let care = "--games 40 --depth 1 --exact 4 --passes 1";
        run(&format!("train '{}' --net '{weights}/{file}' --rounds {rounds} {care}", dir.path().display()))
    };
    let net = || std::fs::read(dir.path().join("net.bin")).unwrap();
    assert!(train("6-most.bin", 1).errors.contains("is for another size or goal"));
    assert!(train("8-most.bin", 1).out.starts_with("round 1: "));
    let first = net();
    assert!(train("8-most.bin", 2).out.starts_with("round 2: "));
    assert!(net() != first && engine::training::Net::from_bytes(&net()).is_ok());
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
