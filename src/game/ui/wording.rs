//! The phrases in which every screen tells how a game stands.

use referee::EarlyEnd;
use rules::{Board, Outcome, Side};

use crate::game::validation::Session;
use crate::services::locale::{Locale, t};

/// Such as `Luffy wins`.
pub(crate) fn verdict(locale: &Locale, outcome: Outcome, name: impl Fn(Side) -> String) -> String {
    match outcome {
        Outcome::Win(side) => t!(locale, "wins", name = name(side)),
        Outcome::Draw => t!(locale, "draw"),
    }
}

/// Such as `Law resigned`.
pub(crate) fn early_end(locale: &Locale, end: EarlyEnd, name: impl Fn(Side) -> String) -> String {
    match end {
        EarlyEnd::OutOfTime(side) => t!(locale, "out-of-time", name = name(side)),
        EarlyEnd::Resigned(side) => t!(locale, "result-resigned", name = name(side)),
        EarlyEnd::Abandoned(side) => t!(locale, "result-abandoned", name = name(side)),
        EarlyEnd::DrawAgreed => t!(locale, "result-draw-agreed"),
        other => verdict(locale, other.outcome(), name),
    }
}

/// Such as `Law 12 – 9 Luffy`.
pub(crate) fn score_line(board: &Board, name: impl Fn(Side) -> String) -> String {
    let [black, white] = Side::BOTH.map(|side| board.count(side));
    format!("{} {black} – {white} {}", name(Side::Black), name(Side::White))
}

/// The skin's name for a side of the game on the board, unless an island's opponent sits there.
pub(super) fn seat_name(locale: &Locale, session: &Session, skin: &skins::Skin, side: Side) -> String {
    match session.island().filter(|_| side != coach::Island::PLAYER) {
        Some(island) => t!(locale, island.opponent_key()),
        None => locale.side_name(skin, side),
    }
}
