//! Database files: an old one, a later one, a damaged one and one in use.

use std::path::Path;
use std::time::Duration;

use online::{Destination, Proposal, Rating};
use rules::Side;
use turncoat_server::Server;

use crate::players::*;

fn why_not(file: &Path) -> String {
    Server::start(config(Some(file))).err().unwrap().to_string()
}

#[test]
fn a_database_of_version_1_opens_with_its_games_seats_and_ratings() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("server.sqlite");
    std::fs::write(&file, include_bytes!("../samples/server-v1.sqlite")).unwrap();
    let server = Server::start(config(Some(&file))).unwrap();

    let lobby = Player::enter(&server.local_link(), "Ann", Destination::Lobby).client.lobby().unwrap().clone();
    assert_eq!((lobby.rating, lobby.ladder.len()), (Some(Rating::new(1338, true)), 2));
    assert_eq!(lobby.challenges[0].offer.days.map(u8::from), Some(3));
    let [unfinished, finished] = &lobby.mine[..] else { panic!("{:?}", lobby.mine) };
    assert_eq!(finished.result.unwrap().winner, Some(Side::White));

    let seat = Destination::Seat(unfinished.id);
    let [mut ann, mut bob] = ["Ann", "Bob"].map(|name| Player::enter(&server.local_link(), name, seat.clone()));
    assert_eq!(ann.client.room().unwrap().game().transcript(), "f5d6c3");
    assert_eq!(ann.view().proposals.black, Some(Proposal::Draw));
    assert_eq!(Duration::from(ann.view().time_left_ms.unwrap().black).as_secs(), 605);
    play_a_move(&mut ann, &mut bob);
}

#[test]
fn a_later_versions_database_is_named_as_such_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("server.sqlite");
    rusqlite::Connection::open(&file).unwrap().pragma_update(None, "user_version", 2).unwrap();
    let before = std::fs::read(&file).unwrap();
    assert_eq!(why_not(&file), format!("cannot use {}: it was written by a later version of Turncoat", file.display()));
    assert_eq!(std::fs::read(&file).unwrap(), before);
}

#[test]
fn a_file_that_is_no_database_is_named_as_such() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("server.sqlite");
    std::fs::write(&file, "Minutes of the annual meeting").unwrap();
    assert!(why_not(&file).ends_with("file is not a database"));
}

#[test]
fn two_servers_never_share_a_database() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("server.sqlite");
    let _first = Server::start(config(Some(&file))).unwrap();
    assert_eq!(why_not(&file), format!("another server is using {}", file.display()));
}
