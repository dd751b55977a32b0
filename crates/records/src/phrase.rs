//! Moves with words beside them: colours among them, and names, an opening or a result before or after.

use std::ops::Range;

use rules::Side;

use crate::claim::Claim;
use crate::moves::{self, Line, Token};
use crate::replay::Replay;
use crate::{Problem, board, words};

/// Words that may stand anywhere among moves.
const FILLERS: [&str; 10] = ["move", "moves", "play", "plays", "played", "at", "then", "and", "ply", "手目"];

type Placed = (Range<usize>, Token);

/// The moves of a line, without the words that are no slips of the finger.
#[derive(Default)]
pub(crate) struct Phrase {
    pub(crate) line: Line,
    /// What follows the moves, if it may be a mistyped one. It is harmless once the game is over.
    pub(crate) suspect: Option<Token>,
    pub(crate) claim: Option<Claim>,
    /// Whether words stood before or after the moves.
    pub(crate) has_remark: bool,
    pub(crate) lead_in: LeadIn,
}

/// What stood before the first move, where that tells which game the moves belong to.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum LeadIn {
    #[default]
    Other,
    /// `Moves:`, as under the diagram that `show` prints.
    Moves,
    /// Names or the like, which begin a game.
    Heading,
}

impl Phrase {
    /// `line` is the scan of `text`. Words before the first move stay in it, to be reported.
    pub(crate) fn of(text: &str, line: Line) -> Self {
        if line.words().next().is_some() {
            return Self::worded(text, tokens(text), line.number);
        }
        let claim =
            Claim::beside_moves(&text[line.span.end..]).or_else(|| Claim::beside_moves(&text[..line.span.start]));
        Self { line, claim, ..Self::default() }
    }

    /// With every word taken for a move.
    pub(crate) fn verbatim(line: Line) -> Self {
        Self { line, ..Self::default() }
    }

    /// The moves from the first on, if what stands before them is a heading and no mistyped move.
    pub(crate) fn after_heading(text: &str) -> Option<Self> {
        let mut tokens = tokens(text);
        // A heading may have one thing like a square in it, as "Table B2" has.
        let is_square = |at: usize| matches!(tokens.get(at), Some((_, Token::Square(_))));
        let is_move = |at: usize| is_square(at) || matches!(tokens.get(at), Some((_, Token::Colour(_))));
        let is_capital = |at: usize| has_a_capital(&text[tokens[at].0.clone()]);
        let is_a_name = |at: usize| {
            is_square(at) && is_capital(at) && !is_capital(at + 1) && text[tokens[at].0.end..].starts_with(',')
        };
        let first = (0..tokens.len()).find(|&at| is_square(at) && is_move(at + 1) && !is_a_name(at))?;
        let moves = tokens.split_off(first);
        let (last, _) = tokens.last()?;
        let gap = &text[last.end..moves[0].0.start];
        let is_set_apart =
            is_word(&text[last.clone()]) && !gap.is_empty() || gap.len() > 1 || gap.contains([',', ';', '\t']);
        let has_a_name =
            tokens.iter().any(|(span, _)| span.len() > 1 && text[span.clone()].chars().all(char::is_alphabetic));
        let has_one_square_at_most = tokens.iter().filter(|(_, token)| matches!(token, Token::Square(_))).count() <= 1;
        // After a short name such as "Wu", only the look of the moves can tell.
        let are_run_together = moves[0].0.end == moves[1].0.start && has_a_capital(&text[last.clone()]);
        let is_clearly_a_game = (moves.len() >= 8 || are_run_together) && !gap.is_empty();
        let begins_with_a_move = matches!(tokens[0].1, Token::Square(_));
        let has_a_word = tokens.iter().any(|(_, token)| matches!(token, Token::Other(_)));
        let is_a_heading = has_a_name && has_a_word && has_one_square_at_most && !begins_with_a_move;
        let heading = &text[..moves[0].0.start];
        (is_a_heading && (is_set_apart || is_clearly_a_game))
            .then(|| Self { lead_in: LeadIn::Heading, ..Self::worded(text, moves, None).under(heading) })
    }

    /// With the words that stood before the moves.
    pub(crate) fn under(self, heading: &str) -> Self {
        Self { claim: self.claim.or_else(|| Claim::beside_moves(heading)), has_remark: true, ..self }
    }

