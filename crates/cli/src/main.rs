//! `turncoat-cli`: Turncoat's rules, engine and file formats on the command line.

mod convert;
mod game_file;
mod output;
mod puzzles;
mod review;
mod show;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Reversi on the command line: play, solve, review and convert games
#[derive(Parser)]
#[command(name = "turncoat-cli", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Show(show::Show),
    Convert(convert::Convert),
    Review(review::ReviewGames),
    Puzzles(puzzles::Puzzles),
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Show(show) => show.run(),
        Command::Convert(convert) => convert.run(),
        Command::Review(review) => review.run(),
        Command::Puzzles(puzzles) => puzzles.run(),
    }
}

fn main() -> ExitCode {
    match run(manual::parse::<Cli>().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::tell(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
