//! The Smart Game Format, `GM[2]`, in Quarry's and Edax's dialects.

use rules::{Board, BoardSize, BySide, Position, Rules, Side, Square, SquareSet};

use crate::claim::Claim;
use crate::error::excerpt;
use crate::moves::{self, Token};
use crate::replay::Replay;
use crate::tree::{self, Tree};
use crate::{Problem, Record, RecordedResult, board, date, variations};

/// The discs placed and removed before the first move.
#[derive(Default)]
pub(crate) struct SetUp {
    placed: BySide<SquareSet>,
    cleared: SquareSet,
}

impl SetUp {
    /// Takes a square, or a rectangle such as `aa:cc`.
    pub(crate) fn edit(&mut self, text: &str, disc: Option<Side>) -> Result<(), Problem> {
        if text.trim().is_empty() {
            return Ok(());
        }
        let (from, to) = text.split_once(':').unwrap_or((text, text));
        let (from, to) = square(from).zip(square(to)).ok_or_else(|| Problem::Malformed { text: excerpt(text) })?;
        let span = |a: u8, b: u8| a.min(b)..=a.max(b);
        let row = span(from.column(), to.column()).fold(0, |bits, column| bits | 1 << column);
        let rows = std::array::from_fn(|at| if span(from.row(), to.row()).contains(&(at as u8)) { row } else { 0 });
        let squares = SquareSet::from_rows(rows);
        self.placed = BySide::from_fn(|side| self.placed[side] - squares);
        let set = disc.map_or(&mut self.cleared, |side| &mut self.placed[side]);
        *set = *set | squares;
        Ok(())
    }

    /// A set-up that places discs lists all of them. One that only removes some begins from the usual start.
    fn board(&self, size: BoardSize) -> Result<Board, Problem> {
        let placed = self.placed.black | self.placed.white;
        if let Some(outside) = (placed - size.all()).iter().next() {
            return Err(Problem::Malformed { text: point(outside) });
        }
        let mut board = if placed.is_empty() { Board::start(size) } else { Board::empty(size) };
        self.cleared.iter().for_each(|square| board.set(square, None));
        for side in Side::BOTH {
            self.placed[side].iter().for_each(|square| board.set(square, Some(side)));
        }
        Ok(board)
    }
}

/// `fe` or `f5`.
fn square(text: &str) -> Option<Square> {
    let place = |letter: u8| letter.to_ascii_lowercase() - b'a';
    match *text.trim().as_bytes() {
        [column, row] if column.is_ascii_alphabetic() && row.is_ascii_alphabetic() => {
            Square::new(place(column), place(row))
        }
        _ => text.trim().parse().ok(),
    }
}

pub(crate) fn point(square: Square) -> String {
    format!("{}{}", square.column_letter(), char::from(b'a' + square.row()))
}

pub(crate) fn token(text: &str, size: BoardSize) -> Token {
    match text.trim() {
        "" | "tt" | "PA" => Token::Pass,
        "pa" if size != BoardSize::LARGEST => Token::Pass,
        text => square(text).map_or_else(|| moves::single(text), Token::Square),
    }
}

pub(crate) fn read(tree: &Tree) -> Result<Record, Problem> {
    let size = tree.raw("SZ").unwrap_or("8");
    let size = board::size(size.split_once(':').filter(|(wide, high)| wide == high).map_or(size, |(wide, _)| wide))?;
    let first = match tree.raw("PL") {
        Some(text) => board::side(text).ok_or_else(|| Problem::Malformed { text: excerpt(text) })?,
        None => tree.moves.first().map_or(Side::Black, |&(side, _)| side),
    };
    let mut replay = Replay::new(Position::set_up(Rules::default(), tree.set_up.board(size)?, first));
    let (moves, resignation) = tree.moves_and_resignation();
    for &(side, text) in moves {
        replay.play_as(side, &token(text, size))?;
    }
    let mut record = Record {
        names: BySide { black: tree.text("PB"), white: tree.text("PW") },
        date: tree.date(),
        event: tree.text("EV"),
        ..Record::new(replay.game)
    };
    tree.raw("RE").map(Claim::field).iter().chain(&resignation).for_each(|claim| record.state(claim));
    record.heed_variant(tree.raw("RU"));
    if let Some(text) = tree.annotated {
        variations::sgf::read(text, &mut record);
    }
    Ok(record)
}

/// Passes are left out, since Quarry rejects them.
pub(crate) fn write(out: &mut String, record: &Record) {
    let start = record.game.start();
    *out += &format!("(;GM[2]FF[4]CA[UTF-8]SZ[{}]", start.rules().size.get());
    tree::write_text(out, "EV", record.event.as_deref());
    tree::write_text(out, "DT", record.date.as_deref().map(date::for_sgf).as_deref());
    tree::write_text(out, "PB", record.names.black.as_deref());
    tree::write_text(out, "PW", record.names.white.as_deref());
    tree::write_text(out, "RE", result_text(record).as_deref());
    write_set_up(out, start.board());
    let moves = record.tree();
    variations::sgf::write_opening_comment(out, &moves);
    *out += &format!("PL[{}]\n", tree::initial(start.due()));
    variations::sgf::write_moves(out, &moves);
    *out += ")\n";
}

fn write_set_up(out: &mut String, board: &Board) {
    let is_bare = board.empties() == board.size().all();
    let cleared = if is_bare { SquareSet::from_iter(board.size().centre()) } else { SquareSet::EMPTY };
    for (name, squares) in [("AB", board.discs(Side::Black)), ("AW", board.discs(Side::White)), ("AE", cleared)] {
        if !squares.is_empty() {
            *out += name;
            out.extend(squares.iter().map(|square| format!("[{}]", point(square))));
        }
    }
}

fn result_text(record: &Record) -> Option<String> {
    Some(match record.known_result()? {
        RecordedResult::Resigned(loser) => format!("{}+R", tree::initial(!loser)),
        RecordedResult::LostOnTime(loser) => format!("{}+T", tree::initial(!loser)),
        RecordedResult::Won(winner) => format!("{}+", tree::initial(winner)),
        result => match result.lead(record.game.rules())? {
            0 => "0".to_owned(),
            lead @ 1.. => format!("B+{lead}"),
            lead => format!("W+{}", -lead),
        },
    })
}
