//! No language lacks a message.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::Value;
use skins::Skins;
use turncoat_guest::Site;

use crate::{json, repository, scripts};

/// Each message's placeholders, which all its plural forms must share.
fn messages(code: &str) -> BTreeMap<String, BTreeSet<String>> {
    let words = json(&Site::new(Skins::scan(None)), &format!("/words/{code}.json"));
    let shape = |(key, message): (&String, &Value)| {
        let forms = message.as_object().map_or(vec![message], |forms| forms.values().collect());
        assert!(message.is_string() || message["other"].is_string(), "{code}: {key}");
        let placeholders = forms.into_iter().map(|form| {
            let text = form.as_str().unwrap();
            assert!(!text.is_empty() && !text.contains("{$"), "{code}: {key} is {text:?}");
            text.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0.to_owned()).collect()
        });
        let mut placeholders: BTreeSet<BTreeSet<String>> = placeholders.collect();
        assert_eq!(placeholders.len(), 1, "{code}: {key}");
        (key.clone(), placeholders.pop_first().unwrap())
    };
    words.as_object().unwrap().iter().map(shape).collect()
}

#[test]
fn every_language_of_the_game_has_every_message_with_the_same_placeholders() {
    let english = messages("en");
    for code in crate::files_in("assets/locales", "") {
        assert_eq!(messages(&code), english, "{code}");
    }
}

#[test]
fn every_message_that_a_script_names_is_there() {
    let (scripts, english) = (scripts(), messages("en"));
    let calls = scripts.match_indices("t(\"").filter(|&(at, _)| !scripts[..at].ends_with(char::is_alphanumeric));
    let keys: Vec<_> = calls.map(|(at, call)| scripts[at + call.len()..].split('"').next().unwrap()).collect();
    assert!(keys.len() > 80);
    assert_eq!(keys.into_iter().filter(|&key| !english.contains_key(key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_refusal_in_the_protocol_has_a_message() {
    let (protocol, english) = (fs::read_to_string(repository("docs/protocol.md")).unwrap(), messages("en"));
    let rows = protocol.lines().skip_while(|line| !line.starts_with("| `reason`")).skip(2);
    let cells = rows.map_while(|row| row.split('|').nth(1));
    let reasons: Vec<_> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    assert!(reasons.len() >= 18);
    for reason in reasons {
        assert!(english.contains_key(&format!("refused-{reason}")), "{reason}");
    }
}

#[test]
fn characters_have_their_names_and_lines_in_the_language() {
    let skins = Skins::scan(None);
    let site = Site::new(skins.clone());
    let voices = json(&site, "/skin-classic---fox-owl--white---fox-owl--white/sk.json");
    assert_eq!([&voices["black"]["name"], &voices["white"]["name"]], ["Líška II", "Líška"]);
    let lines = skins.nearest("fox-owl").lines(rules::Side::White, "sk").unwrap();
    assert_eq!(voices["black"]["lines"]["corner-won"][0], lines.of(skins::Occasion::CornerWon)[0]);
}
