//! Accuracy means the same on every board.

use engine::{Effort, Engine, Level, Options, Stop};
use rules::{Game, Position, Side};

use crate::games::{random_game, reviewed, sized};

/// The mean over a few moves from several middle games.
fn accuracy(side: u8, choose: impl Fn(&Position, u64) -> rules::Square) -> f32 {
    let rules = sized(side);
    let marks = (0..4).flat_map(|seed| {
        let mut game =
            Game::from_position(*random_game(Position::start(rules), seed, rules.size.area() * 2 / 3).position());
        for _ in 0..10 {
            game.play(choose(game.position(), seed)).unwrap();
        }
        let review = reviewed(&game);
        Side::BOTH.map(|side| review.accuracy(side).unwrap())
    });
    marks.sum::<f32>() / 8.0
}

#[test]
fn random_play_scores_low_on_a_small_board_and_a_large_and_careful_play_far_higher() {
    for side in [6, 8, 16] {
        let random = accuracy(side, |position, seed| {
            random_game(*position, seed, position.board().empties().len() - 1).moves()[0]
        });
        let careful = accuracy(side, |position, _| {
            Engine::new().best(position, Effort::depth(3), &Stop::default()).unwrap().square
        });
        assert!((20.0..48.0).contains(&random) && careful > random + 25.0, "{side}: {random} and {careful}");
    }
}

#[test]
fn random_play_is_not_flattered_while_it_has_few_discs_on_a_large_board() {
    let marks = [0, 1, 4].map(|seed| {
        let (mut game, mut dice) = (Game::new(sized(16)), fastrand::Rng::with_seed(seed));
        let random = Side::BOTH[seed as usize % 2];
        while game.moves().len() < 48 {
            let (position, options) = (game.position(), Options::default().seed(seed));
            let square = match position.turn() == Some(random) {
                true => dice.choice(Vec::from_iter(position.legal_moves().iter())),
                false => Engine::new().best_move(position, Level::Expert, &options, &Stop::default()),
            };
            game.play(square.unwrap()).unwrap();
        }
        reviewed(&game).accuracy(random).unwrap()
    });
    assert!(marks.iter().sum::<f32>() / 3.0 < 65.0, "{marks:?}");
}
