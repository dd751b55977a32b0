//! `turncoat-cli`: Turncoat's rules, engine and file formats on the command line.

mod bench;
mod best;
mod book;
mod convert;
mod diagram;
mod explore;
mod game_file;
mod gtp;
mod lines;
mod matches;
mod nboard;
mod online_game;
mod output;
mod perft;
mod play;
mod progress;
mod puzzles;
mod review;
mod serve;
mod show;
mod skill;
mod solve;
mod thinking;
mod train;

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
    Explore(explore::Explore),
    Puzzles(puzzles::Puzzles),
    Play(play::Play),
    Serve(serve::Serve),
    Online(online_game::Online),
    Best(best::Best),
    Solve(solve::Solve),
    Match(matches::Match),
    Gtp(gtp::Gtp),
    Nboard(nboard::Nboard),
    Perft(perft::Perft),
    Bench(bench::Bench),
    Train(train::Train),
    Book(book::Book),
    Openings(book::Openings),
}

fn run(command: Command) -> anyhow::Result<()> {
    match command {
        Command::Show(show) => show.run(),
        Command::Convert(convert) => convert.run(),
        Command::Review(review) => review.run(),
        Command::Explore(explore) => explore.run(),
        Command::Puzzles(puzzles) => puzzles.run(),
        Command::Play(play) => play.run(),
        Command::Serve(serve) => serve.run(),
        Command::Online(online) => online.run(),
        Command::Best(best) => best.run(),
        Command::Solve(solve) => solve.run(),
        Command::Match(games) => games.run(),
        Command::Gtp(gtp) => gtp.run(),
        Command::Nboard(nboard) => nboard.run(),
        Command::Perft(perft) => perft.run(),
        Command::Bench(bench) => bench.run(),
        Command::Train(train) => train.run(),
        Command::Book(book) => book.run(),
        Command::Openings(openings) => openings.run(),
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
