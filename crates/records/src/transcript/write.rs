//! A game as a transcript, which holds every game.

use rules::{Board, Game, Rules};

use crate::rules_line::RulesLine;
use crate::{Record, obf};

/// Writes bare moves where they cannot be misread, and otherwise a rules line above them.
pub(crate) fn write(out: &mut String, game: &Game, previous: Option<&Record>) {
    let is_standard = |game: &Game| game.rules() == Rules::default() && game.has_usual_start();
    let follows_an_end = previous.is_none_or(|p| is_standard(&p.game) && p.game.position().turn().is_none());
    let is_plain_start = game.moves().len() >= if previous.is_some() { 2 } else { 1 };
    if !(is_standard(game) && follows_an_end && is_plain_start) {
        *out += &format!("{}\n", RulesLine::of(game.start()));
    }
    let board = game.start().board();
    if *board != Board::start(board.size()) {
        *out += &format!("{}\n", obf::position_string(board, game.start().due()));
    }
    if !game.moves().is_empty() {
        *out += &game.transcript();
        out.push('\n');
    }
}
