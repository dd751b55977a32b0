//! `solve`: the result of perfect play from each position in a file.

use std::io::{self, Write};
use std::path::PathBuf;
use std::thread;
use std::time::Instant;

use engine::{Engine, SearchProgress, Stop};
use rules::{Position, RuleFlags, Square};
use serde::Serialize;

use crate::game_file::GameFile;
use crate::{output, progress};

/// Solve each position in a file exactly
///
/// Twenty empty squares take a fraction of a second, and each one more takes two to three times as long. A
/// position that takes over two seconds shows its progress on standard error.
#[derive(clap::Args)]
pub(crate) struct Solve {
    /// An OBF file, or any file of games, whose last positions are solved; - is standard input
    file: PathBuf,
    /// The most threads to search with [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

#[derive(Serialize)]
struct Solution {
    position: usize,
    empties: u16,
    /// For the side that the file says is to move, even if it has to pass.
    score: i16,
    /// A square, or `pass`. None once the game is over.
    #[serde(rename = "move")]
    best: Option<String>,
    line: Vec<Square>,
    nodes: u64,
    seconds: f64,
}

impl Solve {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let file = GameFile::open(&self.file, self.rules.rules(), None)?;
        let threads = self.threads.map_or_else(|| thread::available_parallelism().map_or(1, usize::from), usize::from);
        let mut engine = Engine::new();
        for (record, &number) in file.records.iter().zip(&file.numbers) {
            let solution = Solution::find(&mut engine, record.game.position(), number, threads);
            if self.json { output::json_line(&mut io::stdout(), &solution) } else { solution.print() }?;
        }
        file.report_faults()
    }
}

impl Solution {
    fn find(engine: &mut Engine, position: &Position, number: usize, threads: usize) -> Self {
        let (started, nodes_before) = (Instant::now(), engine.nodes());
        let empties = position.board().empties().len();
        let solved = progress::with_status(&format!("position {number}, {empties} empty"), |tell| {
            engine.solve_with_progress(position, threads, &Stop::default(), |so_far| tell(status(position, so_far)))
        });
        let (score, best, line) = match solved {
            None => (position.margin(position.due()).unwrap_or_default(), None, Vec::new()),
            Some(reply) if position.passed().is_some() => (-reply.value as i16, Some("pass".to_owned()), reply.line),
            Some(best) => (best.value as i16, Some(best.square.to_string()), best.line),
        };
        let (nodes, seconds) = (engine.nodes() - nodes_before, started.elapsed().as_secs_f64());
        Self { position: number, empties, score, best, line, nodes, seconds }
    }

    fn print(&self) -> io::Result<()> {
        let Self { position, empties, score, nodes, seconds, .. } = self;
        let best = self.best.as_deref().unwrap_or("over");
        writeln!(
            io::stdout(),
            "{position:>3}. {empties:>2} empty  {best:<4} {score:>+3}  {nodes:>11} nodes  {seconds:>7.3} s"
        )
    }
}

/// For the same side as the solution will be.
fn status(position: &Position, SearchProgress { pass, passes, square, value, .. }: SearchProgress) -> String {
    let (best, value) = match position.passed() {
        Some(_) => ("pass".to_owned(), -value),
        None => (square.to_string(), value),
    };
    format!("step {pass} of {passes}, best so far {best}, about {:+}", value.round() as i16)
}
