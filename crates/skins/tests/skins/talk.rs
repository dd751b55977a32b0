//! What the built-in characters say.

use std::collections::BTreeSet;

use rules::Side;
use turncoat_skins::{Occasion, Skins, render_svg};

use crate::player::svg;

const LANGUAGES: [&str; 4] = ["en", "nb", "sk", "id"];
/// What a speech bubble holds.
const LONGEST_LINE: usize = 44;

/// Every line of a skin, once each side is seen to have enough in each language.
fn lines_of(id: &str, in_all: usize, per_occasion: usize) -> Vec<String> {
    let skins = Skins::scan(None);
    let mut all = Vec::new();
    for side in Side::BOTH {
        for language in LANGUAGES {
            let lines = skins.get(id).unwrap().lines(side, language).unwrap();
            let counts = Occasion::ALL.map(|occasion| lines.of(occasion).len());
            let enough = counts.iter().sum::<usize>() >= in_all && counts.iter().all(|&count| count >= per_occasion);
            assert!(enough, "{id} {side} {language}: {counts:?}");
            all.extend(Occasion::ALL.iter().flat_map(|&occasion| lines.of(occasion)).cloned());
        }
    }
    all
}

fn all_lines() -> Vec<String> {
    let mut all = [lines_of("fox-owl", 16, 1), lines_of("sun-moon", 16, 1)].concat();
    if Skins::scan(None).get("one-piece").is_some() {
        all.extend(lines_of("one-piece", 44, 2));
    }
    all
}

/// A language that fell back to English would show here as repeats.
#[test]
fn every_character_has_enough_short_lines_of_its_own_in_every_language() {
    let mut seen = BTreeSet::new();
    for line in all_lines() {
        assert!(line.chars().count() <= LONGEST_LINE, "too long: {line}");
        assert!(!line.replace("{count}", "").contains(['{', '}']), "a stray brace: {line}");
        assert!(seen.insert(line.clone()), "said twice: {line}");
    }
}

#[test]
fn the_games_font_has_every_letter() {
    let draw = |letter: char| {
        let text = svg(&format!(r#"<text y="70" font-size="70">&#{};</text>"#, u32::from(letter)));
        render_svg(text.as_bytes(), 24).unwrap()
    };
    let missing = draw('ル');
    assert!(draw('ก') == missing, "all missing letters look alike");
    for letter in all_lines().concat().chars().filter(|&letter| letter != ' ').collect::<BTreeSet<_>>() {
        assert!(draw(letter) != missing, "{letter}");
    }
}
