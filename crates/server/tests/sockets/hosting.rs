//! The server inside a game.

use std::net::{SocketAddr, TcpListener};
use std::path::Path;

use online::{Action, Destination, Offer, Refusal, Reply, Trouble};
use rules::Side;
use skins::Skins;
use turncoat_server::{Config, Server, StartError};

use crate::players::*;

fn host(listen: SocketAddr, database: Option<&Path>) -> Result<Server, StartError> {
    let mut config = Config::host(listen, Skins::scan(None), "classic", &token("Ann"));
    config.database = database.map(Path::to_owned);
    Server::start(config)
}

#[test]
fn only_the_host_opens_a_room_and_the_bare_address_leads_there() {
    let server = host(any_port(), None).unwrap();
    let link = server.local_link();
    let eve = Player::enter(&link, "Eve", new_room(Offer::default()));
    assert_eq!(eve.client.trouble(), Some(&Trouble::Refused(Refusal::HostOnly)));

    let ann = Player::enter(&link, "Ann", new_room(Offer::default()));
    assert_eq!(Wire::new(&server).greet("Cat"), Reply::Welcome { version: 1, room: Some(ann.view().id) });
    let [bob, cat] = ["Bob", "Cat"].map(|name| Player::enter(&link, name, Destination::Lobby));
    assert_eq!((bob.view().id, bob.view().you, cat.view().you), (ann.view().id, Some(Side::White), None));
}

#[test]
fn a_guest_who_comes_while_there_is_no_room_is_led_to_the_next() {
    let server = host(any_port(), None).unwrap();
    let link = server.local_link();
    let mut ann = Player::enter(&link, "Ann", new_room(Offer::default()));
    ann.client.act(Action::Cancel);
    ann.until(|it| it.client.is_turned_away());

    let mut bob = Player::enter(&link, "Bob", Destination::Lobby);
    assert_eq!(bob.client.trouble(), None);
    let ann = Player::enter(&link, "Ann", new_room(Offer::default()));
    bob.until(|it| it.client.room().is_some());
    assert_eq!(bob.view().id, ann.view().id);
}

#[test]
fn a_hosted_game_goes_on_from_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("hosted.sqlite");
    let server = host(any_port(), Some(&file)).unwrap();
    let (mut ann, mut bob) = Player::pair(&server.local_link(), Offer::default());
    (0..3).for_each(|_| play_a_move(&mut ann, &mut bob));
    let moves = ann.view().moves.clone();
    drop((ann, bob, server));

    let server = host(any_port(), Some(&file)).unwrap();
    let [mut bob, mut ann] = ["Bob", "Ann"].map(|name| Player::enter(&server.local_link(), name, Destination::Lobby));
    assert_eq!((&ann.view().moves, ann.view().you), (&moves, Some(Side::Black)));
    play_a_move(&mut ann, &mut bob);
}

#[test]
#[cfg(target_os = "linux")]
fn the_port_is_taken_while_hosting_and_free_as_soon_as_it_ends() {
    // No other test can be given this port, on an address of its own.
    let mut address = "127.0.0.2:0".parse().unwrap();
    for _ in 0..20 {
        let server = host(address, None).unwrap();
        address = server.address();
        let mut guest = Wire::new(&server);
        guest.greet("Bob");
        let error = host(address, None).err().unwrap();
        assert_eq!(error.to_string(), format!("port {} is in use by another program", address.port()));

        drop(server);
        TcpListener::bind(address).unwrap();
        assert_eq!(guest.next(), None);
    }
}
