//! The names of the well-known openings, and balanced starts.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use fastrand::Rng;
use rules::{Board, Game, Position, Rules};

use crate::engine::legal_moves;
use crate::symmetry::{Shape, Symmetry};
use crate::{Effort, Engine, Stop};

/// One opening a line: its transcript, and its names with ` / ` between them.
const NAMES: &str = include_str!("../data/opening-names.txt");

/// One transcript a line, from [`balanced_lines`].
const BALANCED: &str = include_str!("../data/balanced-openings.txt");

/// In discs.
const MOST_IMBALANCE: f32 = 2.0;

/// A position of the standard game that players know by name, and the usual way to it.
#[derive(Debug, PartialEq, Eq)]
pub struct NamedOpening {
    names: &'static str,
    game: Game,
}

impl NamedOpening {
    /// No named opening has more moves.
    pub const MOST_MOVES: usize = 21;

    /// Every one, each before those that continue its moves.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<NamedOpening>> = LazyLock::new(|| NAMES.lines().filter_map(named).collect());
        &ALL
    }

    /// The opening that ends in this position, under any symmetry.
    pub fn at(position: &Position) -> Option<&'static Self> {
        // Every image is listed, since an archive asks about millions of positions.
        static BY_BOARD: LazyLock<HashMap<Board, &NamedOpening>> = LazyLock::new(|| {
            let images = |opening: &'static NamedOpening| {
                Symmetry::all().map(move |symmetry| (image(opening.game.position().board(), symmetry), opening))
            };
            NamedOpening::all().iter().flat_map(images).collect()
        });
        let opening = (position.rules() == Rules::default()).then(|| BY_BOARD.get(position.board()))??;
        (opening.game.position().turn() == position.turn()).then_some(opening)
    }

    /// Its most common name, which no other opening has.
    pub fn name(&self) -> &'static str {
        self.names().next().unwrap_or_default()
    }

    /// Every name that it goes by, the most common first.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.names.split(" / ")
    }

    /// Its moves, played from the usual start and beginning with f5.
    pub fn game(&self) -> &Game {
        &self.game
    }
}

fn image(board: &Board, symmetry: Symmetry) -> Board {
    let mut image = Board::empty(board.size());
    for square in board.size().squares() {
        image.set(symmetry.apply(square, board.size()), board.get(square));
    }
    image
}

fn named(line: &'static str) -> Option<NamedOpening> {
    let (transcript, names) = line.split_once(' ')?;
    Some(NamedOpening { names, game: Game::from_transcript(Rules::default(), transcript).ok()? })
}

/// The last well-known opening that a standard game has passed through, under any symmetry.
pub fn opening_name(game: &Game) -> Option<&'static str> {
    let passed = game.steps().take(NamedOpening::MOST_MOVES).filter_map(|step| NamedOpening::at(&step.after));
    passed.last().map(NamedOpening::name)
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
