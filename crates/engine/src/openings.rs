//! The names of the well-known openings, and balanced starts.

use std::collections::HashMap;
use std::sync::LazyLock;

use rules::{Game, Rules};

use crate::symmetry::Shape;
use crate::{Effort, Engine, Stop};

/// One opening a line: its transcript, and its name.
const NAMES: &str = include_str!("../data/opening-names.txt");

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

/// A standard game after eight moves that leave neither side ahead.
pub fn balanced_opening(seed: u64) -> Game {
    let (mut game, mut dice) = (Game::new(Rules::default()), fastrand::Rng::with_seed(seed));
    for _ in 0..8 {
        let values = Engine::new().analyse(game.position(), Effort::depth(2), &Stop::default()).unwrap_or_default();
        if let Some(choice) = dice.choice(&values[..values.len().min(3)]) {
            game.play(choice.square).ok();
        }
    }
    game
}
