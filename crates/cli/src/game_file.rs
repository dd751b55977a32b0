//! The games that a command was given: a file of them, or `--moves`.

use std::fmt::Display;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use records::limits::MAX_BYTES;
use records::{Fault, ReadError, ReadOptions, Record};
use rules::{Game, Rules};

use crate::output;

/// The most faults, or warnings, that are listed.
pub(crate) const SCREENFUL: usize = 20;

pub(crate) struct GameFile {
    name: String,
    pub(crate) records: Vec<Record>,
    /// Each record's place in the file, from 1, counting the bad games too.
    pub(crate) numbers: Vec<usize>,
    faults: Vec<Fault>,
}

impl GameFile {
    /// Reads every game, or only game `chosen`. `-` is standard input. At least one record is returned.
    pub(crate) fn open(path: &Path, rules: Rules, chosen: Option<usize>) -> anyhow::Result<Self> {
        let options = ReadOptions::with_rules(rules);
        let (name, reading) = if path == "-" {
            let mut bytes = Vec::new();
            io::stdin().take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).context("cannot read standard input")?;
            ("standard input".to_owned(), records::read(&bytes, &options))
        } else {
            (path.display().to_string(), records::read_path(path, &options))
        };
        let (records, faults) = match reading {
            Ok(reading) => (reading.records, reading.faults),
            Err(ReadError::Faulty(faults)) => (Vec::new(), faults),
            Err(error) => bail!("cannot read {name}: {error}"),
        };
        let is_good = |number: &usize| faults.binary_search_by_key(number, |fault| fault.game).is_err();
        let numbers = (1..).filter(is_good).take(records.len()).collect();
        let mut file = Self { name, records, numbers, faults };
        if let Some(number) = chosen {
            file.keep_only(number)?;
        }
        if file.records.is_empty() {
            file.report_faults()?;
        }
        Ok(file)
    }

    fn keep_only(&mut self, number: usize) -> anyhow::Result<()> {
        let games = self.records.len() + self.faults.len();
        ensure!((1..=games).contains(&number), "{} has no game {number}: its games are 1 to {games}", self.name);
        self.records = Vec::from_iter(self.numbers.binary_search(&number).map(|at| self.records.swap_remove(at)));
        self.numbers.retain(|&good| good == number);
        self.faults.retain(|fault| fault.game == number);
        Ok(())
    }

    /// Lists the warnings and the bad games, and fails if a game is bad.
    pub(crate) fn report_faults(&self) -> anyhow::Result<()> {
        let games = self.records.iter().zip(&self.numbers);
        let warnings = games.flat_map(|(record, &number)| record.warnings().into_iter().map(move |w| (number, w)));
        self.list(warnings.map(|(number, warning)| format!("game {number}: warning: {warning}")), "warnings");
        match &self.faults[..] {
            [] => Ok(()),
            [only] => bail!("{}: {only}", self.name),
            faults => {
                self.list(faults.iter(), "bad games");
                bail!("{}: {} of {} games cannot be read", self.name, faults.len(), faults.len() + self.records.len())
            }
        }
    }

    fn list(&self, mut lines: impl Iterator<Item = impl Display>, what: &str) {
        lines.by_ref().take(SCREENFUL).for_each(|line| output::tell(format_args!("{}: {line}", self.name)));
        if let more @ 1.. = lines.count() {
            output::tell(format_args!("{}: more {what}, not listed: {more}", self.name));
        }
    }
}

/// The game that `--moves` gives.
pub(crate) fn game_after(moves: &str, rules: Rules) -> anyhow::Result<Game> {
    let game = records::read_transcript(moves, rules).map_err(|error| match error {
        ReadError::NoGame => {
            anyhow!("{:?} holds no move: write squares, such as f5d6c3", moves.chars().take(24).collect::<String>())
        }
        error => error.into(),
    });
    game.context("--moves")
}
