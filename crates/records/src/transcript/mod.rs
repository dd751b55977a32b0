//! Text that is read line by line: moves, boards, diagrams, rules lines and titles, for one game or many.

mod diagram;
mod draft;
mod drawing;
mod grid;
mod notes;
mod reader;
mod sorting;
mod write;

use rules::Rules;

use self::reader::Reader;
pub(crate) use self::write::write;
use crate::error::excerpt;
use crate::{Problem, ReadError, Reading, Record, decode, moves};

pub(crate) fn read(text: &str, rules: Rules, reading: &mut Reading) -> Result<(), ReadError> {
    let mut reader = Reader::new(rules, reading);
    let mut lines = Lines(decode::lines(text));
    let mut letters = None;
    while let Some(typed) = lines.0.next().map(decode::trim) {
        let line = moves::plain(typed);
        if let Some(game) = grid::read(&line, letters, reader.rules(), &mut lines) {
            reader.whole_game(game)?;
        } else if let Some(board) = diagram::read(&line, letters, &mut lines) {
            reader.diagram(board)?;
        } else if let Some(found) = drawing::letters(&line) {
            letters = Some(found);
            continue;
        } else {
            reader.line(&line, typed)?;
            if drawing::is_frame(&line) {
                continue;
            }
        }
        letters = None;
    }
    reader.finish()
}

/// Lines without their dressing, over the lines as they were typed, from which names are taken.
#[derive(Clone)]
struct Lines<I>(I);

impl<'a, I: Iterator<Item = &'a str>> Iterator for Lines<I> {
    type Item = std::borrow::Cow<'a, str>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.next().map(|line| moves::plain(decode::trim(line)))
    }
}

/// The one game in a field of some other format. `None` if it has none.
pub(crate) fn read_field(text: &str, rules: Rules) -> Result<Option<Record>, Problem> {
    let mut reading = Reading::new();
    let malformed = || Problem::Malformed { text: excerpt(text) };
    read(text, rules, &mut reading).map_err(|_| malformed())?;
    match reading.faults.pop() {
        Some(fault) => Err(fault.problem),
        None if reading.records.len() > 1 => Err(malformed()),
        None => Ok(reading.records.pop()),
    }
}
