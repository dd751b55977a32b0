//! A whole game on one board, with each move's number on its square, as on a paper score sheet.

use rules::{Board, Position, Rules, Side, Square};

use super::drawing::{self, Letters, Lines};
use crate::moves::Token;
use crate::replay::Replay;
use crate::{Problem, board};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    /// What was there before the first move.
    Start(Option<Side>),
    Move(usize),
}

fn cell(word: &str) -> Option<Cell> {
    let mark = word.chars().next()?;
    let is_one_mark = word.chars().count() <= 2 && word.chars().all(|c| c == mark);
    match word {
        "()" => Some(Cell::Start(Some(Side::White))),
        "#" | "##" | "@" | "@@" => Some(Cell::Start(Some(Side::Black))),
        "0" | "00" => Some(Cell::Start(None)),
        _ if word.len() <= 3 && mark.is_ascii_digit() => word.parse().ok().map(Cell::Move),
        _ => board::disc(mark).or_else(|| board::initial_disc(mark)).filter(|_| is_one_mark).map(Cell::Start),
    }
}

fn row(line: &str) -> Option<Vec<Cell>> {
    let first = line.chars().next().filter(|_| drawing::may_be_a_row(line))?;
    if first.is_alphabetic() && cell(first.encode_utf8(&mut [0; 4])).is_none() {
        return None;
    }
    let cells: Vec<Cell> = drawing::spaced(line).split_whitespace().map(cell).collect::<Option<_>>()?;
    (4..=18).contains(&cells.len()).then_some(cells)
}

/// Takes lines from `rest` only if `first` begins a grid.
pub(super) fn read<'a>(
    first: &str,
    letters: Option<Letters>,
    rules: Rules,
    rest: &mut impl Lines<'a>,
) -> Option<Result<Replay, Problem>> {
    let mut rows = vec![row(first)?];
    let length = rows[0].len();
    let mut ahead = rest.clone();
    let mut next = || drawing::next_row(&mut ahead, true, |line| row(line).filter(|row| row.len() == length));
    rows.push(next()?);
    // The rows' own numbers may stand on the left, or on both sides.
    let is_on_both_sides = (1..).zip(&rows).all(|(n, row)| row[0] == Cell::Move(n) && row[length - 1] == row[0]);
    let width = if is_on_both_sides { length - 2 } else { length - length % 2 };
    let size = board::size_of(width * width)?;
    for _ in 2..width {
        rows.push(next()?);
    }
    let has_numbers = width < length;
    if has_numbers && !(1..).zip(&rows).all(|(number, row)| row[0] == Cell::Move(number)) {
        return None;
    }
    let mut cells: Vec<Cell> = rows.iter().flat_map(|row| &row[usize::from(has_numbers)..][..width]).copied().collect();
    if letters.is_some_and(|letters| letters.is_reversed) {
        cells.chunks_mut(width).for_each(<[Cell]>::reverse);
    }
    let (mut start, mut moves) = (Board::empty(size), Vec::new());
    for (square, cell) in size.squares().zip(cells) {
        match cell {
            Cell::Start(disc) => start.set(square, disc),
            Cell::Move(number) => moves.push((number, square)),
        }
    }
    moves.sort_by_key(|&(number, _)| number);
    // Any other table of numbers has some in the middle, or many that are the same.
    let has_a_free_centre = moves.iter().all(|(_, square)| !size.centre().contains(square));
    let repeats = moves.windows(2).filter(|two| two[0].0 == two[1].0).count();
    if moves.is_empty() || !has_a_free_centre || repeats > 2 {
        return None;
    }
    *rest = ahead;
    Some(play(start, &moves, Rules { size, ..rules }))
}

fn play(start: Board, moves: &[(usize, Square)], rules: Rules) -> Result<Replay, Problem> {
    let discs = rules.size.area() - start.empties().len();
    // A grid of a game's later part goes on from the number that it has reached.
    let (first, opening) = (if discs > 4 { moves[0].0 } else { 1 }, moves[0].1);
    if let Some((expected, &(found, _))) = (first..).zip(moves).find(|&(expected, &(found, _))| expected != found) {
        return Err(Problem::GridNumber { number: expected.min(found) });
    }
    let side = board::side_by_parity(&start);
    let [likely, other] = match discs {
        0 => Replay::likely_starts(Some(opening), rules),
        _ => [side, !side].map(|side| Replay::new(Position::set_up(rules, start, side))),
    };
    let tokens: Vec<Token> = moves.iter().map(|&(_, square)| Token::Square(square)).collect();
    let played = |mut replay: Replay| replay.play_all(&tokens).map(|()| replay);
    played(likely).or_else(|problem| played(other).map_err(|_| problem))
}
