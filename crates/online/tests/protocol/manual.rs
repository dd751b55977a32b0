//! docs/protocol.md says what the types do.

use serde_json::{Value, from_str, from_value, json, to_value};
use turncoat_online::{Action, Emote, Lobby, Offer, Refusal, Reply, Request};

use crate::client::room;

const MANUAL: &str = include_str!("../../../../docs/protocol.md");

fn examples(arrow: &str) -> Vec<&'static str> {
    let examples: Vec<&str> = MANUAL.lines().filter_map(|line| line.strip_prefix(arrow)).collect();
    assert!(!examples.is_empty());
    examples
}

/// The cells of the table with this first heading.
fn table(heading: &str) -> Vec<Vec<&'static str>> {
    let rows = MANUAL.lines().skip_while(|line| !line.starts_with(&format!("| {heading} |"))).skip(2);
    let rows: Vec<Vec<_>> = rows.map_while(|row| Some(row.strip_prefix("| ")?.split(" | ").collect())).collect();
    assert!(!rows.is_empty());
    rows
}

fn quoted(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('`').skip(1).step_by(2)
}

fn sorted_names(heading: &str) -> Vec<&'static str> {
    let mut names: Vec<&str> = table(heading).iter().flat_map(|row| quoted(row[0])).collect();
    names.sort_unstable();
    names
}

fn sorted_keys(object: &Value) -> Vec<&str> {
    let mut keys: Vec<&str> = object.as_object().unwrap().keys().map(String::as_str).collect();
    keys.sort_unstable();
    keys
}

fn assert_holds(whole: &Value, part: &str) {
    for (key, value) in from_str::<Value>(part).unwrap().as_object().unwrap() {
        assert_eq!(&whole[key], value, "{key} in {part}");
    }
}

#[test]
fn its_requests_are_read_as_they_are_written() {
    for example in examples("→ ") {
        assert_holds(&to_value(from_str::<Request>(example).unwrap()).unwrap(), example);
    }
}

#[test]
fn its_replies_are_written_as_it_shows_them() {
    for example in examples("← ") {
        match example.strip_suffix(", …}") {
            Some(start) => assert_holds(&to_value(Reply::Room(room("").into())).unwrap(), &format!("{start}}}")),
            None => assert_eq!(from_str::<Reply>(example).unwrap().to_json(), example),
        }
    }
}

#[test]
fn it_names_every_field_of_a_room_a_lobby_and_an_offer() {
    assert_eq!(sorted_names("Field of a `room`"), sorted_keys(&to_value(room("")).unwrap()));
    assert_eq!(sorted_names("Field"), sorted_keys(&to_value(Offer::default()).unwrap()));
    let row = MANUAL.lines().rfind(|line| line.starts_with("| `lobby` |")).unwrap();
    for field in sorted_keys(&to_value(Lobby::default()).unwrap()) {
        assert!(quoted(row).any(|name| name == field), "{field}");
    }
}

#[test]
fn its_defaults_are_those_of_an_offer() {
    assert_eq!(from_str::<Offer>("{}").unwrap(), Offer::default());
    let offer = to_value(Offer::default()).unwrap();
    for row in table("Field") {
        let default = quoted(row[1]).next().unwrap_or("null");
        assert_holds(&offer, &format!(r#"{{"{}":{default}}}"#, row[0].trim_matches('`')));
    }
}

#[test]
fn its_actions_and_reasons_exist() {
    for action in sorted_names("`action`") {
        let action = action.replace('P', r#""draw""#).replace("LEVEL", r#""club""#).replace('E', r#""wow""#);
        assert_eq!(serde_json::to_string(&from_str::<Action>(&action).unwrap()).unwrap(), action);
    }
    for emote in Emote::ALL {
        assert_eq!(to_value(emote).unwrap(), emote.name());
        assert!(MANUAL.contains(&format!("`\"{}\"`", emote.name())));
    }
    let reasons = sorted_names("`reason`");
    assert_eq!(reasons.len(), Refusal::Unknown as usize);
    for reason in reasons {
        assert_eq!(from_value::<Refusal>(json!(reason)).unwrap().name(), reason);
    }
}
