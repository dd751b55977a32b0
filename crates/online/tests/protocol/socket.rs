//! A socket that has reached something other than a sound server.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use tokio_tungstenite::tungstenite::{Message, accept};
use turncoat_online::{Request, Socket, SocketEvent, Token, Trouble};

fn trouble_with(scheme: &str, serve: impl Fn(TcpStream) + Send + 'static) -> Trouble {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("{scheme}://{}", listener.local_addr().unwrap()).parse().unwrap();
    std::thread::spawn(move || serve(listener.accept().unwrap().0));
    let mut socket = Socket::open(&link, &Request::hello(Token::random(), None), || {}).unwrap();
    loop {
        if let SocketEvent::Lost(trouble) = socket.next_event(Duration::from_secs(60)).unwrap().0 {
            return trouble;
        }
    }
}

fn answering(text: &'static str) -> impl Fn(TcpStream) {
    move |mut stream| {
        _ = stream.read(&mut [0; 4096]);
        _ = stream.write_all(text.as_bytes());
        _ = stream.read_to_end(&mut Vec::new());
    }
}

fn saying(message: Message) -> impl Fn(TcpStream) {
    move |stream| {
        let mut socket = accept(stream).unwrap();
        _ = socket.send(message.clone());
        while socket.read().is_ok() {}
    }
}

#[test]
fn a_web_server_is_no_turncoat_server() {
    let not_found = "HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n";
    assert_eq!(trouble_with("http", answering(not_found)), Trouble::NotAServer(404));
    assert!(matches!(trouble_with("https", answering(not_found)), Trouble::Insecure(_)));
}

#[test]
fn another_kind_of_server_is_named_as_such() {
    assert_eq!(trouble_with("http", answering("SSH-2.0-OpenSSH_9.2\r\n")), Trouble::NotHttp);
}

#[test]
fn what_is_no_message_or_too_large_for_one_is_garbled() {
    assert_eq!(trouble_with("http", saying("<html>".into())), Trouble::Garbled);
    let huge = format!(r#"{{"type":"ping"}}{}"#, " ".repeat(600_000));
    assert_eq!(trouble_with("http", saying(huge.into())), Trouble::Garbled);
}
