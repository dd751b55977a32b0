//! What the two commands print, and how they fail.

use std::net::TcpListener;
use std::process::Command;

use serde_json::{Value, json};

use crate::process::{Process, cli};

fn bot(url: &str, name: &str, more: &[&str]) -> Process {
    Process::start(cli(&["online", url, "--name", name, "--level", "greedy", "--json"]).args(more))
}

fn link_of(opener: &Process) -> String {
    opener.object().unwrap()["link"].as_str().unwrap().to_owned()
}

/// Each move once and in order, and then the result that `show` gives for them.
fn assert_is_a_whole_game(printed: &[Value], rule_flags: &[&str]) {
    let (end, moves) = printed.split_last().unwrap();
    assert!(moves.iter().zip(1..).all(|(line, ply)| line["ply"] == ply), "{moves:?}");
    let transcript: String = moves.iter().map(|line| line["move"].as_str().unwrap()).collect();
    assert_eq!(end["transcript"], transcript);
    let shown = Process::start(cli(&["show", "--moves", &transcript, "--json"]).args(rule_flags)).finish();
    assert_eq!((&shown[0]["turn"], &shown[0]["winner"]), (&json!(null), &end["winner"]));
}

fn complaint(command: &mut Command, code: i32) -> String {
    let output = command.output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(code), &[][..]));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn two_bots_play_by_the_openers_rule_flags() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::serve("127.0.0.1:0", folder.path());
    let address = server.address();
    for flags in [&["--preset", "one-piece"][..], &["--size", "6", "--anti", "--first", "white", "--stock", "9"]] {
        let ann = bot(&address, "Ann", flags);
        let link = link_of(&ann);
        assert!(link.starts_with(&format!("{address}/#")));
        let (bobs, anns) = (bot(&link, "Bob", &[]).finish(), ann.finish());
        assert_is_a_whole_game(&anns, flags);
        assert_is_a_whole_game(&bobs, flags);
        assert_eq!(anns.last().unwrap()["transcript"], bobs.last().unwrap()["transcript"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn bots_connect_again_by_themselves_and_one_that_is_started_again_has_its_seat() {
    let folder = tempfile::tempdir().unwrap();
    // On an address of its own, where no other test can be given the port meanwhile.
    let mut server = Process::serve("127.0.0.3:0", folder.path());
    let address = server.address();
    let ann = bot(&address, "Ann", &["--size", "6", "--pace", "50", "--minutes", "10", "--rated"]);
    let (link, keys) = (link_of(&ann), folder.path().join("bob"));
    let start_bob = || bot(&link, "Bob", &["--pace", "50", "--data-dir", keys.to_str().unwrap()]);
    let bob = start_bob();

    let mut anns = Vec::new();
    for _ in 0..2 {
        anns.extend((0..4).map(|_| ann.object().unwrap()));
        drop(server);
        server = Process::serve(address.strip_prefix("http://").unwrap(), folder.path());
        assert_eq!(server.address(), address);
    }
    drop(bob);
    let bobs = start_bob().finish();
    anns.extend(ann.finish());
    assert_is_a_whole_game(&anns, &["--size", "6"]);
    assert_is_a_whole_game(&bobs, &["--size", "6"]);
    assert_eq!(bobs.last().unwrap()["side"], "white");
}

#[test]
fn serve_listens_on_loopback_unless_it_is_told_otherwise() {
    let help = String::from_utf8(cli(&["serve", "--help"]).output().unwrap().stdout).unwrap();
    assert!(help.contains("127.0.0.1:7878]"), "{help}");
}

#[test]
fn serve_names_what_keeps_it_from_starting() {
    let folder = tempfile::tempdir().unwrap();
    let serve = |flags: &[&str], code| complaint(cli(&["serve", "--data-dir"]).arg(folder.path()).args(flags), code);
    let other = TcpListener::bind("127.0.0.1:0").unwrap();
    assert!(serve(&["--listen", &other.local_addr().unwrap().to_string()], 1).contains("in use by another program"));
    assert!(serve(&["--listen", "7878"], 2).contains("ADDRESS:PORT"));

    let first = Process::serve("127.0.0.1:0", folder.path());
    first.address();
    assert!(serve(&["--listen", "127.0.0.1:0"], 1).contains("another server is using"));
    for origin in ["games.example", "https://games.example/turncoat"] {
        assert!(serve(&["--listen", "127.0.0.1:0", "--allow-origin", origin], 2).contains("without a path"));
    }
}

#[test]
fn online_names_what_keeps_it_from_playing() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::serve("127.0.0.1:0", folder.path());
    let address = server.address();
    let online = |url: &str| complaint(&mut cli(&["online", url]), 1);
    assert!(online("the club").contains("that is no address"));
    assert!(online(&format!("{address}/#mq3v7")).contains("cut short or mistyped"));
    assert!(online(&format!("{address}/#mq3v7tfk2xw9hd4c")).contains("there is no such room"));
    assert!(online(&format!("{address}/elsewhere")).contains("no Turncoat server"));
    assert!(complaint(&mut cli(&["online", &address, "--name", "a\tb"]), 2).contains("control characters"));
}

#[test]
fn online_gives_up_on_a_websocket_that_never_welcomes_it() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        listener.incoming().flatten().for_each(|it| drop(tokio_tungstenite::tungstenite::accept(it)))
    });
    let mut online = assert_cmd::Command::from_std(cli(&["online", &address]));
    online.timeout(crate::process::PATIENCE / 3).assert().code(1);
}
