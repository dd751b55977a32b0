//! A game in a web address.
#![no_main]

use records::Link;
use turncoat_fuzz::seen;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(link) = text.parse::<Link>() else { return };
    let back: Link = link.to_string().parse().expect("it was just written");
    assert_eq!((seen(back.game.start()), back.game.moves()), (seen(link.game.start()), link.game.moves()));
    assert_eq!(back.to_string(), link.to_string());
});
