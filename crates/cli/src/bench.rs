//! `bench`: fixed searches, whose node count changes only when the search or its weights do.

use std::io::{self, Write};
use std::time::Instant;

use engine::{Effort, Engine, Level, Options, Stop};
use rules::{BoardSize, Goal, Position, Preset, Rules};

/// The positions searched for each line of the report.
const POSITIONS: u64 = 6;

/// Run fixed searches on one thread, and print their speed and, alone on the last line, their node count
#[derive(clap::Args)]
pub(crate) struct Bench {}

impl Bench {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let standard = Rules::default();
        let large = Rules { size: BoardSize::LARGEST, ..standard };
        let parts = [
            ("8×8 midgame", standard, 38, Effort::depth(12)),
            ("8×8 endgame", standard, 19, Effort::EXACT),
            ("8×8 with a stock", Preset::RedBlue.rules(), 16, Effort::EXACT),
            ("8×8 fewest wins", Rules { goal: Goal::Fewest, ..standard }, 38, Effort::depth(9)),
            ("16×16 midgame", large, 150, Effort::depth(6)),
            ("16×16 endgame", large, 14, Effort::EXACT),
        ];
        let mut total = 0;
        for (name, rules, empties, effort) in parts {
            let positions: Vec<_> = (0..POSITIONS).map(|seed| position(rules, empties, seed)).collect();
            let (mut engine, started) = (Engine::new(), Instant::now());
            positions.iter().for_each(|position| drop(engine.best(position, effort, &Stop::default())));
            let (nodes, seconds) = (engine.nodes(), started.elapsed().as_secs_f64());
            let speed = nodes as f64 / seconds / 1e6;
            writeln!(io::stdout(), "{name:<17} {nodes:>10} nodes {seconds:>6.2} s {speed:>6.1} million a second")?;
            total += nodes;
        }
        Ok(writeln!(io::stdout(), "{total}")?)
    }
}

/// Reached by a level that does not search, so that a change to the search leaves the positions as they are.
fn position(rules: Rules, empties: u16, seed: u64) -> Position {
    let (mut position, options) = (Position::start(rules), Options::default().seed(seed));
    while position.board().empties().len() > empties
        && let Some(square) = Engine::new().best_move(&position, Level::Blocker, &options, &Stop::default())
        && let Ok(next) = position.after(square)
    {
        position = next;
    }
    position
}
