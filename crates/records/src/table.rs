//! A table with a game in each row and the columns' names above: CSV, or the same with semicolons, tabs or bars.

use csv::{ReaderBuilder, StringRecord, Trim};
use rules::{BySide, Game, Rules, Side};

use crate::claim::Claim;
use crate::error::excerpt;
use crate::record::tidy;
use crate::{Problem, ReadError, Reading, Record, date, decode, moves, obf, transcript, words};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How far down the header is looked for, and below it a row with a game.
const LINES_SEARCHED: usize = 30;
const LONGEST_HEADER: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Moves,
    Board,
    Turn,
    Name(Side),
    Discs(Side),
    Result,
    Winner,
    Ending,
    Date,
    Event,
}

impl Column {
    fn named(name: &str) -> Option<Self> {
        let words = words::of(&name.replace('_', " ")).concat();
        let of_side = |side: Side| match words.replacen(&side.to_string(), "", 1).as_str() {
            _ if !words.contains(&side.to_string()) => None,
            "" | "name" | "player" | "playername" | "turn" => Some(Self::Name(side)),
            "score" | "discs" | "disks" | "count" => Some(Self::Discs(side)),
            _ => None,
        };
        Some(match words.as_str() {
            "moves" | "gamemoves" | "movelist" | "transcript" | "sequence" | "kifu" | "棋譜" => Self::Moves,
            "board" | "position" | "start" | "fen" => Self::Board,
            "side" | "turn" | "tomove" | "toplay" | "sidetomove" => Self::Turn,
            "result" | "score" | "finalscore" | "結果" => Self::Result,
            "winner" => Self::Winner,
            "termination" | "ending" | "reason" => Self::Ending,
            "date" | "year" | "played" | "datum" | "日付" => Self::Date,
            "event" | "tournament" | "tournamentname" | "大会" => Self::Event,
            _ => return Side::BOTH.into_iter().find_map(of_side),
        })
    }
}

/// What each column holds.
struct Header(Vec<Option<Column>>);

impl Header {
    /// The header, if `names` is one. The columns of moves and boards are told by what `below` has in them, since
    /// "Moves" may be a count and "Game" may be moves.
    fn read(names: &StringRecord, below: &[StringRecord]) -> Option<Self> {
        let mut columns: Vec<_> = names.iter().map(Column::named).collect();
        if columns.len() < 2 || columns.iter().all(Option::is_none) || names.iter().any(has_moves) {
            return None;
        }
        let holds = |at: usize, test: fn(&str) -> bool| below.iter().any(|row| row.get(at).is_some_and(test));
        for (at, column) in columns.iter_mut().enumerate() {
            match *column {
                Some(Column::Moves) if !holds(at, |text| squares(text) > 0) => *column = None,
                Some(Column::Board) if !holds(at, obf::is_board) => *column = None,
                _ => {}
            }
        }
        if !columns.iter().any(|column| matches!(column, Some(Column::Moves | Column::Board))) {
            let unnamed = (0..columns.len()).find(|&at| columns[at].is_none() && holds(at, has_moves))?;
            columns[unnamed] = Some(Column::Moves);
        }
        let header = Self(columns);
        (!header.has_one_move_a_cell(below)).then_some(header)
    }

    /// Such a table is one game down its rows, or games along them, which are read as lines of moves.
    fn has_one_move_a_cell(&self, rows: &[StringRecord]) -> bool {
        let is_one_move = |row: &&StringRecord| self.cell(row, Column::Moves).is_some_and(|text| squares(text) == 1);
        let spills = |row: &&StringRecord| row.len() > self.0.len();
        let is_about_games = self.0.iter().any(|c| matches!(c, Some(Column::Name(_) | Column::Board | Column::Date)));
        !is_about_games && rows.iter().filter(|row| is_one_move(row) && !spills(row)).count() * 2 > rows.len()
    }

