//! Links as people paste them.

use turncoat_online::{BadLink, Link};

const LINK: &str = "https://club.example/Reversi/#mq3v7tfk2xw9hd4c";

#[test]
fn a_link_survives_what_people_and_messengers_do_to_it() {
    for pasted in [
        LINK,
        "  https://club.example/Reversi/#mq3v7tfk2xw9hd4c\r\n",
        "HTTPS://Club.Example/Reversi#MQ3V7TFK2XW9HD4C",
        "https://club.example/Reversi/?fbclid=IwAR0#mq3v7tfk2xw9hd4c",
        "https://club.example/Reversi/#mq3v7tfk2xw9hd4c?utm_source=chat",
        "https://club.example/Reversi/#mq3v7tfk2xw9hd4c.",
        "<https://club.example/Reversi/#mq3v7tfk2xw9hd4c>",
        "(“https://club.example/Reversi/#mq3v7tfk2xw9hd4c”),",
        "\u{200e}https://club.example/Reversi/#mq3v7tfk2xw9hd4c\u{200b}",
        "wss://club.example/Reversi/ws#mq3v7tfk2xw9hd4c",
        "wss://club.example/Reversi//ws#mq3v7tfk2xw9hd4c",
    ] {
        assert_eq!(pasted.parse::<Link>().map(String::from), Ok(LINK.to_owned()), "{pasted}");
    }
}

#[test]
fn an_address_leads_to_its_socket() {
    for (address, socket) in [
        ("192.168.1.5:7878", "ws://192.168.1.5:7878/ws"),
        ("http://laptop.local:7878/", "ws://laptop.local:7878/ws"),
        ("[::1]:7878", "ws://[::1]:7878/ws"),
        ("http://[2001:db8::1]", "ws://[2001:db8::1]/ws"),
        ("https://club.example/#", "wss://club.example/ws"),
        (LINK, "wss://club.example/Reversi/ws"),
    ] {
        assert_eq!(address.parse::<Link>().unwrap().socket_url(), socket);
    }
}

#[test]
fn what_is_no_link_is_told_which_half_is_wrong() {
    let too_long = format!("https://club.example/{:x<300}", "");
    for address in [
        "",
        "club.example",
        "ftp://club.example",
        "http://",
        "http://:7878",
        "http://club.example:78780",
        "http://club.example:1:2",
        "http://[::1",
        "http://[club]:1",
        "http://ann@club.example",
        "http://club.example/a b",
        "http://club\u{1b}[2J.example",
        &too_long,
    ] {
        assert_eq!(address.parse::<Link>(), Err(BadLink::Address), "{address}");
    }
    for room in ["mq3v7tfk2xw9hd4", "mq3v7tfk2xw9hd4cc", "mq3v7tfk2xw9hd4u", "åååååååå"] {
        assert_eq!(format!("https://club.example/#{room}").parse::<Link>(), Err(BadLink::Room), "{room}");
    }
}
