//! A host and a guest, each in a network namespace of their own, with a cable between them.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::sync::mpsc;

use online::{Destination, Link, Offer, RoomId, Trouble};
use rules::BoardSize;
use skins::Skins;
use turncoat_server::{Announcement, Config, Search, Server};

use crate::namespace::{isolated, run, this_test};
use crate::players::*;

const GUEST: &str = "TURNCOAT_TEST_GUEST";

fn host(listen: &str) -> Server {
    Server::start(Config::host(listen.parse().unwrap(), Skins::scan(None), "classic", &token("Ann"))).unwrap()
}

fn announce(server: &Server, room: RoomId) -> Option<Announcement> {
    Announcement::start(server.address(), room, Some(&"Ann = Åse".parse().unwrap()), BoardSize::LARGEST).unwrap()
}

#[test]
fn a_guest_finds_a_hosted_room_joins_it_and_sees_it_go() {
    isolated(|| {
        if std::env::var_os(GUEST).is_some() {
            return be_the_guest();
        }
        let mut guest = Guest::plug_in();
        let private = host("127.0.0.1:0");
        assert!(announce(&private, "0000000000000000".parse().unwrap()).is_none());
        assert_eq!(private.links(), [private.local_link()]);

        for listen in ["0.0.0.0:7878", "192.168.7.1:7878"] {
            let server = host(listen);
            assert_eq!(server.links(), ["192.168.7.1:7878".parse().unwrap()]);
            let mut ann = Player::enter(&server.local_link(), "Ann", new_room(Offer::default()));
            let room = ann.view().id;
            let announcement = announce(&server, room).unwrap();
            assert_eq!(guest.says(), format!("[http://192.168.7.1:7878/#{room} of Ann = Åse on 16]"));
            ann.until(|it| it.view().has_begun());
            announcement.note_full().unwrap();
            assert_eq!(guest.says(), format!("[http://192.168.7.1:7878/#{room} of Ann = Åse on 16, full]"));

            drop(announcement);
            assert_eq!(guest.says(), "[]");
        }
    });
}

/// Says which rooms there are whenever that changes, and joins them.
fn be_the_guest() {
    println!("guest: here");
    std::io::stdin().lines().next().unwrap().unwrap();
    run("ip address add 192.168.7.2/24 dev guest");
    run("ip link set guest up");
    let (found, lists) = mpsc::channel();
    let _search = Search::start(move |rooms| found.send(rooms).unwrap()).unwrap();
    println!("guest: looking");
    while let Ok(rooms) = lists.recv_timeout(PATIENCE) {
        let words = rooms.iter().map(|it| {
            let full = if it.is_full { ", full" } else { "" };
            format!("{} of {} on {}{full}", it.link, it.host.as_ref().unwrap(), it.size.get())
        });
        println!("guest: [{}]", words.collect::<Vec<_>>().join(", "));
        for room in rooms.iter().filter(|room| !room.is_full) {
            Player::enter(&room.link, "Bob", Destination::Seat(room.link.room().unwrap()));
        }
    }
}

struct Guest {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Guest {
    fn plug_in() -> Self {
        let mut process = this_test(&[]).env(GUEST, "1").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut guest = Self { lines: BufReader::new(process.stdout.take().unwrap()).lines(), process };
        assert_eq!(guest.says(), "here");
        run(&format!("ip link add host type veth peer name guest netns {}", guest.process.id()));
        run("ip address add 192.168.7.1/24 dev host");
        run("ip link set host up");
        writeln!(guest.process.stdin.as_ref().unwrap()).unwrap();
        assert_eq!(guest.says(), "looking");
        wait_for_carrier(&["host"]);
        guest
    }

    fn says(&mut self) -> String {
        let said = |line: String| Some(line.split_once("guest: ")?.1.to_owned());
        self.lines.by_ref().map_while(Result::ok).find_map(said).expect("the guest has waited in vain")
    }
}

impl Drop for Guest {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
fn the_likeliest_network_comes_first_and_one_that_is_down_is_left_out() {
    isolated(|| {
        run("ip link add one type veth peer name two");
        run("ip link add unplugged type veth");
        for line in
            ["172.17.0.1/16 dev one", "10.0.0.5/8 dev one", "192.168.1.5/24 dev two", "192.168.9.9/24 dev unplugged"]
        {
            run(&format!("ip address add {line}"));
        }
        run("ip link set one up");
        run("ip link set two up");
        wait_for_carrier(&["one", "two"]);
        let links: Vec<String> = host("0.0.0.0:7878").links().iter().map(|link| link.place().to_owned()).collect();
        assert_eq!(links, ["192.168.1.5:7878", "10.0.0.5:7878", "172.17.0.1:7878"]);
    });
}

/// The kernel takes up to a second to see a cable.
fn wait_for_carrier(devices: &[&str]) {
    let give_up = std::time::Instant::now() + PATIENCE;
    let is_up = |name: &&str| if_addrs::get_if_addrs().unwrap().iter().any(|it| it.name == *name && it.is_oper_up());
    while !devices.iter().all(is_up) {
        assert!(std::time::Instant::now() < give_up);
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

#[test]
fn without_a_network_each_way_in_names_the_cause() {
    isolated(|| {
        assert_eq!(host("0.0.0.0:7878").links(), []);
        let mut elsewhere = config(None);
        elsewhere.listen = "192.168.7.1:7878".parse().unwrap();
        let why = Server::start(elsewhere).err().unwrap().to_string();
        assert_eq!(why, "this machine has no network with the address 192.168.7.1");

        for (link, trouble) in [
            ("http://192.168.7.1:7878", Trouble::NoNetwork),
            ("https://club.example", Trouble::UnknownHost),
            ("http://127.0.0.1:7878", Trouble::NobodyListens),
        ] {
            let mut bob = Player::new(&link.parse::<Link>().unwrap(), "Bob", Destination::Lobby);
            bob.until(|it| it.client.trouble().is_some());
            assert_eq!(bob.client.trouble(), Some(&trouble));
        }
    });
}
