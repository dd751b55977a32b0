//! What the built-in characters say.

use std::collections::BTreeSet;

use rules::{BySide, Side};
use turncoat_skins::{Character, Occasion, Skins, render_svg};

use crate::player::svg;

const LANGUAGES: [&str; 4] = ["en", "nb", "sk", "id"];
/// What a speech bubble holds.
const LONGEST_LINE: usize = 44;

/// Every line of a character, once it is seen to have enough in each language.
fn lines_of(character: &Character, skins: &Skins) -> Vec<String> {
    let (in_all, per_occasion) = match character.home() {
        (home, Some(_)) if home.id() == "one-piece" => (44, 2),
        _ => (16, 1),
    };
    let skin = skins.mix(skins.fallback(), BySide::from_fn(|_| character));
    let in_language = |language| {
        let lines = skin.lines(Side::Black, language).unwrap();
        let counts = Occasion::ALL.map(|occasion| lines.of(occasion).len());
        let enough = counts.iter().sum::<usize>() >= in_all && counts.iter().all(|&count| count >= per_occasion);
        assert!(enough, "{} {language}: {counts:?}", character.id());
        Occasion::ALL.iter().flat_map(|&occasion| lines.of(occasion)).cloned().collect::<Vec<_>>()
    };
    LANGUAGES.into_iter().flat_map(in_language).collect()
}

/// Of the crew and the islands' opponents too. The plain discs say nothing.
fn all_lines() -> Vec<String> {
    let skins = Skins::scan(None);
    let all = skins.characters().cloned().chain(skins.islands().map(|island| island.character(Side::Black)));
    let talkers = all.filter(|character| !["classic", "high-contrast", "red-blue"].contains(&character.home().0.id()));
    talkers.flat_map(|character| lines_of(&character, &skins)).collect()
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
