//! `show`: the last position of a game, or of each game in a file.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use records::{Record, RecordedResult};
use rules::{BySide, Goal, Outcome, Position, RuleFlags, Rules, Side, Square};
use serde::Serialize;

use crate::game_file::{GameFile, game_after};
use crate::{diagram, output};

/// Show the position after some moves, or the last position of each game in a file
#[derive(clap::Args)]
pub(crate) struct Show {
    /// A transcript, board, diagram, table, PGN, GGF, SGF, WTHOR or Othello Quest file; - is standard input
    file: Option<PathBuf>,
    /// The moves so far, such as f5d6c3
    #[arg(long, value_name = "TRANSCRIPT", conflicts_with = "file")]
    moves: Option<String>,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N", requires = "file")]
    game: Option<usize>,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Show {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Some(path) = &self.file else {
            let game = game_after(self.moves.as_deref().unwrap_or_default(), self.rules.rules())?;
            return Ok(self.print(&[Record::new(game)], &[1])?);
        };
        let file = GameFile::open(path, self.rules.rules(), self.game)?;
        self.print(&file.records, &file.numbers)?;
        file.report_faults()
    }

    fn print(&self, records: &[Record], numbers: &[usize]) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        for (record, &number) in records.iter().zip(numbers) {
            if self.json {
                output::json_line(&mut out, &Summary::of(record, number))?;
                continue;
            }
            if records.len() > 1 {
                writeln!(out, "{}Game {number}", if number == numbers[0] { "" } else { "\n" })?;
            }
            describe(&mut out, record)?;
        }
        out.flush()
    }
}

#[derive(Serialize)]
struct Summary<'a> {
    black: u16,
    white: u16,
    turn: Option<Side>,
    legal: Vec<Square>,
    winner: Option<String>,
    score: [u16; 2],
    transcript: String,
    game: usize,
    rules: Rules,
    stock: BySide<Option<u16>>,
    board: String,
    names: &'a BySide<Option<String>>,
    event: &'a Option<String>,
    date: &'a Option<String>,
    result: Option<StatedResult>,
    warnings: Vec<String>,
}

/// The result that the file states, which the board may not show.
#[derive(Serialize)]
struct StatedResult {
    winner: String,
    /// How the game ended early, if it did and the file says how.
    by: Option<&'static str>,
    score: Option<[u16; 2]>,
    /// Black's.
    margin: Option<i16>,
}

impl StatedResult {
    fn of(result: RecordedResult, goal: Goal) -> Self {
        let bare = Self { winner: winner(result.outcome(goal)), by: None, score: None, margin: None };
        match result {
            RecordedResult::Score(score) => Self { score: Some([score.black, score.white]), ..bare },
            RecordedResult::Margin(margin) => Self { margin: Some(margin), ..bare },
            RecordedResult::Resigned(_) => Self { by: Some("resignation"), ..bare },
            RecordedResult::LostOnTime(_) => Self { by: Some("time"), ..bare },
            _ => bare,
        }
    }
}

fn winner(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(side) => side.to_string(),
        Outcome::Draw => "draw".to_owned(),
    }
}

impl<'a> Summary<'a> {
    fn of(record: &'a Record, number: usize) -> Self {
        let position = record.game.position();
        let (board, score) = (position.board(), position.score());
        Self {
            black: board.count(Side::Black),
            white: board.count(Side::White),
            turn: position.turn(),
            legal: position.legal_moves().iter().collect(),
            winner: position.outcome().map(winner),
            score: [score.black, score.white],
            transcript: record.game.transcript(),
            game: number,
            rules: position.rules(),
            stock: BySide::from_fn(|side| position.stock(side)),
            board: records::board_string(board),
            names: &record.names,
            event: &record.event,
            date: &record.date,
            result: record.result.map(|result| StatedResult::of(result, position.rules().goal)),
            warnings: record.warnings().iter().map(ToString::to_string).collect(),
        }
    }
}

fn describe(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let BySide { black, white } = &record.names;
    for (label, value) in [("Event", &record.event), ("Date", &record.date), ("Black", black), ("White", white)] {
        if let Some(value) = value {
            writeln!(out, "{label}: {value}")?;
        }
    }
    if let Some(result) = record.result_beyond_board() {
        writeln!(out, "Result: {result}")?;
    }
    let position = record.game.position();
    diagram::plain(out, position)?;
    let count = |side| position.board().count(side);
    writeln!(out, "Black (X) {} – {} White (O) · {}", count(Side::Black), count(Side::White), state(position))?;
    if let [Some(black), Some(white)] = Side::BOTH.map(|side| position.stock(side)) {
        writeln!(out, "Discs left: {black} – {white}")?;
    }
    if !record.game.moves().is_empty() {
        writeln!(out, "Moves: {}", record.game.transcript())?;
    }
    Ok(())
}

fn state(position: &Position) -> String {
    let score = position.score();
    match (position.turn(), position.outcome()) {
        (Some(side), _) if position.passed().is_some() => format!("{} passes, {side} to move", !side),
        (Some(side), _) => format!("{side} to move"),
        (None, Some(Outcome::Win(side))) => format!("{side} wins, scored {}–{}", score.black, score.white),
        (None, _) => "draw".to_owned(),
    }
}
