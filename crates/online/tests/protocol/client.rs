//! What a client makes of what it hears. The server's own tests play whole games with it.

use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use referee::{Moment, Seat, State};
use rules::{BySide, Game, Rules, Side};
use serde_json::{Value, json};
use turncoat_online::*;

const START: Moment = Moment::after(Duration::ZERO);

fn id() -> RoomId {
    "mq3v7tfk2xw9hd4c".parse().unwrap()
}

/// As black is told of it.
pub(crate) fn room(transcript: &str) -> RoomView {
    let mut state = State::new(&Offer::default().terms(BySide::from_fn(|_| Seat::Remote)));
    state.game.play_transcript(transcript).unwrap();
    let mut view = RoomView::new(id(), Offer::default(), &state);
    view.seats = BySide::from_fn(|_| Some(Occupant::default()));
    view.you = Some(Side::Black);
    view
}

fn last_move(transcript: &str) -> Reply {
    let game = Game::from_transcript(Rules::default(), transcript).unwrap();
    let played = game.steps().last().unwrap().played;
    Reply::Move(MoveMade::new(Epoch::default(), game.moves().len(), played, game.position()))
}

fn tell(client: &mut Client, reply: Reply) -> Option<News> {
    client.hear(SocketEvent::Heard(reply), START)
}

fn seated(view: RoomView) -> Client {
    let mut client = Client::new(Destination::Seat(id()));
    client.hear(SocketEvent::Opened, START);
    tell(&mut client, Reply::Room(view.into()));
    client.take_requests();
    client
}

fn board(client: &Client) -> String {
    client.room().unwrap().game().transcript()
}

#[test]
fn a_move_shows_at_once_and_tells_how_long_it_took() {
    let mut client = seated(room(""));
    let (square, thought) = ("f5".parse().unwrap(), Duration::from_secs(3));
    assert!(!client.play("a1".parse().unwrap(), START));
    assert!(client.play(square, Moment::after(thought)));
    assert!(!client.play("d6".parse().unwrap(), START), "that is white's");
    assert_eq!(board(&client), "f5");
    let sent = Request::Move { epoch: Epoch::default(), ply: 1, square, thought_ms: Some(thought.into()) };
    assert_eq!(client.take_requests(), [sent]);
}

#[test]
fn a_refused_move_leaves_the_board() {
    let mut client = seated(room(""));
    client.play("f5".parse().unwrap(), START);
    assert_eq!(tell(&mut client, Refusal::DiskFull.into()), Some(News::Refused(Refusal::DiskFull)));
    assert_eq!((board(&client), client.has_arrived()), (String::new(), true));
}

#[test]
fn a_repeated_move_is_passed_over_and_after_a_gap_the_room_is_asked_for() {
    let mut client = seated(room("f5"));
    tell(&mut client, last_move("f5"));
    assert_eq!((board(&client), client.take_requests()), ("f5".into(), vec![]));
    tell(&mut client, last_move("f5d6c3"));
    assert_eq!(client.take_requests(), [Request::Join { room: id(), watch: false }]);
}

#[test]
fn a_server_that_breaks_the_rules_or_is_of_another_version_is_given_up_on() {
    let mut view = room("");
    view.moves.push("a1".parse().unwrap());
    let client = seated(view);
    assert_eq!((client.is_turned_away(), client.trouble()), (true, Some(&Trouble::Garbled)));

    let mut client = seated(room(""));
    tell(&mut client, Refusal::ClientTooOld.into());
    client.hear(SocketEvent::Opened, START);
    assert_eq!((client.trouble(), client.is_turned_away()), (Some(&Trouble::Refused(Refusal::ClientTooOld)), true));
    assert_eq!(client.take_requests(), []);
}

#[test]
fn what_a_later_server_adds_is_passed_over() {
    let mut client = seated(room(""));
    let mut hear = |text: &str| client.hear(SocketEvent::from_json(text), START);
    assert_eq!(hear(r#"{"type":"tournament","round":1}"#), None);
    assert_eq!(hear(r#"{"type":"welcome","version":1,"motto":"Flip"}"#), None);
    assert_eq!(hear(r#"{"type":"refused","reason":"banned","message":""}"#), Some(News::Refused(Refusal::Unknown)));
    assert!(client.has_arrived());
}

#[test]
fn nothing_that_a_server_sends_makes_a_client_panic() {
    let mut view = room("f5d6");
    view.time_left_ms = Some(BySide::from_fn(|_| Duration::from_secs(1).into()));
    let sound = [Reply::Room(view.clone().into()), last_move("f5d6c3"), last_move("f5d6c3d3"), Refusal::NotNow.into()];
    let odd = json!([null, true, 0, 1, 4, 16, u32::MAX, u64::MAX, "white", "p16", "fewest", [], ["a1", "a1"],
        {"side": "white", "corners": 4}, {"winner": "black"}, {"black": {"time_ms": 0}, "white": {"time_ms": 0}}]);
    let (mut chance, mut understood) = (SmallRng::seed_from_u64(1), 0);
    for _ in 0..3000 {
        let mut client = seated(view.clone());
        for second in 0..5 {
            let mut message = serde_json::to_value(sound.choose(&mut chance)).unwrap();
            *any_part(&mut message, &mut chance) = odd.as_array().unwrap().choose(&mut chance).unwrap().clone();
            let event @ SocketEvent::Heard(_) = SocketEvent::from_json(&message.to_string()) else { continue };
            let now = Moment::after(Duration::from_secs(second));
            understood += 1;
            client.hear(event, now);
            let room = client.room().unwrap();
            assert_eq!(room.referee(now).game().moves(), room.game().moves());
            if let Some(square) = room.game().position().legal_moves().iter().next() {
                assert_eq!(room.is_own_turn(), client.play(square, now));
            }
        }
    }
    assert!(understood > 1000, "{understood}");
}

fn any_part<'a>(value: &'a mut Value, chance: &mut SmallRng) -> &'a mut Value {
    match value.as_object().map(|fields| chance.random_range(0..fields.len())) {
        Some(index) => any_part(value.as_object_mut().unwrap().values_mut().nth(index).unwrap(), chance),
        None => value,
    }
}
