//! Who can take a seat in a match.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::Context;
use clap::ValueEnum;
use engine::{Engine, Level, Options, Stop, Strength};
use fastrand::Rng;
use rules::{Game, Side, Square};

use super::peer::Peer;
use crate::thinking::Thinking;

pub(super) trait Player {
    fn new_game(&mut self) {}

    /// Asked only of the side whose turn it is. An error forfeits the game.
    fn choose(&mut self, game: &Game, side: Side) -> anyhow::Result<Square>;
}

/// A player as the command line names it.
#[derive(Clone)]
pub(super) enum Contestant {
    Level(Level),
    Strength(Strength),
    Random,
    /// A program and its arguments.
    Gtp(Vec<String>),
}

impl Contestant {
    pub(super) fn seat(&self, thinking: Thinking, timeout: Duration) -> anyhow::Result<Box<dyn Player>> {
        let dice = thinking.seed.map_or_else(Rng::new, Rng::with_seed);
        let seeds = thinking.seed.map(|_| dice.clone());
        let computer =
            |strength| Box::new(Computer { engine: Engine::new(), strength, options: thinking.options(), seeds });
        Ok(match self {
            &Self::Level(level) => computer(level.into()),
            &Self::Strength(strength) => computer(strength),
            Self::Random => Box::new(Random(dice)),
            Self::Gtp(command) => Box::new(Peer::start(command, timeout)?),
        })
    }
}

impl FromStr for Contestant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if let Some(command) = text.strip_prefix("gtp:") {
            let words = shlex::split(command).filter(|words| !words.is_empty());
            return words.map(Self::Gtp).ok_or_else(|| "gtp: needs a command, with its quotes closed".to_owned());
        }
        if let Some(points) = text.strip_prefix("strength:") {
            return Strength::from_str(points).map(Self::Strength).map_err(|fault| fault.to_string());
        }
        let known = Level::from_str(text, false).ok().map(Self::Level).or((text == "random").then_some(Self::Random));
        known.ok_or_else(|| {
            format!("a player is {}, strength:POINTS, random or gtp:COMMAND", Level::ALL.map(Level::name).join(", "))
        })
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Strength(strength) => write!(f, "strength:{strength}"),
            Self::Random => f.write_str("random"),
            Self::Gtp(command) => f.write_str(&command.join(" ")),
        }
    }
}

struct Computer {
    engine: Engine,
    strength: Strength,
    options: Options,
    /// In a seeded match each game has a seed of its own, or an opening that came again would be the same game.
    seeds: Option<Rng>,
}

impl Player for Computer {
    fn new_game(&mut self) {
        if let Some(seeds) = &mut self.seeds {
            self.options = self.options.clone().seed(seeds.u64(..));
        }
    }

    fn choose(&mut self, game: &Game, _: Side) -> anyhow::Result<Square> {
        self.engine.move_at(game.position(), self.strength, &self.options, &Stop::default()).context("it has no move")
    }
}

struct Random(Rng);

impl Player for Random {
    fn choose(&mut self, game: &Game, _: Side) -> anyhow::Result<Square> {
        self.0.choice(Vec::from_iter(game.position().legal_moves().iter())).context("it has no move")
    }
}
