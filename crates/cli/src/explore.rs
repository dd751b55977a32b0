//! `explore`: the moves that were played from a position.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{bail, ensure};
use engine::{Effort, Engine, MoveValue, NamedOpening, Stop};
use library::{Exploration, ImportError, ImportReport, Library, PlayedMove, Query, import};
use records::ReadOptions;
use rules::{Position, RuleFlags, Side};
use serde_json::json;

use crate::game_file::{SCREENFUL, game_after};
use crate::{output, progress};

/// The same answer on every machine, in a moment on every size.
const EFFORT: Effort = Effort::depth(10).exact_from(16).nodes(3_000_000);

/// List the moves that some games played from a position, through transpositions and symmetries
#[derive(clap::Args)]
pub(crate) struct Explore {
    /// Files of games in any format, or folders of them. A game that is in two of them counts once
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The moves that lead to the position, such as f5d6c3 [default: none]
    #[arg(long, value_name = "TRANSCRIPT")]
    moves: Option<String>,
    /// List the games that reached the position, in place of the moves
    #[arg(long)]
    games: bool,
    /// Print one JSON object a move, or a game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Explore {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let position = *game_after(self.moves.as_deref().unwrap_or_default(), self.rules.rules())?.position();
        let (options, bar) = (ReadOptions::with_rules(self.rules.rules()), progress::bar(100));
        let imported =
            import("", &self.files, &options, &Stop::default(), |done| bar.set_position((done * 100.0) as u64));
        bar.finish_and_clear();
        let imported = match imported {
            Err(ImportError::NoGame(report)) if !report.problems.is_empty() => return report_problems(&report),
            imported => imported?,
        };
        let library = Library::new([imported.collection]);
        let out = &mut io::BufWriter::new(io::stdout().lock());
        if self.games {
            self.print_games(out, &library, position)?;
        } else {
            let exploration = library.explore(&position, None);
            let values = values(&position, &exploration);
            if self.json {
                print_json(out, &exploration, &values)?;
            } else {
                print_table(out, &position, &exploration, &values)?;
            }
        }
        out.flush()?;
        if imported.report.repeats > 0 {
            output::tell(format_args!("games that an earlier file had too, counted once: {}", imported.report.repeats));
        }
        report_problems(&imported.report)
    }

    fn print_games(&self, out: &mut impl Write, library: &Library, position: Position) -> io::Result<()> {
        for game in library.search(&Query::reaching(position, None)) {
            let (Some(summary), Some(record)) = (library.summary(game), library.record(game)) else { continue };
            let result = summary.result.map(|result| result.to_string());
            if self.json {
                let line = json!({
                    "black": summary.names.black,
                    "white": summary.names.white,
                    "event": summary.event,
                    "year": summary.year,
                    "opening": summary.opening,
                    "result": result,
                    "ply": game.ply(),
                    "transcript": record.game.transcript(),
                });
                output::json_line(out, &line)?;
            } else {
                let players = Side::BOTH.map(|side| summary.names[side].unwrap_or("?")).join(" – ");
                let facts = [Some(&*players), result.as_deref(), summary.event, summary.date, summary.opening];
                writeln!(out, "{}", Vec::from_iter(facts.into_iter().flatten()).join(" · "))?;
            }
        }
        Ok(())
    }
}

/// Of every legal move, unless none was played.
fn values(position: &Position, exploration: &Exploration) -> Vec<MoveValue> {
    let analyse = |_| Engine::new().analyse(position, EFFORT, &Stop::default());
    exploration.moves.first().and_then(analyse).unwrap_or_default()
}

fn value_of<'a>(played: &PlayedMove, values: &'a [MoveValue]) -> Option<&'a MoveValue> {
    values.iter().find(|value| value.square == played.square)
}

fn print_json(out: &mut impl Write, exploration: &Exploration, values: &[MoveValue]) -> io::Result<()> {
    for played in &exploration.moves {
        let value = value_of(played, values);
        let line = json!({
            "move": played.square,
            "twins": played.twins,
            "games": played.games,
            "wins": played.wins,
            "draws": played.draws,
            "losses": played.losses,
            "value": value.map(|value| (f64::from(value.value) * 100.0).round() / 100.0),
            "exact": value.map(|value| value.exact),
        });
        output::json_line(out, &line)?;
    }
    Ok(())
}

fn print_table(
    out: &mut impl Write,
    position: &Position,
    exploration: &Exploration,
    values: &[MoveValue],
) -> io::Result<()> {
    let turn = position.turn().map_or("the game is over".to_owned(), |side| format!("{side} to move"));
    writeln!(out, "Games that reached this position: {} ({turn})", exploration.games)?;
    if !exploration.moves.is_empty() {
        writeln!(out, "move    games    wins   draws  losses  score   value")?;
    }
    for played @ &PlayedMove { square, games, wins, draws, losses, .. } in &exploration.moves {
        let score = played.score().map_or("-".to_owned(), |score| format!("{:.0}%", score * 100.0));
        let value = value_of(played, values).map_or("-".to_owned(), |value| {
            format!("{:+.decimals$}", value.value, decimals = usize::from(!value.exact))
        });
        let opening = position.after(square).ok().and_then(|after| NamedOpening::at(&after));
        let name = opening.map(|opening| format!("  {}", opening.name())).unwrap_or_default();
        writeln!(out, "{square:4} {games:8} {wins:7} {draws:7} {losses:7} {score:>6} {value:>7}{name}")?;
    }
    Ok(())
}

/// Lists what could not be read, and fails if there is any.
fn report_problems(report: &ImportReport) -> anyhow::Result<()> {
    if let [only] = &report.problems[..] {
        bail!("{only}");
    }
    report.problems.iter().take(SCREENFUL).for_each(output::tell);
    ensure!(report.problems.is_empty(), "files and games that cannot be read: {}", report.problems.len());
    Ok(())
}
