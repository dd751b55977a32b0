//! `nboard`: the engine's side of the NBoard protocol, version 2.

mod clock;

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use engine::{Effort, Engine, MoveValue, Stop};
use records::ReadOptions;
use rules::{Game, Position, Rules, Side, Square};

use crate::lines::{TooLong, lines, quoted};
use clock::Clocks;

const USUAL_DEPTH: u8 = 12;

/// Up to this depth a search is over too soon to need interrupting, so every question gets an answer.
const QUICK_DEPTH: u8 = 4;

/// Ends a search that is too deep ever to finish, after about a minute.
const MOST_NODES: u64 = 1_000_000_000;

/// How long thinking goes on after the end of input: enough for a piped question at the usual depth.
const LAST_THOUGHTS: Duration = Duration::from_millis(500);

/// Speak the NBoard protocol on standard input and output
#[derive(clap::Args)]
pub(crate) struct Nboard {}

impl Nboard {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let mut session = Session {
            engine: Engine::new(),
            game: Game::new(Rules::default()),
            pass_written: false,
            depth: USUAL_DEPTH,
            clocks: Clocks::default(),
            thought: Duration::ZERO,
        };
        for (line, stop) in listen() {
            if matches!(line.as_deref(), Ok("quit")) {
                break;
            }
            if let Err(why) = line.map_err(Into::into).and_then(|line| session.obey(&line, &stop)) {
                say(format!("status Error: {why:#}"))?;
            }
        }
        Ok(())
    }
}

/// Reads ahead on a thread of its own, so that `ping`, `quit` and the end of input stop whatever was asked before them.
fn listen() -> Receiver<(Result<String, TooLong>, Stop)> {
    let (sender, receiver) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        let mut stop = Stop::default();
        lines(io::stdin().lock()).try_for_each(|line| {
            if line.as_ref().is_ok_and(|line| matches!(first_word(line).0, "ping" | "quit")) {
                std::mem::take(&mut stop).stop();
            }
            sender.send((line, stop.clone())).ok()
        });
        drop(sender);
        thread::sleep(LAST_THOUGHTS);
        stop.stop();
    });
    receiver
}

struct Session {
    engine: Engine,
    game: Game,
    /// Whether the controller has sent the pass that the game made by itself after the last move.
    pass_written: bool,
    depth: u8,
    clocks: Clocks,
    /// How long `go` took, if it was asked in this position.
    thought: Duration,
}

impl Session {
    fn obey(&mut self, line: &str, stop: &Stop) -> anyhow::Result<()> {
        match first_word(line) {
            ("", _) => {}
            ("nboard", _) => say("set myname Turncoat")?,
            ("set", setting) => self.set(first_word(setting))?,
            ("move", text) => self.play(text)?,
            ("ping", number) => say(format!("pong {number}"))?,
            ("learn", _) => say("learned")?,
            ("go", _) => self.go(stop)?,
            ("hint", count) => self.hint(count.parse().context("hint needs a number of moves")?, stop)?,
            ("analyze", _) => self.analyze(stop)?,
            (unknown, _) => bail!("unknown command {}", quoted(unknown)),
        }
        Ok(())
    }

    fn set(&mut self, setting: (&str, &str)) -> anyhow::Result<()> {
        match setting {
            ("depth", depth) => {
                self.depth = depth.parse().ok().filter(|&depth| depth > 0).context("a depth is 1 to 255")?
            }
            ("contempt", _) => {}
            ("game", ggf) => {
                let reading = records::read(ggf.as_bytes(), &ReadOptions::default())?;
                self.game = reading.records.into_iter().next().context("there is no game")?.game;
                let last_move = properties(ggf).filter(|(name, _)| matches!(*name, "B" | "W")).last();
                self.pass_written = last_move.is_some_and(|(_, written)| is_pass(written));
                self.thought = Duration::ZERO;
                // A game whose clocks cannot be read is played without, not with those of the game before.
                self.clocks = Clocks::default();
                self.clocks = Clocks::after(properties(ggf))?;
            }
            (unknown, _) => bail!("unknown setting {}", quoted(unknown)),
        }
        Ok(())
    }

    fn must_pass(&self) -> bool {
        self.game.position().turn().is_none() || self.game.position().passed().is_some() && !self.pass_written
    }

    /// `SQUARE/VALUE/SECONDS`, of which only the square is needed.
    fn play(&mut self, written: &str) -> anyhow::Result<()> {
        let (text, position) = (written.split('/').next().unwrap_or_default().trim(), *self.game.position());
        let mover = if is_pass(text) {
            ensure!(self.must_pass(), "a side that has a move cannot pass");
            position.due()
        } else {
            let square: Square = text.parse()?;
            self.game.play(square).with_context(|| format!("{square} is illegal"))?;
            position.turn().unwrap_or(position.due())
        };
        self.pass_written = is_pass(text);
        self.clocks.charge(mover, written, std::mem::take(&mut self.thought))
    }

