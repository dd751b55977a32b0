//! What the lines around a game say about it: `Black: Ann`, `White to move`, `Result: 33-31`.

use rules::{Side, Square};

use crate::claim::Claim;
use crate::phrase::Phrase;
use crate::record::tidy;
use crate::{date, moves, turn, words};

pub(super) enum Note {
    Name(Side, String),
    Date(String),
    Event(String),
    Turn(Side, Certainty),
    Result(Claim),
}

/// How the side to move on a board is known.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Certainty {
    Assumed,
    /// From a comment, which may be about something else.
    Remarked,
    Stated,
}

/// What a line such as `Date: 2024` gives. `None` if it has no such label, or if moves follow a colour.
pub(super) fn labelled(line: &str) -> Option<Vec<Note>> {
    let (label, value) = line.split_once(':').or_else(|| if line.is_ascii() { None } else { line.split_once('：') })?;
    let label = Some(label.trim_matches(|c: char| !c.is_alphanumeric())).filter(|label| label.len() <= 16)?;
    let label = label.to_lowercase();
    let note = match label.as_str() {
        "date" => tidy(value).filter(|text| !date::is_unknown(text)).map(Note::Date),
        "event" | "tournament" => tidy(value).map(Note::Event),
        "result" | "winner" => Some(Note::Result(Claim::field(value))),
        _ => return names(words::colour(label.trim_end_matches('番').trim_end_matches(" player"))?, value),
    };
    let has_moves = moves::scan(value).squares().count() >= 4;
    (!has_moves).then(|| Vec::from_iter(note))
}

fn names(side: Side, value: &str) -> Option<Vec<Note>> {
    let plain = moves::plain(value);
    let phrase = Phrase::of(&plain, moves::scan(&plain));
    let first_word = plain.split_whitespace().next()?.trim_matches(|c: char| !c.is_alphanumeric());
    let is_a_move = phrase.is_plain() || phrase.line.squares().count() >= 2 || first_word.parse::<Square>().is_ok();
    let first = first_word.to_lowercase();
    // A count of discs, a mark, a mistyped move or "resigns" is no name.
    let is_a_slip = first.chars().count() <= 3 && first.ends_with(|c: char| c.is_ascii_digit());
    let is_no_name =
        is_a_slip || turn::alone(&plain).is_some() || matches!(&*first, "resign" | "resigns" | "resigned" | "to");
    if is_a_move || is_no_name {
        return None;
    }
    let other_label = format!("{}:", !side);
    let (own, other) = match value.to_ascii_lowercase().find(&other_label) {
        Some(at) => (value[..at].trim_end_matches([' ', ',', ';', '\t']), &value[at + other_label.len()..]),
        None => (value, ""),
    };
    Some(
        [(side, own), (!side, other)]
            .into_iter()
            .filter_map(|(side, name)| Some(Note::Name(side, tidy(name)?)))
            .collect(),
    )
}

/// What a line without moves says. `is_under_a_board` lets a bare `X` or `O` count.
pub(super) fn in_prose(text: &str, is_under_a_board: bool) -> Option<Note> {
    let alone = turn::alone(text).filter(|_| is_under_a_board || text.chars().count() > 3);
    match alone.or_else(|| turn::stated(text)) {
        Some(side) => Some(Note::Turn(side, Certainty::Stated)),
        None => Claim::line(text).map(Note::Result),
    }
}
