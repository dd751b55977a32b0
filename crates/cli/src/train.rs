//! `train`: rounds of self-play and fitting, kept in a folder so that they can be resumed.

use std::fs;
use std::io::{self, Write};
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::thread;

use anyhow::{Context, ensure};
use engine::training::{BadFile, Care, Games, Net, Trainer, Weights};
use rules::{BoardSize, Goal};

use crate::output::save;
use crate::progress;

/// The games in one file: the most that an interruption loses.
const BATCH: u32 = 500;

/// The games with a stock in each round of their own fit, which has few weights.
const SHORT_GAMES: u32 = 600;

/// Train an evaluation by self-play
///
/// Each round plays games with the last round's weights and fits new ones. The last round's go to DIR/weights.bin, with a
/// correction for games whose stocks run out early.
/// Whatever DIR holds already is kept, so the same command resumes, and one with more rounds goes on.
#[derive(clap::Args)]
pub(crate) struct Train {
    /// The folder for the games and the weights
    dir: PathBuf,
    /// The board's side: even, from 4 to 16
    #[arg(long, value_name = "N", default_value = "8")]
    size: BoardSize,
    /// Fewest discs wins
    #[arg(long)]
    anti: bool,
    /// Train the net of the standard game instead, into DIR/net.bin. These weights play the first round
    #[arg(long, value_name = "WEIGHTS", conflicts_with_all = ["size", "anti"])]
    net: Option<PathBuf>,
    /// How many times a net's fit goes over the games
    #[arg(long, value_name = "N", default_value_t = 3, requires = "net", value_parser = clap::value_parser!(u8).range(1..))]
    passes: u8,
    /// The round to stop after
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..1000))]
    rounds: u32,
    /// Games in each round
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(10..))]
    games: u32,
    /// How many moves ahead self-play looks
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=12))]
    depth: u8,
    /// The empty squares from which self-play is perfect
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(4..=20))]
    exact: u16,
    /// How many of the latest rounds each fit learns from
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..))]
    memory: u32,
    /// Makes every chance repeat
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Train {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match &self.net {
            Some(weights) => self.train_net(&self.read_weights(weights)?),
            None => self.train_patterns(),
        }
    }

    fn train_patterns(&self) -> anyhow::Result<()> {
        let mut weights = Weights::blank(self.size, self.goal());
        for round in 1..=self.rounds {
            let path = self.round_dir(round).join("weights.bin");
            if !path.exists() {
                let trainer = Trainer::new(weights);
                let games = self.play(round, &trainer)?;
                let fit = self.fit(round, |seed| trainer.fit(&games, self.care(), seed))?;
                save(&path, &fit.weights.to_bytes())?;
                report(round, fit.positions, fit.error)?;
            }
            weights = self.read_weights(&path)?;
        }
        let weights = Trainer::new(weights).fit_early_end(self.games.min(SHORT_GAMES), self.seed);
        save(&self.dir.join("weights.bin"), &weights.to_bytes())
    }

    fn train_net(&self, weights: &Weights) -> anyhow::Result<()> {
        let (mut trainer, mut bytes) = (Trainer::new(weights.clone()), Vec::new());
        for round in 1..=self.rounds {
            let path = self.round_dir(round).join("net.bin");
            if !path.exists() {
                let games = self.play(round, &trainer)?;
                let fit = self.fit(round, |seed| trainer.fit_net(&games, self.passes.into(), self.care(), seed))?;
                save(&path, &fit.net.to_bytes())?;
                report(round, fit.positions, fit.error)?;
            }
            bytes = load(&path)?;
            trainer = trainer.with_net(&Net::from_bytes(&bytes).with_context(|| cannot_read(&path))?);
        }
        save(&self.dir.join("net.bin"), &bytes)
    }

    /// Plays the batches that this round lacks, on every core, and gives the games that it learns from.
    fn play(&self, round: u32, trainer: &Trainer) -> anyhow::Result<Vec<Games>> {
        let dir = self.round_dir(round);
        fs::create_dir_all(&dir).with_context(|| format!("cannot create {}", dir.display()))?;
        let bar = progress::bar(self.games.into());
        bar.set_message(format!("games of round {round}"));
        let play_batch = |batch: u32| {
            let (path, games) = (self.batch_path(round, batch), BATCH.min(self.games - batch * BATCH));
            if !path.exists() {
                save(&path, &trainer.play(games, self.care(), self.seed_for(round, batch)).to_bytes())?;
            }
            bar.inc(games.into());
            anyhow::Ok(())
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let play_share = |core| (0..self.games.div_ceil(BATCH)).skip(core).step_by(cores).try_for_each(play_batch);
        thread::scope(|scope| {
            let players: Vec<_> = (0..cores).map(|core| scope.spawn(move || play_share(core))).collect();
            players.into_iter().try_for_each(|player| player.join().unwrap_or_else(|why| resume_unwind(why)))
        })?;
        bar.finish_and_clear();
        self.recent_games(round)
    }

    fn fit<T>(&self, round: u32, from_seed: impl FnOnce(u64) -> Result<T, BadFile>) -> anyhow::Result<T> {
        let fit = progress::with_status(&format!("round {round}"), |tell| {
            tell("fitting".to_owned());
            from_seed(self.seed_for(round, u32::MAX))
        });
        fit.with_context(|| format!("cannot learn from a file in {}", self.dir.display()))
    }

    fn recent_games(&self, latest: u32) -> anyhow::Result<Vec<Games>> {
        let rounds = latest.saturating_sub(self.memory) + 1..=latest;
        let batches = |round| (0..).map(move |batch| self.batch_path(round, batch)).take_while(|path| path.exists());
        let read = |path: PathBuf| Games::from_bytes(&load(&path)?).with_context(|| cannot_read(&path));
        rounds.flat_map(batches).map(read).collect()
    }

    fn read_weights(&self, path: &Path) -> anyhow::Result<Weights> {
        let weights = Weights::from_bytes(&load(path)?).with_context(|| cannot_read(path))?;
        ensure!(weights.are_for(self.size, self.goal()), "{} is for another size or goal", path.display());
        Ok(weights)
    }

    fn goal(&self) -> Goal {
        if self.anti { Goal::Fewest } else { Goal::Most }
    }

    fn care(&self) -> Care {
        Care { depth: self.depth, exact_from: self.exact }
    }

    /// Each batch has a seed of its own, so it does not matter where a run was interrupted.
    fn seed_for(&self, round: u32, batch: u32) -> u64 {
        fastrand::Rng::with_seed(self.seed).u64(..)
            ^ fastrand::Rng::with_seed(u64::from(round) << 32 | u64::from(batch)).u64(..)
    }

    fn round_dir(&self, round: u32) -> PathBuf {
        self.dir.join(format!("round-{round:03}"))
    }

    fn batch_path(&self, round: u32, batch: u32) -> PathBuf {
        self.round_dir(round).join(format!("games-{batch:04}.bin"))
    }
}

fn report(round: u32, positions: usize, error: f32) -> io::Result<()> {
    writeln!(io::stdout(), "round {round}: {positions} positions, error {error:.3} discs")
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", path.display())
}

fn load(path: &Path) -> anyhow::Result<Vec<u8>> {
    fs::read(path).with_context(|| cannot_read(path))
}
