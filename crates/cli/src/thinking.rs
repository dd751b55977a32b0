//! The flags that say how the computer thinks.

use std::time::Duration;

use engine::Options;

#[derive(Clone, Copy, clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Thinking")]
pub(crate) struct Thinking {
    /// The longest that a move may take, in place of the level's own limit
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// The most threads to search with [default: one for each core; in a match, 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    threads: Option<u16>,
    /// Makes every chance repeat; without --movetime, every move
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Never play from the opening book
    #[arg(long)]
    no_book: bool,
}

impl Thinking {
    pub(crate) fn with_threads_by_default(self, threads: u16) -> Self {
        Self { threads: self.threads.or(Some(threads)), ..self }
    }

    pub(crate) fn movetime(self) -> Option<Duration> {
        self.movetime.map(|millis| Duration::from_millis(millis.into()))
    }

    pub(crate) fn options(self) -> Options {
        let options = Options::default().book(!self.no_book);
        let options = self.movetime().into_iter().fold(options, Options::movetime);
        let options = self.threads.map(usize::from).into_iter().fold(options, Options::threads);
        self.seed.into_iter().fold(options, Options::seed)
    }
}
