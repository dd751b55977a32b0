//! Games in web addresses.

use turncoat_records::{KeyedLink, Link, Problem};

use crate::{WIPE_OUT, only, standard};

#[test]
fn a_link_can_be_read_by_eye() {
    let link = Link { game: standard("f5d6"), skin: "classic".into() };
    assert_eq!(link.to_string(), "v=1&rules=8x8+black_first&moves=f5d6&skin=classic");
}

#[test]
fn a_link_carries_every_rule_and_a_set_up_start() {
    let sample = include_str!("../samples/link.txt").trim_end();
    let game = only("Rules: 4x4, black first, stock 5, used 1-0, fewest wins.\n-----OX--XOO---- X\nb1").game;
    let link = Link { game, skin: "fox-owl".into() };
    assert_eq!(link.to_string(), sample);
    assert_eq!(sample.parse(), Ok(link));
}

#[test]
fn games_unbegun_large_and_finished_come_back_the_same() {
    for game in [standard(""), standard(WIPE_OUT), only("Rules: 16x16, white first.\ni7j7").game] {
        let link = Link { game, skin: "one-piece".into() };
        assert_eq!(link.to_string().parse(), Ok(link));
    }
}

#[test]
fn a_link_that_is_cut_off_never_opens_an_earlier_position() {
    let whole = Link { game: standard(WIPE_OUT), skin: "classic".into() }.to_string();
    for link in (0..whole.len()).filter_map(|length| whole[..length].parse::<Link>().ok()) {
        assert_eq!(link.game, standard(WIPE_OUT));
    }
    assert_eq!("v=1&rules=8x8&moves=f5".parse::<Link>(), Err(Problem::CutOff));
}

#[test]
fn a_skins_name_cannot_add_fields() {
    let link = Link { game: standard(""), skin: "a&board=X ø".into() };
    assert!(link.to_string().ends_with("&skin=aboardX"));
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    for (fragment, why) in [
        ("top", "\"top\" makes no sense"),
        ("v=2&rules=8x8&moves=&skin=", "\"v=2"),
        ("v=1&rules=chess&moves=&skin=", "\"chess\" is not a rule"),
        ("v=1&rules=9x9&moves=&skin=", "\"9x9\" is not a rule"),
        ("v=1&rules=8x8&board=-----OX--XOO----&moves=&skin=", "is not a board"),
        ("v=1&rules=8x8&moves=f5a1&skin=", "move 2, a1, is illegal"),
        ("v=1&rules=8x8&moves=hello&skin=", "is not a square"),
    ] {
        let problem = fragment.parse::<Link>().unwrap_err().to_string();
        assert!(problem.contains(why), "{fragment}: {problem}");
    }
}

#[test]
fn a_link_opens_when_it_is_escaped_or_pasted_whole() {
    let fragment = include_str!("../samples/link.txt").trim();
    let link: Link = fragment.parse().unwrap();
    for text in [fragment.to_owned(), fragment.replace('+', "%2B"), fragment.replace('+', "%20").replace('=', "%3D")] {
        let address = format!("https://example.org/turncoat/#{text}");
        assert_eq!(address.parse(), Ok(link.clone()));
        assert_eq!(crate::only(format!("Your move: {address}\n")).game, link.game);
    }
}

#[test]
fn a_link_is_found_in_a_message_however_it_was_escaped() {
    let fragment = "v=1&rules=6x6+white_first&moves=e3&skin=fox-owl";
    let link: Link = fragment.parse().unwrap();
    let messages = [
        format!("https://example.org/#{fragment}"),
        format!("Your turn (https://example.org/?from=me#{fragment}).\nGood luck!"),
        format!("https://example.org/#{}", fragment.replace('+', "%2B")),
        format!("https://example.org/#{}", fragment.replace('+', "%20")),
        format!("https://example.org/%23{}", fragment.replace('+', "%2b").replace('=', "%3D").replace('&', "%26")),
    ];
    for message in messages {
        assert_eq!(Link::find(&message), Some(Ok(link.clone())), "{message}");
    }
    assert_eq!(Link::find("f5d6 # v=1"), None);
    assert_eq!(Link::find("https://example.org/#v=1&rules=6x6"), Some(Err(Problem::CutOff)));
}

#[test]
fn a_key_travels_with_a_link_and_hinders_no_reader() {
    let link = Link { game: standard("f5d6"), skin: "classic".into() };
    let keyed = KeyedLink::new(link.clone(), 0xbeef.into());
    let text = keyed.to_string();
    assert_eq!(text, "v=1&rules=8x8+black_first&game=0000beef&moves=f5d6&skin=classic");
    assert_eq!(KeyedLink::find(&format!("Yours: https://example.org/#{text}.")), Some(Ok(keyed)));
    assert_eq!(text.parse(), Ok(link.clone()));
    assert_eq!(link.to_string().parse::<KeyedLink>().map(|plain| plain.key), Ok(None));
}
