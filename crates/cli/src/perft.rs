//! `perft`: counts the game tree.

use std::io::{self, Write};

use rules::{Position, RuleFlags};

/// Count the leaves of the game tree: a pass is a ply, and a finished game is a leaf
#[derive(clap::Args)]
pub(crate) struct Perft {
    /// How many plies to look ahead
    depth: u8,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Perft {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        Ok(writeln!(io::stdout(), "{}", engine::perft(&Position::start(self.rules.rules()), self.depth))?)
    }
}
