//! The phrases in which every screen tells how a game stands.

use rules::{Board, Outcome, Side};

use crate::locale::{Locale, t};

/// Such as `Luffy wins`.
pub(super) fn verdict(locale: &Locale, outcome: Outcome, name: impl Fn(Side) -> String) -> String {
    match outcome {
        Outcome::Win(side) => t!(locale, "wins", name = name(side)),
        Outcome::Draw => t!(locale, "draw"),
    }
}

/// Such as `Law 12 – 9 Luffy`.
pub(super) fn score_line(board: &Board, name: impl Fn(Side) -> String) -> String {
    let [black, white] = Side::BOTH.map(|side| board.count(side));
    format!("{} {black} – {white} {}", name(Side::Black), name(Side::White))
}
