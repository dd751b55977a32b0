//! The names of the well-known openings, and balanced starts.

use rules::{Game, Rules};

use crate::{Effort, Engine, Stop};

/// The last well-known opening that a standard game has passed through, under any symmetry.
pub fn opening_name(game: &Game) -> Option<&'static str> {
    let [first, second, ..] = *game.moves() else { return None };
    let aligned = first.column() == second.column() || first.row() == second.row();
    let name = match (first.distance(second), aligned) {
        (1, true) if second.column() == second.row() => "Diagonal",
        (1, _) => "Parallel",
        _ => "Perpendicular",
    };
    (game.rules() == Rules::default() && game.has_usual_start()).then_some(name)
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
