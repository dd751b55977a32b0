//! Reads the flags and runs the game.

use std::process::ExitCode;

fn main() -> ExitCode {
    match turncoat::run(manual::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("turncoat: {error:#}");
            ExitCode::FAILURE
        }
    }
}
