//! Reads the flags and runs the game.

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match turncoat::run(turncoat::Flags::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("turncoat: {error:#}");
            ExitCode::FAILURE
        }
    }
}
