//! A board drawn one row a line, with or without coordinates, a frame, and remarks beside it.

use rules::{Board, Side};

use super::drawing::{self, BARS, Letters, Lines};
use crate::error::excerpt;
use crate::obf::BoardLine;
use crate::{Problem, board, moves, turn};

const WIDEST: usize = 16;
/// Fewer rows than this are not taken for a diagram that has gone wrong.
const FEWEST_ROWS: usize = 3;

struct Row {
    number: Option<usize>,
    marks: Vec<char>,
    /// What stands to the right.
    remark: String,
}

fn disc(mark: char) -> Option<Option<Side>> {
    // `+` marks a legal move.
    board::disc(mark).or_else(|| board::initial_disc(mark)).or((mark == '+').then_some(None))
}

impl Row {
    fn read(line: &str) -> Option<Self> {
        let first = line.chars().next().filter(|_| drawing::may_be_a_row(line))?;
        if first.is_alphabetic() && disc(first).is_none() {
            return None;
        }
        let line = drawing::spaced(line);
        let (digits, rest) = line.split_at(moves::digits(&line));
        let number = if digits.is_empty() { None } else { Some(digits.parse().ok().filter(|&row| row <= WIDEST)?) };
        // Brackets mark the last move.
        let rest = rest.trim_start_matches(':').replace(['(', ')', '[', ']'], " ");
        let words: Vec<&str> = rest.split_whitespace().collect();
        let own_number = |word: &'_ str| word.len() - word.strip_suffix(digits).unwrap_or(word).len();
        let squares = |word: &str| word[..word.len() - own_number(word)].chars().collect::<Vec<_>>();
        let is_squares = |word: &&&str| !squares(word).is_empty() && squares(word).iter().all(|&c| disc(c).is_some());
        let mut count = words.iter().take_while(is_squares).count();
        let mut marks: Vec<char> = words[..count].iter().flat_map(|word| squares(word)).collect();
        // No board has an odd width, so one mark too many is the dot of "1.", or the side to move.
        if marks.len() % 2 == 1 && number.is_some() && rest.starts_with(". ") {
            marks.remove(0);
        } else if marks.len() % 2 == 1
            && turn::alone(words[count - 1]).is_some()
            && (count == 2 || words.get(count).is_some_and(|&next| next != digits))
        {
            marks.pop();
            count -= 1;
        }
        let remark = words[count..].strip_prefix(&[digits]).unwrap_or(&words[count..]).join(" ");
        // Sixteen squares with more after them are a whole small board.
        let is_too_wide = marks.len() > WIDEST + 1 || marks.len() >= WIDEST && number.is_none() && !remark.is_empty();
        (marks.len() >= 3 && !is_too_wide).then_some(Self { number, marks, remark })
    }

    fn is_a_rule(&self) -> bool {
        self.number.is_none() && self.marks.iter().all(|&mark| matches!(mark, '-' | '_' | '+'))
    }
}

/// Takes lines from `rest` only if `first` begins a diagram.
pub(super) fn read<'a>(
    first: &str,
    letters: Option<Letters>,
    rest: &mut impl Lines<'a>,
) -> Option<Result<BoardLine, Problem>> {
    let mut rows = vec![Row::read(first)?];
    let (width, is_numbered) = (rows[0].marks.len(), rows[0].number.is_some());
    let may_have_a_frame = is_numbered || first.contains(BARS);
    // A row of another width is a fault in this diagram, unless it or the first is only a line of dashes.
    let like_the_first = |line: &str| {
        let row = Row::read(line).filter(|row| row.number.is_some() == is_numbered)?;
        (row.marks.len() == width || !row.is_a_rule() && !drawing::is_frame(first)).then_some(row)
    };
    let mut ahead = rest.clone();
    while let Some(row) =
        (rows.len() < width).then(|| drawing::next_row(&mut ahead, may_have_a_frame, like_the_first)).flatten()
    {
        rows.push(row);
    }
    let has_discs = rows.iter().flat_map(|row| &row.marks).any(|&mark| mark != '*' && disc(mark).flatten().is_some());
    let is_whole = rows.len() == width && rows.iter().all(|row| row.marks.len() == width);
    // Lines of sixteen squares that make no large board are small ones.
    let is_broken = has_discs && width >= 4 && rows.len() >= FEWEST_ROWS && (width < WIDEST || is_numbered);
    let is_decoration =
        !is_numbered && rows.iter().all(|row| row.marks.iter().all(|&mark| mark == row.marks[0])) && !has_discs;
    if !(is_whole && !is_decoration || is_broken) {
        return None;
    }
    // Rows that are left over, and too few for another board, are this one's frame or its fault.
    let mut beyond = ahead.clone();
    let next = || drawing::next_row(&mut beyond, false, |line| like_the_first(line).filter(|_| !is_numbered));
    let more: Vec<Row> = std::iter::from_fn(next).take(width).collect();
    if more.len() < width && (width < WIDEST || !is_whole) {
        rows.extend(more);
        ahead = beyond;
    }
    *rest = ahead;
    Some(board_line(unframed(&rows, width), letters).ok_or_else(|| {
        let odd = rows.iter().find(|row| row.marks.len() != rows[rows.len() / 2].marks.len());
        Problem::BadBoard { text: odd.map_or_else(|| excerpt(first), |row| row.marks.iter().collect()) }
    }))
}

/// Without a line of dashes above or below, where it is clear which lines those are.
fn unframed(rows: &[Row], width: usize) -> &[Row] {
    match (rows.len().saturating_sub(width), rows) {
        (2, [top, inner @ .., bottom]) if top.is_a_rule() && bottom.is_a_rule() => inner,
        (1, [top, .., bottom]) if top.is_a_rule() != bottom.is_a_rule() => {
            &rows[usize::from(top.is_a_rule())..][..width]
        }
        _ => rows,
    }
}

fn board_line(rows: &[Row], letters: Option<Letters>) -> Option<BoardLine> {
    let mut ordered: Vec<&Row> = rows.iter().filter(|row| row.marks.len() == rows.len()).collect();
    ordered.sort_by_key(|row| row.number);
    let numbers: Vec<usize> = ordered.iter().filter_map(|row| row.number).collect();
    if ordered.len() < rows.len() || numbers.first() > Some(&1) || numbers.windows(2).any(|two| two[0] + 1 != two[1]) {
        return None;
    }
    let mut marks: Vec<char> = ordered.iter().flat_map(|row| row.marks.iter().copied()).collect();
    if letters.is_some_and(|letters| letters.is_reversed) {
        marks.chunks_mut(rows.len()).for_each(<[char]>::reverse);
    }
    let mut line = BoardLine::new(board_of(&marks)?, None);
    line.also_stated.extend(rows.iter().filter_map(|row| turn::beside_board(&row.remark)));
    Some(line)
}

/// A star is a black disc, unless those have another mark and the stars are all on one side's legal moves.
fn board_of(marks: &[char]) -> Option<Board> {
    let with_stars_as = |star| {
        let discs: Vec<_> = marks.iter().map(|&mark| if mark == '*' { star } else { disc(mark).flatten() }).collect();
        board::from_discs(&discs)
    };
    let (with, without) = (with_stars_as(Some(Side::Black))?, with_stars_as(None)?);
    let stars = with.discs(Side::Black) - without.discs(Side::Black);
    let are_hints = Side::BOTH.iter().any(|&side| (stars - without.moves(side)).is_empty());
    Some(if are_hints { without } else { with })
}
