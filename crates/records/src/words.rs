//! Prose as a list of plain English words, for the little that is read from it: who moves, and who won.

use rules::Side;

use crate::board;

/// No statement about a game is longer.
const MAX_CHARS: usize = 400;

/// Japanese has no spaces, so these are replaced wherever they stand, in this order.
const JAPANESE: [(&str, &str); 14] = [
    ("黒番", "black turn"),
    ("白番", "white turn"),
    ("黒先", "black turn"),
    ("白先", "white turn"),
    ("の手番", "turn"),
    ("の番", "turn"),
    ("手番", "turn"),
    ("の勝ち", "wins"),
    ("勝ち", "wins"),
    ("投了", "resigns"),
    ("時間切れ", "timeout"),
    ("引き分け", "draw"),
    ("黒", "black"),
    ("白", "white"),
];

/// In lower case. Numbers, `+` and the marks of discs are words too, and other punctuation is dropped.
pub(crate) fn of(text: &str) -> Vec<String> {
    let mut text = text.chars().take(MAX_CHARS).collect::<String>().to_lowercase();
    if !text.is_ascii() {
        for (japanese, english) in JAPANESE {
            text = text.replace(japanese, &format!(" {english} "));
        }
    }
    // Stars in twos are Markdown's, and no discs.
    let text = text.replace("**", " ").replace('+', " + ").replace('●', " x ").replace('○', " o ").replace('*', " * ");
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '+' && c != '*').filter(|word| !word.is_empty());
    words.map(|word| english(word).to_owned()).collect()
}

fn english(word: &str) -> &str {
    match word {
        "dark" | "noir" | "noirs" | "schwarz" | "negras" | "negro" | "nero" | "zwart" | "blacks" => "black",
        "light" | "blanc" | "blancs" | "weiß" | "weiss" | "blancas" | "blanco" | "bianco" | "whites" => "white",
        "trait" | "turno" | "juegan" | "mueven" | "zug" | "zet" => "turn",
        "jouent" | "joue" | "zieht" | "muove" => "moves",
        "won" | "win" | "gagne" | "gagnent" | "gewinnt" | "ganan" => "wins",
        "lost" => "loses",
        "resign" | "resigned" => "resigns",
        "drawn" | "tie" | "tied" | "jigo" => "draw",
        _ => word,
    }
}

/// The side that a whole word names, in any of the languages. Initials and marks do not count.
pub(crate) fn colour(word: &str) -> Option<Side> {
    match word {
        "黒" => Some(Side::Black),
        "白" => Some(Side::White),
        _ => Some(english(&word.to_lowercase())).filter(|word| word.len() > 3).and_then(board::side),
    }
}
