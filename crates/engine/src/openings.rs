//! The names of the well-known openings, and balanced starts.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use fastrand::Rng;
use rules::{Game, Rules};

use crate::engine::legal_moves;
use crate::symmetry::Shape;
use crate::{Effort, Engine, Stop};

/// One opening a line: its transcript, and its name.
const NAMES: &str = include_str!("../data/opening-names.txt");

/// One transcript a line, from [`balanced_lines`].
const BALANCED: &str = include_str!("../data/balanced-openings.txt");

/// In discs.
const MOST_IMBALANCE: f32 = 2.0;

/// No named opening has more moves.
const LONGEST_NAMED: usize = 12;

/// The last well-known opening that a standard game has passed through, under any symmetry.
pub fn opening_name(game: &Game) -> Option<&'static str> {
    static BY_SHAPE: LazyLock<HashMap<Shape, &str>> = LazyLock::new(|| NAMES.lines().filter_map(named).collect());
    if game.rules() != Rules::default() || !game.has_usual_start() {
        return None;
    }
    game.steps().take(LONGEST_NAMED).filter_map(|step| BY_SHAPE.get(&Shape::canonical(&step.after)).copied()).last()
}

fn named(line: &str) -> Option<(Shape, &str)> {
    let (transcript, name) = line.split_once(' ')?;
    Some((Shape::canonical(Game::from_transcript(Rules::default(), transcript).ok()?.position()), name))
}

/// A standard game after eight moves that leave neither side ahead. Seeds in a row give different openings.
pub fn balanced_opening(seed: u64) -> Game {
    let line = BALANCED.lines().nth((seed % BALANCED.lines().count() as u64) as usize).unwrap_or_default();
    Game::from_transcript(Rules::default(), line).expect("the built-in openings are legal")
}

/// A few moves under any rules that leave the sides about level: for the standard game, a [`balanced_opening`].
pub fn fair_opening(rules: Rules, seed: u64) -> Game {
    const TRIES: usize = 12;
    if rules == Rules::default() {
        return balanced_opening(seed);
    }
    let (mut engine, mut dice) = (Engine::new(), Rng::with_seed(seed));
    let games = (0..TRIES).map(|_| random_opening(rules, &mut dice));
    let weighed = games.map(|game| (imbalance(&mut engine, &game, Effort::depth(2)), game));
    weighed.min_by(|a, b| a.0.total_cmp(&b.0)).map_or_else(|| Game::new(rules), |(_, game)| game)
}

/// The transcripts for a new list of balanced openings, no two of which are images of one position.
pub fn balanced_lines(effort: Effort, seed: u64) -> impl Iterator<Item = String> {
    /// Well above the number of positions after eight moves.
    const TRIES: usize = 1_000_000;
    let (mut engine, mut dice, mut seen) = (Engine::new(), Rng::with_seed(seed), HashSet::new());
    let games = (0..TRIES).map(move |_| random_opening(Rules::default(), &mut dice));
    let balanced = games.filter(move |game| {
        seen.insert(Shape::canonical(game.position()))
            && imbalance(&mut engine, game, Effort::depth(4)) <= 2.0 * MOST_IMBALANCE
            && imbalance(&mut engine, game, effort) <= MOST_IMBALANCE
    });
    balanced.map(|game| game.transcript())
}

/// Eight moves, or a quarter of a game that is too short for that.
fn random_opening(rules: Rules, dice: &mut Rng) -> Game {
    let moves = rules.stock.map_or(u16::MAX, |stock| stock.get().saturating_mul(2)).min(rules.size.area() - 4);
    let mut game = Game::new(rules);
    for _ in 0..(moves / 4).min(8) {
        dice.choice(legal_moves(game.position())).and_then(|square| game.play(square).ok());
    }
    game
}

/// How many discs either side is ahead.
fn imbalance(engine: &mut Engine, game: &Game, effort: Effort) -> f32 {
    engine.best(game.position(), effort, &Stop::default()).map_or(f32::INFINITY, |best| best.value.abs())
}