    fn cell<'a>(&self, row: &'a StringRecord, column: Column) -> Option<&'a str> {
        let cells = self.0.iter().zip(row).filter(|(kind, _)| **kind == Some(column));
        cells.map(|(_, text)| decode::trim(text)).find(|text| !text.is_empty())
    }

    /// `None` for a row that is no game, such as a blank one or a total.
    fn record(&self, row: &StringRecord, rules: Rules) -> Result<Option<Record>, Problem> {
        let text =
            |column| self.cell(row, column).filter(|text| !text.chars().all(|c| "-:?".contains(c))).and_then(tidy);
        let names = BySide::from_fn(|side| text(Column::Name(side)));
        let mut record = match self.game(row, rules)? {
            Some(record) => record,
            None if names.black.is_some() && names.white.is_some() => {
                // What stands for the moves of a game that was not played may say who won.
                let mut record = Record::new(Game::new(rules));
                record.state(&Claim::field(self.cell(row, Column::Moves).unwrap_or_default()));
                record
            }
            None => return Ok(None),
        };
        record.date = text(Column::Date).filter(|text| !date::is_unknown(text));
        record.event = text(Column::Event);
        let discs = BySide::from_fn(|side| self.cell(row, Column::Discs(side)));
        let area = record.game.rules().size.area();
        let score = match (discs.black, discs.white) {
            (Some(black), Some(white)) => Some(format!("{black}-{white}")),
            // Black's score alone, as in WTHOR.
            (Some(black), None) => black.parse().ok().and_then(|n| area.checked_sub(n)).map(|n| format!("{black}-{n}")),
            _ => None,
        };
        let results = self.0.iter().zip(row).filter(|(kind, _)| **kind == Some(Column::Result)).map(|(_, text)| text);
        let winner = text(Column::Winner).map(|text| winner(&text, &names));
        for result in results.chain(score.as_deref()).chain(winner.as_deref()) {
            record.state(&Claim::field(result).ended_by(self.cell(row, Column::Ending)));
        }
        record.names = names;
        Ok(Some(record))
    }

    fn game(&self, row: &StringRecord, rules: Rules) -> Result<Option<Record>, Problem> {
        let cell = |column| self.cell(row, column).unwrap_or_default();
        // Moves with commas between them, and no quotes round them, spill out of the last column.
        let spilled: Vec<&str> = row.iter().skip(self.0.len()).filter(|text| !text.is_empty()).collect();
        let spills_moves = self.0.last() == Some(&Some(Column::Moves)) && squares(cell(Column::Moves)) > 0;
        let malformed = || Problem::Malformed { text: excerpt(&row.iter().collect::<Vec<_>>().join(",")) };
        if !spilled.is_empty() && !spills_moves {
            return Err(malformed());
        }
        let moves = format!("{} {}", cell(Column::Moves), spilled.join(" ")).replace(['\r', '\n'], " ");
        let board = self.cell(row, Column::Board).map(|board| format!("{board}\n{}\n", cell(Column::Turn)));
        match transcript::read_field(&(board.unwrap_or_default() + &moves), rules)? {
            // The moves are in another column than the header says.
            None if row.iter().any(has_moves) => Err(malformed()),
            game => Ok(game),
        }
    }
}

/// A column of winners has a colour, a player's name, or 1 for Black and -1 for White.
fn winner(text: &str, names: &BySide<Option<String>>) -> String {
    let named: Vec<Side> = Side::BOTH.into_iter().filter(|&side| names[side].as_deref() == Some(text)).collect();
    match (text, &named[..]) {
        (_, [side]) => side.to_string(),
        ("1" | "+1", _) => Side::Black.to_string(),
        ("-1", _) => Side::White.to_string(),
        _ => text.to_owned(),
    }
}

fn squares(text: &str) -> usize {
    moves::scan(&moves::plain(text)).squares().count()
}

fn has_moves(text: &str) -> bool {
    squares(text) >= 2
}

fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
    // Text in memory that is known to be UTF-8 gives the parser nothing to fail on.
    let rows = builder.from_reader(text.as_bytes()).into_records().flatten();
    rows.filter(|row| row.iter().any(|cell| !cell.is_empty()))
}

/// The delimiter and the header, if the text begins with one.
fn header(text: &str) -> Option<(u8, Header)> {
    let line = decode::lines(text).next().filter(|line| line.len() <= LONGEST_HEADER && !line.starts_with(['%']))?;
    let near = &text[..text.floor_char_boundary(LINES_SEARCHED * LONGEST_HEADER)];
    DELIMITERS.into_iter().filter(|delimiter| line.as_bytes().contains(delimiter)).find_map(|delimiter| {
        let names =
            rows(line, delimiter).next().filter(|names| names.iter().any(|name| Column::named(name).is_some()))?;
        let below: Vec<_> =
            rows(&near[line.len()..], delimiter).take(LINES_SEARCHED).filter(|row| row.len() > 1).collect();
        Some((delimiter, Header::read(&names, &below)?))
    })
}

/// Where the header begins.
pub(crate) fn find(text: &str) -> Option<usize> {
    let starts = std::iter::once(0).chain(text.match_indices(['\n', '\r']).map(|(at, _)| at + 1));
    let near = &text[..text.floor_char_boundary(2 * LINES_SEARCHED * LONGEST_HEADER)];
    starts.take(2 * LINES_SEARCHED).find(|&at| near.get(at..).and_then(header).is_some())
}

pub(crate) fn read(text: &str, rules: Rules, reading: &mut Reading) -> Result<(), ReadError> {
    let Some((delimiter, mut header)) = header(text) else { return transcript::read(text, rules, reading) };
    for row in rows(text, delimiter).skip(1) {
        let moves = header.cell(&row, Column::Moves).or(header.cell(&row, Column::Board));
        let is_a_game = moves.is_some_and(|text| squares(text) > 0 || obf::is_board(text));
        if !is_a_game && row.iter().filter_map(Column::named).count() >= 2 {
            // Tables that were joined keep their headers, and the columns may have moved.
            let columns: Vec<_> = row.iter().map(Column::named).collect();
            if columns.iter().filter(|column| **column == Some(Column::Moves)).count() == 1 {
                header = Header(columns);
            }
        } else if is_a_game || !row[0].starts_with('#') {
            header.record(&row, rules).transpose().map_or(Ok(()), |game| reading.add(game))?;
        }
    }
    Ok(())
}
