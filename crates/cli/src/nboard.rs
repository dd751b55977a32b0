//! `nboard`: the engine's side of the NBoard protocol, version 2.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Instant;

use anyhow::{Context, bail, ensure};
use engine::{Effort, Engine, MoveValue, Stop};
use records::ReadOptions;
use rules::{Game, Position, Rules, Square};

use crate::lines::{TooLong, lines, quoted};

const USUAL_DEPTH: u8 = 12;

/// Up to this depth a search is over too soon to need interrupting, so every question gets an answer.
const QUICK_DEPTH: u8 = 4;

/// Ends a search that is too deep ever to finish, after about a minute.
const MOST_NODES: u64 = 1_000_000_000;

/// Speak the NBoard protocol on standard input and output
#[derive(clap::Args)]
pub(crate) struct Nboard {}

impl Nboard {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let game = Game::new(Rules::default());
        let mut session = Session { engine: Engine::new(), game, pass_written: false, depth: USUAL_DEPTH };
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

/// Reads ahead on a thread of its own, so that `ping` and `quit` stop whatever was asked before them.
fn listen() -> Receiver<(Result<String, TooLong>, Stop)> {
    let (sender, receiver) = mpsc::sync_channel(1024);
    thread::spawn(move || {
        let mut stop = Stop::default();
        lines(io::stdin().lock()).try_for_each(|line| {
            if line.as_ref().is_ok_and(|line| matches!(first_word(line).0, "ping" | "quit")) {
                std::mem::take(&mut stop).stop();
            }
            sender.send((line, stop.clone())).ok()
        })
    });
    receiver
}

struct Session {
    engine: Engine,
    game: Game,
    /// Whether the controller has sent the pass that the game made by itself after the last move.
    pass_written: bool,
    depth: u8,
}

impl Session {
    fn obey(&mut self, line: &str, stop: &Stop) -> anyhow::Result<()> {
        match first_word(line) {
            ("", _) => {}
            ("nboard", _) => say("set myname Turncoat")?,
            ("set", setting) => self.set(first_word(setting))?,
            ("move", text) => self.play(text.split('/').next().unwrap_or_default().trim())?,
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
                let last_move =
                    ggf.split(']').filter_map(|tag| tag.trim().strip_prefix(['B', 'W'])?.strip_prefix('[')).next_back();
                self.pass_written = last_move.is_some_and(is_pass);
            }
            (unknown, _) => bail!("unknown setting {}", quoted(unknown)),
        }
        Ok(())
    }

    fn must_pass(&self) -> bool {
        self.game.position().turn().is_none() || self.game.position().passed().is_some() && !self.pass_written
    }

    fn play(&mut self, text: &str) -> anyhow::Result<()> {
        if is_pass(text) {
            ensure!(self.must_pass(), "a side that has a move cannot pass");
        } else {
            let square: Square = text.parse()?;
            self.game.play(square).with_context(|| format!("{square} is illegal"))?;
        }
        self.pass_written = is_pass(text);
        Ok(())
    }

    fn go(&mut self, stop: &Stop) -> io::Result<()> {
        if self.must_pass() {
            return say("=== PA");
        }
        let (started, nodes, position) = (Instant::now(), self.engine.nodes(), *self.game.position());
        let best = self.deepest(&position, stop);
        let seconds = started.elapsed().as_secs_f64();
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

    /// Values each position of the game, last first, for the side whose turn it is. Passes count as moves.
    fn analyze(&mut self, stop: &Stop) -> io::Result<()> {
        let positions: Vec<Position> =
            [*self.game.start()].into_iter().chain(self.game.steps().map(|step| step.after)).collect();
        let mut made = positions.len() + positions.iter().filter(|position| position.passed().is_some()).count();
        for position in positions.iter().rev().take_while(|_| !stop.is_stopped()) {
            let result = position.margin(position.due()).unwrap_or_default().into();
            let value = self.deepest(position, stop).map_or(result, |best| best.value);
            for value in [value].into_iter().chain(position.passed().map(|_| 0.0 - value)) {
                made -= 1;
                say(format!("analysis {made} {value:.2}"))?;
            }
        }
        Ok(())
    }

    fn deepest(&mut self, position: &Position, stop: &Stop) -> Option<MoveValue> {
        self.stages(stop).map_while(|(effort, stop)| self.engine.best(position, effort, &stop)).last()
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
