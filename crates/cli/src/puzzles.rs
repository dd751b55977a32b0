//! `puzzles`: lists the built-in puzzles, or makes a new set.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::RangeInclusive;

use coach::Puzzle;
use engine::{Engine, Level, Options, Stop};
use rules::{Board, Game, Position, Rules, Side};
use serde_json::json;

use crate::{output, progress};

const EMPTIES: RangeInclusive<u16> = 2..=14;
/// Random moves make each game different; sensible ones after them make its ending look like a real one.
const RANDOM_MOVES: usize = 8;

/// List the built-in puzzles, or make new ones
#[derive(clap::Args)]
pub(crate) struct Puzzles {
    /// Print one JSON object a puzzle, in place of OBF
    #[arg(long)]
    json: bool,
    /// Make new puzzles: this many for each count of empty squares from 2 to 14
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    generate: Option<u16>,
    /// Another seed makes other puzzles
    #[arg(long, value_name = "N", default_value_t = 0, requires = "generate")]
    seed: u64,
}

impl Puzzles {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let generated = self.generate.map(|each| generate(each.into(), self.seed));
        let out = &mut io::stdout().lock();
        for puzzle in generated.as_deref().unwrap_or_else(|| coach::puzzles()) {
            let (board, solution, score) = (puzzle.obf(), puzzle.solution(), puzzle.score().unwrap_or_default());
            if self.json {
                let line = json!({ "board": board, "solution": solution, "score": score, "empties": puzzle.empties() });
                output::json_line(out, &line)?;
            } else {
                writeln!(out, "{board}; {}:{score:+};", solution.to_string().to_uppercase())?;
            }
        }
        Ok(())
    }
}

/// Takes at most one puzzle from each game, so that none gives away another.
fn generate(each: usize, seed: u64) -> Vec<Puzzle> {
    let (mut engine, mut seed) = (Engine::new(), seed.rotate_left(32));
    let mut found: BTreeMap<_, Vec<Puzzle>> = EMPTIES.map(|empties| (empties, Vec::new())).collect();
    let progress = progress::bar((each * found.len()) as u64);
    while found.values().any(|grade| grade.len() < each) {
        seed = seed.wrapping_add(1);
        let mut positions: Vec<_> = play(&mut engine, seed).steps().map(|step| step.before).collect();
        positions
            .retain(|position| found.get(&position.board().empties().len()).is_some_and(|grade| grade.len() < each));
        let mut puzzles =
            positions.iter().rev().filter_map(|position| Puzzle::prove(&for_black(position), &mut engine));
        if let Some(puzzle) = puzzles.find(needs_thought) {
            let grade = found.entry(puzzle.empties()).or_default();
            if !grade.contains(&puzzle) {
                grade.push(puzzle);
                progress.inc(1);
            }
        }
    }
    let mut puzzles: Vec<_> = found.into_values().flatten().collect();
    puzzles.sort_by_key(|puzzle| (puzzle.empties(), puzzle.position().legal_moves().len(), Reverse(puzzle.score())));
    puzzles
}

fn play(engine: &mut Engine, seed: u64) -> Game {
    let (mut game, options) = (Game::new(Rules::default()), Options::default().seed(seed));
    loop {
        let level = if game.moves().len() < RANDOM_MOVES { Level::Novice } else { Level::Casual };
        let square = engine.best_move(game.position(), level, &options, &Stop::default());
        if square.is_none_or(|square| game.play(square).is_err()) {
            return game;
        }
    }
}

/// The same problem with Black to move, so that the player keeps one side through all the puzzles.
fn for_black(position: &Position) -> Position {
    let mut board = Board::empty(position.board().size());
    for square in board.size().squares() {
        let is_movers = position.board().get(square).map(|side| Some(side) == position.turn());
        board.set(square, is_movers.map(|is_movers| if is_movers { Side::Black } else { Side::White }));
    }
    Position::set_up(position.rules(), board, Side::Black)
}

/// Not solved by tossing a coin, nor by grabbing the corner that flips the most.
fn needs_thought(puzzle: &Puzzle) -> bool {
    let (board, moves) = (puzzle.position().board(), puzzle.position().legal_moves());
    let greediest = moves.iter().max_by_key(|&square| board.flips(puzzle.side(), square).len());
    let is_obvious = greediest == Some(puzzle.solution()) && board.size().corners().contains(&puzzle.solution());
    !is_obvious && (moves.len() >= 3 || puzzle.empties() <= 4)
}
