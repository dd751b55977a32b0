//! `match`: games between two players, each opening with both colours, under a referee.

mod peer;
mod player;
mod tally;

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::Context;
use engine::fair_opening;
use player::{Contestant, Player};
use rules::{Game, RuleFlags, Side};
use serde::Serialize;
use tally::Tally;

use crate::thinking::Thinking;
use crate::{output, progress};

/// Play a match, and report A's result with its 95% interval
///
/// A peer that dies, stalls or plays an illegal move loses that game, and is started again for the next.
#[derive(clap::Args)]
pub(crate) struct Match {
    /// A level, strength:POINTS (200 to 3100), random, or gtp:COMMAND
    a: Contestant,
    /// The same, for the opponent
    b: Contestant,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// How long a peer may take to answer [default: 10, and ten times --movetime]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u32).range(1..))]
    timeout: Option<u32>,
    /// Print a JSON object for each game, and one for the match
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    rules: RuleFlags,
}

/// One game, from A's side.
#[derive(Serialize)]
struct Report {
    game: u32,
    side: Side,
    /// Of a forfeit, the whole board.
    margin: i16,
    forfeit: Option<String>,
    /// The thinking time of A and of B.
    seconds: [f64; 2],
    transcript: String,
}

impl Match {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let usual = Duration::from_secs(10) + 10 * self.thinking.movetime().unwrap_or_default();
        let timeout = self.timeout.map_or(usual, |seconds| Duration::from_secs(seconds.into()));
        let thinking = self.thinking.with_threads_by_default(1);
        let mut players = [self.a.seat(thinking, timeout)?, self.b.seat(thinking, timeout)?];
        let first_opening = self.thinking.seed.map_or_else(fastrand::Rng::new, fastrand::Rng::with_seed).u32(..);
        let (mut tally, bar) = (Tally::default(), progress::bar(self.games.into()));
        for number in 0..self.games {
            let opening = fair_opening(self.rules.rules(), u64::from(first_opening) + u64::from(number / 2));
            let report = referee(&mut players, opening, number);
            tally.add(&report);
            bar.suspend(|| self.print_game(&report, &tally))?;
            bar.set_message(tally.to_string());
            bar.inc(1);
        }
        bar.finish_and_clear();
        Ok(self.print_result(&tally)?)
    }

    /// Where there is no terminal for a bar, progress is a line at each tenth of the match.
    fn print_game(&self, report: &Report, tally: &Tally) -> io::Result<()> {
        if let Some(why) = &report.forfeit {
            output::tell(format_args!("game {}: {why}", report.game));
        }
        if !io::stderr().is_terminal() && report.game.is_multiple_of(self.games.div_ceil(10)) {
            output::tell(format_args!("{} of {} games: {tally}", report.game, self.games));
        }
        if self.json { output::json_line(&mut io::stdout(), report) } else { Ok(()) }
    }

    fn print_result(&self, tally: &Tally) -> io::Result<()> {
        if self.json {
            return output::json_line(&mut io::stdout(), &tally.summary());
        }
        let summary = tally.summary();
        let ([low, high], [a, b]) = (summary.interval.map(|end| 100.0 * end), summary.seconds);
        let mut out = io::stdout().lock();
        writeln!(out, "{} against {}: {tally}", self.a, self.b)?;
        writeln!(out, "Score {:.1}% (95% interval {low:.1}% to {high:.1}%)", 100.0 * summary.score)?;
        writeln!(out, "Mean margin {:+.1} discs; thinking time {a:.1} s against {b:.1} s", summary.margin)
    }
}

/// Plays game `number`, counted from 0, on from its opening. A has black in the even ones.
fn referee(players: &mut [Box<dyn Player>; 2], mut game: Game, number: u32) -> Report {
    let side = Side::BOTH[number as usize % 2];
    let (mut seconds, mut forfeit) = ([0.0; 2], None);
    players.iter_mut().for_each(|player| player.new_game());
    while let Some(turn) = game.position().turn().filter(|_| forfeit.is_none()) {
        let (seat, started) = (usize::from(turn != side), Instant::now());
        let chosen = players[seat].choose(&game, turn);
        seconds[seat] += started.elapsed().as_secs_f64();
        let played =
            chosen.and_then(|square| game.play(square).with_context(|| format!("its move {square} is illegal")));
        forfeit = played.err().map(|why| format!("{} forfeits: {why:#}", ["A", "B"][seat]));
    }
    let board = game.rules().size.area().cast_signed();
    let margin =
        game.position().margin(side).unwrap_or(if game.position().turn() == Some(side) { -board } else { board });
    Report { game: number + 1, side, margin, forfeit, seconds, transcript: game.transcript() }
}
