//! The side to move, as people state it: `White to play`, `Black's turn`, `Turn: O`, `白番`.

use rules::Side;

use crate::{board, words};

/// The side that the text says is to move. `None` if it names neither, or both.
pub(crate) fn stated(text: &str) -> Option<Side> {
    let words = words::of(text);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    if words.iter().any(|word| matches!(*word, "last" | "previous")) && !words.contains(&"to") {
        return None;
    }
    let sides = || words.iter().enumerate().filter_map(|(at, word)| Some((at, board::side(word)?)));
    let mut named: Vec<Side> = sides().filter(|&(at, _)| follows(&words[at + 1..])).map(|(_, side)| side).collect();
    if named.is_empty() {
        named.extend(sides().filter(|&(at, _)| precedes(&words[..at])).map(|(_, side)| side));
    }
    named.first().copied().filter(|first| named.iter().all(|side| side == first))
}

/// As [`stated`], for text that stands right beside a board, where a side's name or mark alone is enough.
pub(crate) fn beside_board(text: &str) -> Option<Side> {
    alone(text).or_else(|| stated(text))
}

/// The side, if the text is nothing but its name or mark.
pub(crate) fn alone(text: &str) -> Option<Side> {
    let word = text.trim_matches(|c: char| c.is_whitespace() || "()[]\"',;:.|".contains(c));
    (word.len() <= 8).then(|| board::side(word).or_else(|| words::colour(word))).flatten()
}

/// Whether these words, after a side's name, give it the move.
fn follows(words: &[&str]) -> bool {
    match words {
        ["*" | "is" | "ist" | "has" | "the" | "s", rest @ ..] if !matches!(rest, ["move", ..]) => follows(rest),
        ["s" | "the" | "on", "move", ..] | ["to", "move" | "play" | "go" | "start", ..] => true,
        ["turn", ..] | ["am" | "aan" | "au", "turn", ..] => true,
        ["next" | "first" | "move" | "moves" | "plays" | "starts"] => true,
        ["moves" | "plays" | "goes", "first" | "next" | "now" | "and" | "et" | "und", ..] => true,
        _ => false,
    }
}

/// Whether these words, before a side's name, give it the move.
fn precedes(words: &[&str]) -> bool {
    match words {
        [rest @ .., "is" | "of" | "for" | "aux" | "au" | "las" | "de"] => precedes(rest),
        [.., "turn" | "next" | "side" | "tomove"] | ["move" | "player" | "color" | "colour"] => true,
        [.., "to", "move" | "play"] | [.., "next" | "current", "player" | "move"] => true,
        _ => false,
    }
}
