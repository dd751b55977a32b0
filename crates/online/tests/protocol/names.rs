//! What a player may be called.

use turncoat_online::{BadName, Name};

#[test]
fn any_script_will_do() {
    let longest = "ľ".repeat(Name::LONGEST);
    for name in ["Åse", "ルフィ", "نور", "👩\u{200d}🚀", "<b>O'Neil</b>", &longest] {
        assert_eq!(format!(" {name}\n").parse::<Name>().unwrap().as_str(), name);
    }
}

#[test]
fn nothing_that_steers_a_terminal_or_the_text_around_it() {
    for name in ["a\nb", "a\0", "\u{1b}[2J", "\u{9b}2J", "a\u{2028}b", "\u{202e}nnA", "a\u{2067}"] {
        assert_eq!(name.parse::<Name>(), Err(BadName::Control), "{name:?}");
        assert!(serde_json::from_value::<Name>(name.into()).is_err());
    }
    assert_eq!(" \t".parse::<Name>(), Err(BadName::Empty));
    assert_eq!("x".repeat(Name::LONGEST + 1).parse::<Name>(), Err(BadName::TooLong));
}
