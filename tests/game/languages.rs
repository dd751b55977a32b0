//! Four languages, each of them whole, and each fitting its screens.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use bevy::prelude::*;
use turncoat::probe;

use crate::harness::{BEFORE_WIPE_OUT, TestGame};

const TRANSLATIONS: [&str; 3] = ["nb", "sk", "id"];

/// Each message of a language, with the variables that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages: Vec<(String, BTreeSet<String>)> = Vec::new();
    for file in Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales").join(language).read_dir().unwrap() {
        let source = std::fs::read_to_string(file.unwrap().path()).unwrap();
        fluent_bundle::FluentResource::try_new(source.clone()).map_err(|(_, faults)| faults).unwrap();
        for line in source.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            if line.starts_with(char::is_alphabetic) {
                messages.push((line.split([' ', '=']).next().unwrap().to_owned(), BTreeSet::new()));
            }
            let variables =
                line.split('$').skip(1).map(|rest| rest.chars().take_while(|c| c.is_alphanumeric()).collect());
            messages.last_mut().unwrap().1.extend(variables);
        }
    }
    messages.into_iter().collect()
}

#[test]
fn every_language_has_every_message_with_the_same_variables() {
    let english = messages("en");
    for language in TRANSLATIONS {
        let translated = messages(language);
        let keys = english.keys().chain(translated.keys());
        let differing: BTreeSet<_> = keys.filter(|&key| english.get(key) != translated.get(key)).collect();
        assert!(differing.is_empty(), "{language}: {differing:?}");
    }
}

#[test]
fn a_change_of_language_applies_at_once_and_is_kept() {
    let mut game = TestGame::start("");
    game.choose("Settings");
    game.choose("Norsk bokmål");
    assert_eq!(game.title(), "Innstillinger · Turncoat");
    let data = game.folder().join("data");
    game.press("Ctrl+q");
    assert_eq!(storage::Store::open(Some(&data)).load::<storage::Settings>().language.as_deref(), Some("nb"));
}

#[test]
fn slovak_counts_take_their_own_plurals() {
    let forms = [1, 3, 5].map(|stock| {
        let texts = TestGame::start(&format!("--lang sk --stock {stock}")).texts();
        texts.iter().find(|text| text.starts_with("8×8")).unwrap().replace(&stock.to_string(), "")
    });
    assert_eq!(BTreeSet::from(forms.clone()).len(), 3, "{forms:?}");
}

/// The texts that are larger than their own box, or reach out of the window's sides.
fn clipped(game: &mut TestGame, width: f32) -> Vec<String> {
    let mut texts = game.world().query::<(&Text, &bevy::text::TextLayoutInfo, &ComputedNode, &UiGlobalTransform)>();
    let is_clipped =
        |(_, laid_out, node, place): &(&Text, &bevy::text::TextLayoutInfo, &ComputedNode, &UiGlobalTransform)| {
            let ends = laid_out.glyphs.iter().map(|glyph| glyph.position).fold(Vec2::ZERO, Vec2::max);
            let beyond_the_window = (place.translation.x - width / 2.0).abs() + node.size.x / 2.0 > width / 2.0 + 1.0;
            node.size != Vec2::ZERO && (ends.cmpgt(node.size + 2.0).any() || beyond_the_window)
        };
    texts.iter(game.app.world()).filter(is_clipped).map(|(text, ..)| text.0.clone()).collect()
}

#[test]
fn no_text_is_clipped_in_any_language_even_at_the_largest_size() {
    let mut faults = Vec::new();
    for language in TRANSLATIONS.into_iter().chain(["en"]) {
        let mut game = TestGame::having_played(&format!("--lang {language} --stock 30 --moves {BEFORE_WIPE_OUT}"));
        let store = storage::Store::open(Some(&game.folder().join("data")));
        store.update(|settings: &mut storage::Settings| settings.text_size = storage::TextSize::Larger);
        drop(store);
        for (width, height) in [(800.0, 600.0), (420.0, 860.0)] {
            game = game.restart_having_played(&format!(
                "--lang {language} --window {width}x{height} --stock 30 --moves {BEFORE_WIPE_OUT}"
            ));
            let mut check = |game: &mut TestGame| {
                let place = format!("{language}, {width} wide, {}", game.title());
                faults.extend(clipped(game, width).into_iter().map(|text| format!("{text:?} in {place}")));
            };
            for keys in ["", "t c 5 Enter", "Enter Esc", "Esc Ctrl+s", "Esc n"] {
                game.press(keys);
                check(&mut game);
            }
            let at_the_title = format!("--lang {language} --window {width}x{height}");
            game = game.restart(&at_the_title);
            check(&mut game);
            let title = probe::place(game.world());
            for place in 0..game.controls().len() {
                let Some(name) = game.controls().into_iter().nth(place) else { continue };
                game.tab_to(&name);
                game.press("Enter");
                check(&mut game);
                game.press("Esc");
                if probe::place(game.world()) != title {
                    game = game.restart(&at_the_title);
                }
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}
