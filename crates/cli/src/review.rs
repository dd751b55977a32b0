//! `review`: the coach's verdict on every move of a game.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread::available_parallelism;

use coach::{Explanation, Grade, Review, Reviewer, Verdict};
use engine::Stop;
use indicatif::ProgressIterator;
use rules::{Game, RuleFlags, Side, Square};
use serde_json::json;

use crate::game_file::{GameFile, game_after};
use crate::{output, progress};

const MESSAGES: &str = include_str!("../../../assets/locales/en/coach.ftl");

/// Grade every move of a game, and say why the bad ones were bad
#[derive(clap::Args)]
pub(crate) struct ReviewGames {
    /// A file of games in any format; - is standard input
    #[arg(required_unless_present = "moves")]
    file: Option<PathBuf>,
    /// The moves of a game, such as f5d6c3
    #[arg(long, value_name = "TRANSCRIPT", conflicts_with = "file")]
    moves: Option<String>,
    /// Only this game of the file, counted from 1
    #[arg(long, value_name = "N", conflicts_with = "moves")]
    game: Option<usize>,
    /// Threads to search with, which change no verdict [default: every core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print one JSON object a move
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl ReviewGames {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Some(path) = &self.file else {
            let game = game_after(self.moves.as_deref().unwrap_or_default(), self.rules.rules())?;
            return Ok(self.review(&game, 1)?);
        };
        let file = GameFile::open(path, self.rules.rules(), self.game)?;
        for (record, &number) in file.records.iter().zip(&file.numbers) {
            if file.records.len() > 1 && !self.json {
                writeln!(io::stdout(), "{}Game {number}", if number == file.numbers[0] { "" } else { "\n" })?;
            }
            self.review(&record.game, number)?;
        }
        file.report_faults()
    }

    fn review(&self, game: &Game, number: usize) -> io::Result<()> {
        let threads = self.threads.or(available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let (mut review, progress) = (Review::new(game), progress::bar(game.moves().len() as u64));
        Reviewer::new(game, threads, Stop::default()).progress_with(progress).for_each(|verdict| review.add(verdict));
        let out = &mut io::stdout().lock();
        if self.json { print_json(out, number, &review) } else { print_table(out, &review) }
    }
}

fn print_json(out: &mut impl Write, number: usize, review: &Review) -> io::Result<()> {
    let turning_points = review.turning_points();
    for verdict in review.verdicts() {
        let line = json!({
            "game": number,
            "ply": verdict.ply,
            "side": verdict.side,
            "move": verdict.played,
            "best": verdict.best,
            "value": tenths(verdict.after),
            "loss": tenths(verdict.loss()),
            "cost": verdict.cost(),
            "exact": verdict.exact,
            "grade": verdict.grade.to_string(),
            "line": verdict.best_line,
            "reason": verdict.reason.as_ref().map(|reason| reason.cause.to_string()),
            "squares": verdict.reason.as_ref().map(|reason| Vec::from_iter(reason.squares.iter())),
            "explanation": verdict.explanation.as_ref().map(|explanation| json!({
                "kind": explanation.to_string(),
                "text": sentence(explanation),
                "line": explanation.line(),
                "squares": Vec::from_iter(explanation.squares().iter()),
                "better_line": explanation.better_line(),
                "better_squares": Vec::from_iter(explanation.better_squares().iter()),
            })),
            "turning_point": turning_points.contains(&verdict),
            "accuracy": review.accuracy(verdict.side).map(tenths),
        });
        output::json_line(out, &line)?;
    }
    Ok(())
}

/// A whole number where it is one, so that an exact value reads as a count of discs.
fn tenths(value: f32) -> serde_json::Value {
    let rounded = (f64::from(value) * 10.0).round() / 10.0;
    if rounded.fract() == 0.0 { json!(rounded as i64) } else { json!(rounded) }
}

fn print_table(out: &mut impl Write, review: &Review) -> io::Result<()> {
    writeln!(out, "ply  side   move  best    value    loss  grade       why")?;
    for verdict in review.verdicts() {
        let Verdict { ply, side, played, best, grade, .. } = verdict;
        let (value, loss) = match verdict.exact {
            true => (format!("{:+}", verdict.after as i16), verdict.cost().to_string()),
            false => (format!("~{:+.1}", verdict.after), format!("~{}", verdict.cost())),
        };
        let row = format!(
            "{ply:>3}  {side:<5}  {played:<4}  {best:<4}  {value:>7}  {loss:>6}  {grade:<10}  {}",
            why(verdict)
        );
        writeln!(out, "{}", row.trim_end())?;
    }
    writeln!(out, "\nValues are the mover's final margin in discs; ~ marks an estimate.")?;
    for side in Side::BOTH {
        if let Some(accuracy) = review.accuracy(side) {
            writeln!(out, "Accuracy of {side}: {accuracy:.0}%")?;
        }
    }
    for Verdict { ply, side, played, best, .. } in review.turning_points() {
        writeln!(out, "Turning point: move {ply}, where {side} played {played} and not {best}")?;
    }
    Ok(())
}

fn why(verdict: &Verdict) -> String {
    let list = |squares: &[Square]| squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ");
    match &verdict.explanation {
        Some(explanation) => {
            let marked = Vec::from_iter(explanation.squares().iter());
            let marked = if marked.is_empty() { "none".to_owned() } else { list(&marked) };
            format!("{} (after {}: {marked})", sentence(explanation), list(explanation.line()))
        }
        None if verdict.grade > Grade::Good => {
            format!("better: {}", list(&verdict.best_line[..verdict.best_line.len().min(6)]))
        }
        None => String::new(),
    }
}

/// In English. These messages are one line each, with nothing but arguments in their braces.
fn sentence(explanation: &Explanation) -> String {
    let message = MESSAGES.lines().find_map(|line| line.strip_prefix(explanation.key())?.strip_prefix(" = "));
    let fill = |text: String, (name, value): (&str, String)| text.replace(&format!("{{ ${name} }}"), &value);
    explanation.args().into_iter().fold(message.unwrap_or(explanation.key()).to_owned(), fill)
}
