//! What a server refuses at its door, while a game goes on inside.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use online::{Destination, News, Offer, Refusal, Reply, Request};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::players::*;
use crate::proxy::Proxy;

fn hello(rest: &str) -> String {
    format!(r#"{{"type":"hello","token":"{}",{rest}}}"#, token("Eve").as_str())
}

#[test]
fn a_bad_greeting_is_told_what_is_wrong_with_it() {
    let server = club(|_| {});
    for (greeting, refusal, cause) in [
        (hello(r#""version":0"#), Refusal::ClientTooOld, "too old for the server"),
        (r#"{"version":2,"all else":"has changed"}"#.into(), Refusal::ClientTooNew, "server is too old"),
        (hello(r#""version":1,"name":"\u001b[2J""#), Refusal::Malformed, "a name cannot hold control characters"),
        (hello(&format!(r#""version":1,"name":"{:x<41}""#, "")), Refusal::Malformed, "at most 40 characters"),
        (hello(r#""version":1,"name":" ""#), Refusal::Malformed, "a name cannot be empty"),
        (r#"{"type":"hello","version":1,"token":"1234"}"#.into(), Refusal::Malformed, "a token is 32 to 64"),
        (r#"{"type":"lobby"}"#.into(), Refusal::Malformed, "the first message must be hello"),
    ] {
        let mut wire = Wire::new(&server);
        wire.send(greeting);
        let (reason, message) = wire.parting_words();
        assert!(reason == refusal && message.contains(cause), "{reason:?}: {message}");
    }
}

#[test]
fn a_bad_message_ends_its_own_connection_and_disturbs_no_game() {
    let server = club(|_| {});
    let (mut ann, mut bob) = Player::pair(&server.local_link(), Offer::default());
    let not_utf8 = Message::Frame(Frame::message(vec![0xff], OpCode::Data(Data::Text), true));
    for (bad, refusal, cause) in [
        (Message::text("{"), Refusal::Malformed, "EOF"),
        (Message::text("[".repeat(4000)), Refusal::Malformed, "could not read"),
        (Message::text(r#"{"type":"\u001b[2J"}"#), Refusal::Malformed, "unknown variant"),
        (Message::text(r#"{"type":"move","epoch":0,"ply":1,"square":"z9"}"#), Refusal::Malformed, "not a square"),
        (Message::text(r#"{"type":"open","nonce":1,"offer":{"rules":{"size":7}}}"#), Refusal::Malformed, "even"),
        (Message::binary(vec![1]), Refusal::Malformed, "text"),
        (not_utf8, Refusal::Malformed, "text"),
        (Message::text(" ".repeat(4097)), Refusal::TooLarge, "4096 bytes"),
    ] {
        let mut wire = Wire::new(&server);
        wire.greet("Eve");
        wire.send(bad);
        let (reason, message) = wire.parting_words();
        assert!(reason == refusal && message.contains(cause), "{reason:?}: {message}");
        assert!(!message.contains(char::is_control));
        play_a_move(&mut ann, &mut bob);
    }
    assert_eq!((ann.news, bob.news), (vec![], vec![]));
}

#[test]
fn a_message_of_the_largest_size_is_read() {
    let server = club(|_| {});
    let mut wire = Wire::new(&server);
    wire.send(format!("{:4096}", hello(r#""version":1"#)));
    assert!(matches!(wire.next(), Some(Reply::Welcome { .. })));
}

#[test]
fn an_unsound_offer_is_told_what_is_wrong_with_it() {
    let server = club(|_| {});
    let mut wire = Wire::new(&server);
    wire.greet("Eve");
    wire.send(r#"{"type":"open","nonce":1,"offer":{"days":15}}"#);
    let Some(Reply::Refused { reason: Refusal::BadOffer, message }) = wire.next() else { panic!() };
    assert!(message.contains("at most 14 days"), "{message}");
}

#[test]
fn a_flood_is_cut_off() {
    let server = club(|_| {});
    let (mut ann, mut bob) = Player::pair(&server.local_link(), Offer::default());
    let join = Request::Join { room: ann.view().id, watch: true };
    for (message, count) in [
        (join.to_json().into(), 300),
        (Request::Pong.to_json().into(), 2000),
        (Message::Ping([].as_slice().into()), 2000),
    ] {
        let mut wire = Wire::new(&server);
        wire.greet("Eve");
        (0..count).for_each(|_| wire.0.write(Message::clone(&message)).unwrap());
        _ = wire.0.flush();
        assert_eq!(wire.parting_words().0, Refusal::TooFast);
        play_a_move(&mut ann, &mut bob);
    }
}

#[test]
fn a_client_that_never_reads_is_dropped_and_holds_nobody_up() {
    let server = club(|_| {});
    let (mut ann, mut bob) = Player::pair(&server.local_link(), Offer::default());
    let mut deaf = Wire::new(&server);
    deaf.greet("Eve");
    deaf.send(Request::Join { room: ann.view().id, watch: true }.to_json());
    ann.until(|it| it.view().watchers == 1);
    (0..20).for_each(|_| play_a_move(&mut ann, &mut bob));
    ann.until(|it| it.view().watchers == 0);
}

#[test]
fn a_connection_that_never_speaks_is_hung_up_on() {
    let server = club(|_| {});
    let mut before_http = TcpStream::connect(server.address()).unwrap();
    before_http.set_read_timeout(Some(PATIENCE)).unwrap();
    assert_eq!(Wire::new(&server).next(), None);
    before_http.read_to_end(&mut Vec::new()).unwrap();
}

#[test]
fn only_the_servers_own_page_and_those_that_are_allowed_may_connect() {
    let server = club(|config| config.allowed_origins = vec!["https://games.example/".into()]);
    let status = |origin: &str| Wire::with_headers(&server, &[("Origin", origin)]).err();
    assert_eq!([status(&server.local_link().to_string()), status("https://games.example")], [None, None]);
    for foreign in ["https://games.example.org", "http://games.example", "http://127.0.0.1:1", "null"] {
        assert_eq!(status(foreign), Some(403), "{foreign}");
    }
}

#[test]
fn one_address_has_only_its_share_whatever_it_tells_the_proxy() {
    let server = club(|config| config.limits.connections_from_one_address = 1);
    let mut open = Vec::new();
    let mut answer = |forwarded_for: &str| {
        open.push(Wire::with_headers(&server, &[("X-Forwarded-For", forwarded_for)]).unwrap());
        match open.last_mut().unwrap().greet("Eve") {
            Reply::Refused { reason: Refusal::ServerFull, message } => message,
            _ => "welcome".to_owned(),
        }
    };
    assert_eq!(["192.0.2.1", "192.0.2.2", "2001:db8::1"].map(&mut answer), ["welcome"; 3]);
    for same in ["192.0.2.1", "198.51.100.7, 192.0.2.1", "::ffff:192.0.2.1", "2001:db8::2"] {
        assert!(answer(same).contains("from your address"), "{same}");
    }
}

#[test]
fn a_player_who_finds_the_server_full_on_coming_back_keeps_trying() {
    let server = club(|config| config.limits.connections = 3);
    let proxy = Proxy::to(server.address());
    let mut ann = Player::enter(&proxy.link(), "Ann", new_room(Offer::default()));
    let mut bob = Player::enter(&server.local_link(), "Bob", Destination::Seat(ann.view().id));
    // The proxy keeps her old connection open, so it still counts.
    let _cat = Player::enter(&server.local_link(), "Cat", Destination::Lobby);
    proxy.cut_off_clients();
    ann.until(|it| it.client.is_turned_away() || it.news.contains(&News::Refused(Refusal::ServerFull)));
    assert!(!ann.client.is_turned_away());

    proxy.cut();
    ann.until(|it| it.client.has_arrived());
    play_a_move(&mut ann, &mut bob);
}

#[test]
fn a_place_is_free_again_when_its_connection_has_gone() {
    let server = club(|config| config.limits.connections = 2);
    let mut wires = vec![Wire::new(&server), Wire::new(&server)];
    assert!(matches!(Wire::new(&server).greet("Cat"), Reply::Refused { reason: Refusal::ServerFull, .. }));
    wires.pop();
    let give_up = Instant::now() + PATIENCE;
    while !matches!(Wire::new(&server).greet("Cat"), Reply::Welcome { .. }) {
        assert!(Instant::now() < give_up);
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn what_is_no_websocket_gets_an_answer_in_http() {
    let server = club(|_| {});
    for (request, status) in [
        ("GET /ws HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n", "400"),
        ("GET /../server.sqlite HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n", "404"),
        ("\x16\x03\x01 is how TLS begins\r\n\r\n", "400"),
    ] {
        let (mut stream, mut answer) = (TcpStream::connect(server.address()).unwrap(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        assert_eq!(answer.split(' ').nth(1), Some(status), "{answer}");
    }
}
