//! `book` and `openings`: the two lists that the engine makes for itself.

use std::io::{self, Write};

use engine::Effort;
use engine::training::{balanced_lines, book_lines};

/// Print a new opening book
#[derive(clap::Args)]
pub(crate) struct Book {
    /// How many positions, the shortest lines first
    #[arg(long, value_name = "N", default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// How many moves ahead each position is searched
    #[arg(long, value_name = "N", default_value_t = 14, value_parser = clap::value_parser!(u8).range(1..=24))]
    depth: u8,
}

/// Print a new list of balanced openings of eight moves
#[derive(clap::Args)]
pub(crate) struct Openings {
    /// How many
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..=5000))]
    count: u16,
    /// How many moves ahead each is searched
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u8).range(1..=24))]
    depth: u8,
    /// Makes every chance repeat
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Book {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        print(book_lines(Effort::depth(self.depth)).take(self.count as usize))
    }
}

impl Openings {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        print(balanced_lines(Effort::depth(self.depth), self.seed).take(self.count.into()))
    }
}

fn print(mut lines: impl Iterator<Item = String>) -> anyhow::Result<()> {
    Ok(lines.try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}
