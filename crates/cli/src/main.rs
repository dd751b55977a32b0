//! `turncoat-cli`: Turncoat's rules, engine and file formats on the command line.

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
enum Command {}

fn run(command: Command) -> anyhow::Result<()> {
    match command {}
}

fn main() -> ExitCode {
    #[expect(unreachable_code)]
    match run(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("turncoat-cli: {error:#}");
            ExitCode::FAILURE
        }
    }
}