    fn go(&mut self, stop: &Stop) -> io::Result<()> {
        if self.must_pass() {
            return say("=== PA");
        }
        let (started, nodes, position) = (Instant::now(), self.engine.nodes(), *self.game.position());
        let deadline = self.clocks.share(&position).and_then(|share| started.checked_add(share));
        let best = self.deepest(&position, stop, deadline);
        self.thought = started.elapsed();
        let seconds = self.thought.as_secs_f64();
        say(format!("nodestats {} {seconds:.3}", self.engine.nodes() - nodes))?;
        best.map_or(Ok(()), |best| say(format!("=== {}/{:.2}/{seconds:.3}", name(best.square), best.value)))
    }

    /// Reports at each depth, so that the controller can show the values as they firm up.
    fn hint(&mut self, count: usize, stop: &Stop) -> io::Result<()> {
        let (position, passing) = (*self.game.position(), self.must_pass());
        let count = if passing { count.min(1) } else { count };
        say("status Thinking")?;
        for (effort, stop) in self.stages(stop) {
            let values = match count {
                0 | 1 => Vec::from_iter(self.engine.best(&position, effort, &stop)),
                _ => self.engine.analyse(&position, effort, &stop).unwrap_or_default(),
            };
            values.iter().take(count).try_for_each(|value| say(search_line(&position, value, passing)))?;
            if values.iter().all(|value| value.exact) {
                break;
            }
        }
        say("status")
    }

    /// Values each position of the game, last first, for Black. Passes count as moves. Once stopped, it only glances.
    fn analyze(&mut self, stop: &Stop) -> io::Result<()> {
        let positions: Vec<Position> =
            [*self.game.start()].into_iter().chain(self.game.steps().map(|step| step.after)).collect();
        let mut made = positions.len() + positions.iter().filter(|position| position.passed().is_some()).count();
        for position in positions.iter().rev() {
            let value = match self.deepest(position, stop, None) {
                Some(best) if position.turn() == Some(Side::Black) => best.value,
                Some(best) => 0.0 - best.value,
                None => position.margin(Side::Black).unwrap_or_default().into(),
            };
            for _ in 0..=usize::from(position.passed().is_some()) {
                made -= 1;
                say(format!("analysis {made} {value:.2}"))?;
            }
        }
        Ok(())
    }

    /// The first stage is always finished, so that there is a move.
    fn deepest(&mut self, position: &Position, stop: &Stop, deadline: Option<Instant>) -> Option<MoveValue> {
        let mut stages = self.stages(stop);
        let (first, unstoppable) = stages.next()?;
        let mut best = self.engine.best(position, first, &unstoppable)?;
        for (effort, stop) in stages {
            let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
            if stop.is_stopped() || left == Some(Duration::ZERO) {
                break;
            }
            // A stage that runs out of time may not even reach the depth of the one before.
            let found = self.engine.best(position, left.map_or(effort, |left| effort.movetime(left)), &stop);
            if let Some(found) = found.filter(|found| found.exact || !best.exact && found.depth >= best.depth) {
                best = found;
            }
        }
        Some(best)
    }

    /// Ever deeper searches, of which the first cannot be stopped.
    fn stages(&self, stop: &Stop) -> impl Iterator<Item = (Effort, Stop)> + use<> {
        let (last, stop) = (self.depth, stop.clone());
        let depths = (QUICK_DEPTH..last.min(24)).step_by(4).chain([last]);
        depths.map(move |depth| {
            let effort = Effort::depth(depth).exact_from(u16::from(depth) + 8).nodes(MOST_NODES);
            (effort, if depth <= QUICK_DEPTH { Stop::default() } else { stop.clone() })
        })
    }
}

/// `search PV EVAL 0 DEPTH`, with the passes written into the line.
fn search_line(position: &Position, value: &MoveValue, passing: bool) -> String {
    let mut game = Game::from_position(*position);
    let mut line = if passing { "PA".to_owned() } else { String::new() };
    for &square in &value.line {
        line += &name(square);
        if game.play(square).is_ok() && game.position().passed().is_some() {
            line += "PA";
        }
    }
    let depth = if value.exact { "100%".to_owned() } else { value.depth.to_string() };
    format!("search {line} {:.2} 0 {depth}", if passing { 0.0 - value.value } else { value.value })
}

/// Each `NAME[value]` of a GGF game.
fn properties(ggf: &str) -> impl Iterator<Item = (&str, &str)> {
    let named = ggf.split(']').filter_map(|property| property.split_once('['));
    named.map(|(name, value)| (name.trim_matches(|c: char| !c.is_ascii_alphabetic()), value))
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

fn is_pass(text: &str) -> bool {
    text.split('/').next().is_some_and(|word| word.eq_ignore_ascii_case("pa") || word.eq_ignore_ascii_case("pass"))
}

fn name(square: Square) -> String {
    square.to_string().to_uppercase()
}

fn say(line: impl AsRef<str>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{}", line.as_ref()).and_then(|()| out.flush())
}
