//! Tells a line of moves from a title or other prose, by its words and by the game that is open.

use super::notes::{self, Certainty, Note};
use super::reader::Reader;
use crate::moves::{self, Line, Token};
use crate::phrase::{LeadIn, Phrase};
use crate::turn;

/// After these labels even a single square is a move.
const LABELS_OF_MOVES: [&str; 5] = ["moves", "transcript", "sequence", "kifu", "棋譜"];

impl Reader<'_> {
    /// `None` for a title. A line of moves with a slip in it is no title, so that it gets reported.
    pub(super) fn moves_in(&mut self, text: &str) -> Option<Phrase> {
        let line = moves::scan(text);
        if line.words().next().is_none() {
            return (!line.tokens.is_empty()).then(|| Phrase::of(text, line));
        }
        if line.squares().next().is_none() && notes::in_prose(text, self.is_under_a_board()).is_some() {
            return None;
        }
        let is_title = self.is_title(&line);
        let is_among_moves = self.is_in_play() && !self.is_under_a_board();
        let bare_squares = line.squares().count();
        let whole = Phrase::of(text, line);
        // Squares that are joined to their colours, as in `Bf5`, look like words until now.
        if whole.line.squares().count() > bare_squares && matches!(whole.line.tokens[0], Token::Colour(_)) {
            return Some(whole);
        }
        if whole.is_plain() || whole.is_a_coloured_move() && (is_among_moves || whole.line.number.is_some()) {
            return Some(Phrase { lead_in: if text.contains(':') { LeadIn::Moves } else { LeadIn::Other }, ..whole });
        }
        if let Some(slip) = Phrase::coloured_slip(text).filter(|_| is_among_moves) {
            return Some(slip);
        }
        let uncommented = [" #", " //", " %"].iter().find_map(|mark| text.split_once(mark)).map(|(moves, _)| moves);
        if let Some(phrase) = uncommented.map(|text| Phrase::of(text, moves::scan(text))).filter(Phrase::is_plain) {
            return Some(Phrase { claim: whole.claim, ..phrase });
        }
        if let Some((label, labelled)) = after_label(text) {
            self.note(turn::stated(label).map(|side| Note::Turn(side, Certainty::Stated)));
            return Some(labelled);
        }
        let headed = Phrase::after_heading(text).filter(|headed| self.is_a_headed_game(text, headed, is_title));
        if headed.is_some() || is_title {
            return headed;
        }
        // A word that cannot be placed must reach the replay, which reports it.
        Some(if whole.line.tokens.is_empty() { Phrase::verbatim(moves::scan(text)) } else { whole })
    }

    /// Whether the words before these moves head them, rather than being a slip or a sentence that mentions them.
    fn is_a_headed_game(&self, text: &str, headed: &Phrase, is_title: bool) -> bool {
        let is_run_together =
            headed.line.squares().count() >= 2 && text.to_lowercase().contains(&opening_of(&headed.line));
        let ends_the_line =
            headed.line.squares().count() >= 2 && moves::scan(&text[headed.line.span.end..]).tokens.is_empty();
        match (is_title, self.opens_a_game(&headed.line)) {
            (true, opens) => opens && (is_run_together || ends_the_line),
            (false, opens) => opens || is_run_together || !self.is_in_play(),
        }
    }

    /// Whether a line with something other than moves on it is prose. Within a game, doubt counts against that.
    fn is_title(&self, line: &Line) -> bool {
        let is_word =
            |word: &&str| !word.is_ascii() || word.len() >= 3 && word.bytes().all(|c| c.is_ascii_alphabetic());
        let (squares, words) = (line.squares().count(), line.words().filter(is_word).count());
        let in_play = self.is_in_play();
        match line.tokens[0] {
            Token::Square(_) => words > 0 && squares == 1 && !in_play && !self.opens_a_game(line),
            _ if squares == 0 => words > 0 || !in_play && line.tokens.len() > 1,
            _ => squares <= words.min(2) && !(in_play && words == 1),
        }
    }
}

/// The label and the moves of a line such as `Game 2: f5d6`.
fn after_label(text: &str) -> Option<(&str, Phrase)> {
    let colons = text.match_indices(':').take(4).collect::<Vec<_>>();
    colons.into_iter().rev().find_map(|(at, _)| {
        let (label, rest) = (&text[..at], &text[at + 1..]);
        let is_known = LABELS_OF_MOVES.iter().any(|known| label.trim().eq_ignore_ascii_case(known));
        let line = moves::scan(rest);
        let is_moves = line.squares().count() >= if is_known { 1 } else { 2 };
        let phrase = Phrase::after_heading(rest).unwrap_or_else(|| Phrase::of(rest, line)).under(label);
        (is_moves && moves::scan(label).squares().count() < 2).then_some((label, phrase))
    })
}

/// The first two moves, run together.
fn opening_of(line: &Line) -> String {
    line.squares().take(2).map(|square| square.to_string()).collect()
}
