//! OBF and plain board strings: a board, the side to move, and perhaps scores for its moves.

use std::borrow::Cow;

use rules::{Board, Game, Position, Side};

use crate::board::{self, board_string, read_board};
use crate::error::excerpt;
use crate::moves::{self, Token};
use crate::replay::Replay;
use crate::rules_line::RulesLine;
use crate::{MoveScore, Problem, Record};

const SMALLEST_BOARD: usize = 16;

/// How many squares the line begins with, and the text after them.
fn leading_squares(line: &str) -> (usize, &str) {
    let rest = line.trim_start_matches(|c: char| c.is_whitespace() || board::disc(c).is_some());
    (line[..line.len() - rest.len()].chars().filter(|c| !c.is_whitespace()).count(), rest)
}

/// Whether a line is meant as a board, be it a good one or not. A line of dashes or stars is decoration.
pub(crate) fn is_board(line: &str) -> bool {
    let marks = || line.chars().filter(|c| !c.is_whitespace()).take(64);
    let squares = marks().filter(|&mark| board::disc(mark).is_some()).count();
    let has_discs = || line.contains(['X', 'x', 'O', 'o', '●', '○']) || line.contains('*') && line.contains(['-', '.']);
    squares >= SMALLEST_BOARD
        && (squares * 4 >= marks().count() * 3 || leading_squares(line).0 >= SMALLEST_BOARD)
        && has_discs()
}

/// The number of squares, if the line is one row of a diagram.
fn row_width(line: &str) -> Option<usize> {
    let (width, rest) = leading_squares(line);
    (rest.is_empty() && board::size_of(width * width).is_some()).then_some(width)
}

/// Joins a diagram of one row a line, and the side to move under it, into a board string.
/// Takes lines from `rest` only if `first` begins a diagram.
pub(crate) fn diagram<'a>(first: &str, rest: &mut (impl Iterator<Item = Cow<'a, str>> + Clone)) -> Option<String> {
    let width = row_width(first)?;
    let mut ahead = rest.clone();
    let mut joined = first.to_owned();
    for _ in 1..width {
        joined += &ahead.next().filter(|row| row_width(row) == Some(width))?;
    }
    *rest = ahead.clone();
    if let Some(side) =
        ahead.next().filter(|line| board::side(line.trim_end_matches(" to move").trim_end_matches(';')).is_some())
    {
        joined = format!("{joined} {side}");
        *rest = ahead;
    }
    Some(joined)
}

/// Reads `BOARD SIDE; MOVE:SCORE; ...`, of which only the board is needed. Moves may follow the side instead.
pub(crate) fn read(line: &str, heading: &RulesLine) -> Result<(Replay, Vec<MoveScore>), Problem> {
    let line = line.split(['%', '#']).next().unwrap_or_default();
    let (head, scores) = line.split_once(';').unwrap_or((line, ""));
    let (board, side, rest) = split_head(head).ok_or_else(|| Problem::BadBoard { text: excerpt(line) })?;
    let mut replay = Replay::new(heading.spend(&Position::set_up(heading.rules, board, side))?);
    replay.play_all(&moves::scan(rest).tokens)?;
    let scores = move_scores(scores, &replay.game)?;
    Ok((replay, scores))
}

fn split_head(head: &str) -> Option<(Board, Side, &str)> {
    let (marks, _) = leading_squares(head);
    let area = [marks, marks.checked_sub(1)?].into_iter().find(|&area| board::size_of(area).is_some())?;
    let end = head.char_indices().filter(|(_, c)| !c.is_whitespace()).nth(area).map_or(head.len(), |(at, _)| at);
    let (board, rest) = (read_board(&head[..end])?, head[end..].trim());
    let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
    match board::side(word) {
        Some(side) => Some((board, side, after.strip_prefix("to move").unwrap_or(after))),
        // Without passes, Black moves whenever the count of empty squares is even.
        None if matches!(word, "" | "-") => Some((board, Side::BOTH[usize::from(board.empties().len() % 2)], after)),
        None => None,
    }
}

fn move_scores(text: &str, game: &Game) -> Result<Vec<MoveScore>, Problem> {
    let mut scores = Vec::new();
    for (square, margin) in text.split(';').filter_map(|entry| entry.split_once(':')) {
        // Anything else is a remark, or the score of a pass.
        let (Token::Square(square), Ok(margin)) = (moves::single(square), margin.trim().parse()) else { continue };
        let number = game.moves().len() + 1;
        game.position().check(square).map_err(|why| Problem::IllegalMove { number, square, why })?;
        scores.push(MoveScore { square, margin });
    }
    Ok(scores)
}

pub(crate) fn write(out: &mut String, record: &Record) {
    let position = record.game.position();
    *out += &position_string(position.board(), position.turn().unwrap_or(position.due()));
    out.push(';');
    for MoveScore { square, margin } in &record.move_scores {
        *out += &format!(" {}:{margin:+};", square.to_string().to_uppercase());
    }
    out.push('\n');
}

pub(crate) fn position_string(board: &Board, side: Side) -> String {
    format!("{} {}", board_string(board), board::letter(side))
}
