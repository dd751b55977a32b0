//! Finds the moves in a line as people write them.

use std::borrow::Cow;
use std::ops::Range;

use rules::{Side, Square};
use unicode_normalization::UnicodeNormalization;

use crate::error::excerpt;

/// More than the longest game with all its passes, so a line is never cut before its first fault.
pub(crate) const MAX_TOKENS: usize = 1024;
const PASSES: [&str; 6] = ["passes", "passed", "pass", "pa", "ps", "パス"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Square(Square),
    Pass,
    /// The colour of the move that follows.
    Colour(Side),
    Other(Box<str>),
}

#[derive(Default)]
pub(crate) struct Line {
    pub(crate) tokens: Vec<Token>,
    /// The number before the first move.
    pub(crate) number: Option<u32>,
    /// Where the tokens are in the text, from the first to the last.
    pub(crate) span: Range<usize>,
}

impl Line {
    pub(crate) fn squares(&self) -> impl Iterator<Item = Square> {
        self.tokens.iter().filter_map(|token| if let Token::Square(square) = token { Some(*square) } else { None })
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter_map(|token| if let Token::Other(word) = token { Some(&**word) } else { None })
    }
}

/// Full-width letters and the like as their plain twins, and without a terminal's colour codes.
pub(crate) fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\x1b') {
        return text.into();
    }
    let mut parts = text.split("\x1b[");
    let first = parts.next();
    let uncoloured = parts.map(|part| part.split_once('m').map_or(part, |(_, rest)| rest));
    first.into_iter().chain(uncoloured).flat_map(|part| part.nfkc()).collect::<String>().into()
}

/// Skips numbers, punctuation, and remarks in brackets or braces.
pub(crate) fn scan(text: &str) -> Line {
    let mut line = Line::default();
    for (span, token) in tokens(text) {
        line.span = if line.tokens.is_empty() { span } else { line.span.start..span.end };
        line.tokens.push(token);
    }
    line.number = last_number(&text[..line.span.start]);
    line
}

pub(crate) fn last_number(text: &str) -> Option<u32> {
    text.rsplit(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

/// What [`scan`] finds, each with its place in the text.
pub(crate) fn tokens(text: &str) -> impl Iterator<Item = (Range<usize>, Token)> {
    let mut at = 0;
    let next = move || {
        loop {
            let (start, rest) = (at, &text[at..]);
            let first = rest.chars().next()?;
            if first.is_alphanumeric() && !first.is_ascii_digit() {
                let (token, length) = token(rest);
                at += length;
                return Some((start..at, token));
            }
            at += remark(rest).unwrap_or(first.len_utf8());
        }
    };
    std::iter::from_fn(next).take(MAX_TOKENS)
}

/// Text that should be exactly one move.
pub(crate) fn single(text: &str) -> Token {
    let text = text.trim();
    match text.parse() {
        Ok(square) => Token::Square(square),
        Err(_) if PASSES.iter().any(|pass| pass.eq_ignore_ascii_case(text)) => Token::Pass,
        Err(_) => Token::Other(excerpt(text).into()),
    }
}

pub(crate) fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

fn square(text: &str) -> Option<(Square, usize)> {
    let length = 1 + digits(text.get(1..)?);
    (length > 1).then(|| text[..length].parse().ok()).flatten().map(|square| (square, length))
}

fn token(text: &str) -> (Token, usize) {
    if let Some((square, length)) = square(text) {
        return (Token::Square(square), length);
    }
    let pass_at = |text: &str| {
        PASSES.iter().find(|pass| text.get(..pass.len()).is_some_and(|t| t.eq_ignore_ascii_case(pass))).map(|p| p.len())
    };
    let ends_a_word =
        |rest: &str| !rest.starts_with(char::is_alphabetic) || square(rest).is_some() || pass_at(rest).is_some();
    if let Some(length) = pass_at(text).filter(|&length| ends_a_word(&text[length..])) {
        return (Token::Pass, length);
    }
    let letters = text.find(|c: char| !c.is_alphanumeric() || c.is_ascii_digit()).unwrap_or(text.len());
    let length = letters + digits(&text[letters..]);
    (Token::Other(excerpt(&text[..length]).into()), length)
}

/// The length of the remark that the text begins with. Brackets round nothing but moves are no remark.
fn remark(text: &str) -> Option<usize> {
    let close = match text.as_bytes()[0] {
        b'(' => ')',
        b'{' => '}',
        b'[' => ']',
        _ => return None,
    };
    let end = 1 + text[1..].find(['(', '{', '[', close])?;
    (text[end..].starts_with(close) && scan(&text[1..end]).words().next().is_some()).then_some(end + 1)
}
