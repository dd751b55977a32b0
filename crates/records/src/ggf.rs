//! The Generic Game Format of the Othello servers and NBoard.

use std::cmp::Ordering;

use rules::{Board, BoardSize, BySide, Goal, Position, Rules, Side};

use crate::claim::Claim;
use crate::error::excerpt;
use crate::replay::Replay;
use crate::tree::{self, Tree};
use crate::{Problem, Record, RecordedResult, board, date, moves};

pub(crate) fn read(tree: &Tree) -> Result<Record, Problem> {
    let mut replay = Replay::new(start(tree)?);
    let (played, resignation) = tree.moves_and_resignation();
    for &(side, text) in played {
        let square = text.split('/').next().unwrap_or_default();
        replay.play_as(side, &moves::single(square))?;
    }
    let mut record = Record {
        names: BySide { black: tree.text("PB"), white: tree.text("PW") },
        date: tree.date(),
        event: tree.text("PC"),
        ..Record::new(replay.game)
    };
    let text = tree.raw("RE").unwrap_or_default();
    let (lead, ending) = text.split_once(':').unwrap_or((text, ""));
    match decimal(lead) {
        Some(lead) => record.result = result(lead, ending, tree, record.game.rules().size),
        None => record.state(&Claim::field(text)),
    }
    if let Some(claim) = resignation {
        record.state(&claim);
    }
    Ok(record)
}

/// Some programs write numbers with their user's decimal comma.
fn decimal(text: &str) -> Option<f32> {
    text.trim().replace(',', ".").parse().ok()
}

fn start(tree: &Tree) -> Result<Position, Problem> {
    let kind = tree.raw("TY").unwrap_or("8");
    let rules = Rules { goal: if kind.contains('a') { Goal::Fewest } else { Goal::Most }, ..Rules::default() };
    let Some(text) = tree.raw("BO") else {
        let size = kind.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty()).unwrap_or("8");
        return Ok(Position::start(Rules { size: board::size(size)?, ..rules }));
    };
    let (size, squares) = text.split_at(moves::digits(text));
    let size = board::size(size)?;
    let read = || {
        let (squares, side) = squares.split_at(squares.char_indices().next_back()?.0);
        Some(Position::set_up(rules, board::read_board(squares).filter(|b| b.size() == size)?, board::side(side)?))
    };
    read().ok_or_else(|| Problem::BadBoard { text: excerpt(text) })
}

fn result(lead: f32, ending: &str, tree: &Tree, size: BoardSize) -> Option<RecordedResult> {
    let loser = match lead.partial_cmp(&0.0)? {
        Ordering::Less => Some(Side::Black),
        Ordering::Equal => None,
        Ordering::Greater => Some(Side::White),
    };
    match (ending, loser) {
        ("r", Some(side)) => Some(RecordedResult::Resigned(side)),
        ("t", Some(side)) => Some(RecordedResult::LostOnTime(side)),
        _ => RecordedResult::from_lead(lead + tree.raw("KM").and_then(decimal).unwrap_or(0.0), size),
    }
}

pub(crate) fn write(out: &mut String, record: &Record) {
    let (rules, start) = (record.game.rules(), record.game.start());
    *out += "(;GM[Othello]";
    tree::write_text(out, "PC", record.event.as_deref());
    tree::write_text(out, "DT", record.date.as_deref().map(date::for_ggf).as_deref());
    tree::write_text(out, "PB", record.names.black.as_deref());
    tree::write_text(out, "PW", record.names.white.as_deref());
    let (size, anti) = (rules.size.get(), if rules.goal == Goal::Fewest { "a" } else { "" });
    *out +=
        &format!("TY[{size}{anti}]RE[{}]BO[{size} {}]", result_text(record), board_text(start.board(), start.due()));
    for step in record.game.steps() {
        if let Some(side) = step.before.passed() {
            *out += &format!("{}[pass]", tree::initial(side));
        }
        *out += &format!("{}[{}]", tree::initial(step.played.side), step.played.square);
    }
    *out += ";)\n";
}

fn result_text(record: &Record) -> String {
    let Some(result) = record.known_result() else { return "?".to_owned() };
    let ending = match result {
        RecordedResult::Resigned(_) => ":r",
        RecordedResult::LostOnTime(_) => ":t",
        _ => "",
    };
    // GGF has no way to name a winner without a margin.
    result.lead(record.game.rules()).map_or("?".to_owned(), |lead| format!("{lead:+}.000{ending}"))
}

fn board_text(board: &Board, side: Side) -> String {
    let mut text = String::new();
    for (index, mark) in board::board_string(board).chars().enumerate() {
        text.push(mark);
        if (index + 1).is_multiple_of(board.size().get().into()) {
            text.push(' ');
        }
    }
    text.push(board::letter(side));
    text.replace('X', "*")
}
