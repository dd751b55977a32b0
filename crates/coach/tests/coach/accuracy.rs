//! Accuracy means the same on every board.

use engine::{Effort, Engine, Stop};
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