    fn worded(text: &str, mut tokens: Vec<Placed>, number: Option<u32>) -> Self {
        let is_move = |(_, token): &Placed| matches!(token, Token::Square(_) | Token::Pass);
        let is_other = |(_, token): &Placed| matches!(token, Token::Other(_));
        let first_word = tokens.iter().position(is_other).unwrap_or(tokens.len());
        let moves = tokens[..first_word].iter().rposition(is_move).map_or(0, |last| last + 1);
        let end = tokens[..moves].last().map_or(0, |(span, _)| span.end);
        let tail = tokens.split_off(moves);
        let mut phrase = Self { claim: Claim::beside_moves(&text[end..]), ..Self::default() };
        let squares_after = tail.iter().filter(|(_, token)| matches!(token, Token::Square(_))).count();
        let colours_follow = tokens.first().is_some_and(is_move) && !tail.is_empty() && !tail.iter().any(is_other);
        let kept = tokens.into_iter().map(|(_, token)| token);
        let kept = kept.filter(|token| !(colours_follow && matches!(token, Token::Colour(_))));
        phrase.line = Line { tokens: kept.collect(), number, span: 0..end };
        let Some((span, word)) = tail.iter().find(|placed| is_other(placed)).cloned() else { return phrase };
        if moves == 0 && phrase.claim.is_none() || squares_after > 1 {
            phrase.line.tokens.extend(tail.into_iter().map(|(_, token)| token));
            return phrase;
        }
        let (spelled, line_moves) = (&text[span.clone()], phrase.line.squares().count());
        // A lower-case word after a lone move or a move's number stands where a move would, as does one that is run on.
        let is_numbered =
            text[end..span.start].trim_end().strip_suffix('.').is_some_and(|gap| gap.ends_with(char::is_numeric));
        let is_in_a_move_s_place =
            spelled.is_ascii() && (span.start == end || (line_moves == 1 || is_numbered) && !has_a_capital(spelled));
        let is_a_result = phrase.claim.is_some() && (is_word(spelled) || text[span.end..].starts_with('+'));
        let is_a_remark = squares_after == 0 && (is_a_result || is_word(spelled) && !is_in_a_move_s_place);
        Self { suspect: (!is_a_remark).then_some(word), has_remark: true, ..phrase }
    }

    pub(crate) fn play(&self, replay: &mut Replay) -> Result<(), Problem> {
        replay.play_all(&self.line.tokens)?;
        match &self.suspect {
            Some(word) if replay.game.position().turn().is_some() => replay.play(word),
            _ => Ok(()),
        }
    }

    pub(crate) fn begins_with_a_word(&self) -> bool {
        matches!(self.line.tokens.first(), Some(Token::Other(_)))
    }

    /// Whether this is a colour and its move, with nothing after them but a remark.
    pub(crate) fn is_a_coloured_move(&self) -> bool {
        matches!(self.line.tokens[..], [Token::Colour(_), Token::Square(_)]) && self.suspect.is_none()
    }

    /// A colour and a mistyped square, as in `White d66`.
    pub(crate) fn coloured_slip(text: &str) -> Option<Self> {
        let [(_, Token::Colour(_)), (span, slip @ Token::Other(_))] = &tokens(text)[..] else { return None };
        (!is_word(&text[span.clone()])).then(|| Self::verbatim(Line { tokens: vec![slip.clone()], ..Line::default() }))
    }

    /// Whether there is a move or a pass, and no word but colours and the like.
    pub(crate) fn is_plain(&self) -> bool {
        !self.has_remark && !self.line.tokens.is_empty() && self.line.words().next().is_none()
    }
}

fn has_a_capital(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

/// Whether this is too long to be a mistyped square. One character of Chinese, Japanese or Korean is a word.
fn is_word(text: &str) -> bool {
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let has_digits = text.ends_with(|c: char| c.is_ascii_digit());
    letters >= 3 + usize::from(has_digits) || text.starts_with(|c| c >= '\u{2e80}')
}

/// The tokens of a text, with colours recognised and fillers dropped.
fn tokens(text: &str) -> Vec<Placed> {
    let mut tokens: Vec<Placed> = Vec::new();
    for (span, token) in moves::tokens(text) {
        let Token::Other(word) = &token else {
            tokens.push((span, token));
            continue;
        };
        // An initial could be half a square, so it counts only in a line that begins with a colour.
        let takes_initials = matches!(tokens.first(), None | Some((_, Token::Colour(_))));
        let initial = |word: &str| board::side(word).filter(|_| takes_initials);
        if let Some(side) = words::colour(word).or_else(|| initial(word).filter(|_| !text[span.end..].starts_with('+')))
        {
            tokens.push((span, Token::Colour(side)));
        } else if let Some((side, square)) = joined(word).filter(|_| takes_initials) {
            let joint = text.ceil_char_boundary(span.start + 1);
            tokens.extend([(span.start..joint, Token::Colour(side)), (joint..span.end, square)]);
        } else if !FILLERS.iter().any(|filler| filler.eq_ignore_ascii_case(word)) {
            tokens.push((span, token));
        }
    }
    tokens
}

/// A colour and a square with nothing between: `Bf5`, `黒f5`.
fn joined(word: &str) -> Option<(Side, Token)> {
    let (colour, square) = word.split_at_checked(word.chars().next()?.len_utf8())?;
    let is_an_initial = matches!(colour, "B" | "W") && !has_a_capital(square);
    let side = if is_an_initial { board::side(colour) } else { words::colour(colour) };
    Some((side?, Token::Square(square.parse().ok()?)))
}
