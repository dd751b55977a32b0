//! The network's messages, one a line: each as a request, as a reply to a seated client, and as a room's link.
#![no_main]

use std::time::Duration;

use online::{Client, Destination, Link, Offer, Reply, Request, SocketEvent};
use referee::{Command, Moment, Referee, Seat};
use rules::BySide;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut client = Client::new(Destination::NewRoom(0.into(), Offer::default()));
    client.hear(SocketEvent::Opened, Moment::after(Duration::ZERO));
    for (line, second) in text.lines().zip(0..) {
        if let Ok(request) = serde_json::from_str(line) {
            check_request(&request);
        }
        if let Ok(reply) = serde_json::from_str(line) {
            check_reply(reply, &mut client, Moment::after(Duration::from_secs(second)));
        }
        if let Ok(link) = line.parse::<Link>() {
            assert_eq!(link.to_string().parse(), Ok(link));
        }
    }
});

fn check_request(request: &Request) {
    assert_eq!(&serde_json::from_str::<Request>(&request.to_json()).unwrap(), request);
    match request {
        Request::Hello { name: Some(name), .. } => assert!(!name.as_str().contains(char::is_control)),
        // Whatever a server would accept can be played.
        Request::Open { offer, .. } if offer.fault().is_none() => {
            let mut referee = Referee::new(offer.swapped().terms(BySide::from_fn(|_| Seat::Person)));
            let position = *referee.game().position();
            let (side, square) = (position.turn().unwrap(), position.legal_moves().iter().next().unwrap());
            referee.apply(side, Command::Play(square), Moment::after(Duration::ZERO)).unwrap();
        }
        _ => {}
    }
}

fn check_reply(reply: Reply, client: &mut Client, now: Moment) {
    assert_eq!(serde_json::from_str::<Reply>(&reply.to_json()).unwrap(), reply);
    client.hear(SocketEvent::Heard(reply), now);
    let Some(room) = client.room() else { return };
    assert!(room.referee(now).game().moves().starts_with(&room.view().moves));
    if let Some(square) = room.game().position().legal_moves().iter().next() {
        assert_eq!(room.is_own_turn(), client.play(square, now));
    }
    client.take_requests().iter().for_each(check_request);
}
