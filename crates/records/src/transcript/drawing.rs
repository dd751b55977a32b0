//! What a diagram and a numbered grid share: letters above the columns, and lines between the squares.

use std::borrow::Cow;

use crate::board;

/// The lines still to be read. A reader looks ahead on a clone.
pub(super) trait Lines<'a>: Iterator<Item = Cow<'a, str>> + Clone {}
impl<'a, T: Iterator<Item = Cow<'a, str>> + Clone> Lines<'a> for T {}

/// Longer than any row of the largest board, with remarks beside it.
const LONGEST_ROW: usize = 400;
pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// Rules out, at little cost, the lines that long files are made of: moves, and boards on one line.
pub(super) fn may_be_a_row(line: &str) -> bool {
    let has_a_square =
        line.as_bytes().windows(2).take(5).any(|two| matches!(two, [b'a'..=b'n' | b'A'..=b'N', b'1'..=b'9']));
    let is_a_whole_board = line.bytes().take(32).filter(|byte| b"XO*-.".contains(byte)).count() == 32;
    (1..=LONGEST_ROW).contains(&line.len()) && !has_a_square && !is_a_whole_board
}

/// The line with spaces between its squares, where it had bars, commas or tabs. A blank square becomes a dot.
pub(super) fn spaced(line: &str) -> Cow<'_, str> {
    let fields: Vec<&str> = if line.contains(BARS) {
        line.split(BARS).collect()
    } else if let Some(mark) = [',', ';', '\t'].into_iter().find(|&mark| line.matches(mark).count() >= 3) {
        std::iter::once("").chain(line.split(mark)).chain([""]).collect()
    } else {
        return line.into();
    };
    let inner = 1..fields.len() - 1;
    let fields = fields.iter().map(|field| field.trim().trim_matches('"')).enumerate();
    let filled = fields.map(|(at, field)| if field.is_empty() && inner.contains(&at) { "." } else { field });
    filled.collect::<Vec<_>>().join(" ").trim().to_owned().into()
}

/// The letters above or below a board.
#[derive(Clone, Copy)]
pub(super) struct Letters {
    /// Whether they run from right to left, as White sees them.
    pub(super) is_reversed: bool,
}

pub(super) fn letters(line: &str) -> Option<Letters> {
    if line.len() > LONGEST_ROW || line.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let letters: Vec<char> = line.chars().filter(|c| c.is_alphabetic()).map(|c| c.to_ascii_lowercase()).collect();
    board::size_of(letters.len() * letters.len())?;
    let in_order = || ('a'..='p').take(letters.len());
    let is_reversed = in_order().eq(letters.iter().rev().copied());
    (is_reversed || in_order().eq(letters.iter().copied())).then_some(Letters { is_reversed })
}

/// Whether the line is blank, or part of a frame.
pub(super) fn is_frame(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || "+-=_|:".contains(c) || ('─'..='╿').contains(&c))
}

/// The next line that `read` takes, looking past a frame if `past_a_frame`. Nothing is used up if there is none.
pub(super) fn next_row<'a, T>(
    lines: &mut impl Lines<'a>,
    past_a_frame: bool,
    read: impl Fn(&str) -> Option<T>,
) -> Option<T> {
    let mut ahead = lines.clone();
    for _ in 0..3 {
        let line = ahead.next()?;
        if let Some(row) = read(&line) {
            *lines = ahead;
            return Some(row);
        }
        if !(past_a_frame && is_frame(&line)) {
            break;
        }
    }
    None
}
