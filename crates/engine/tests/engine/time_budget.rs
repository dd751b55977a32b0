//! Playing on a clock.

use std::time::{Duration, Instant};

use fastrand::Rng;
use rules::Position;
use turncoat_engine::{Engine, Level, Options, Stop, time_budget};

use crate::{every_variant, random_move, sized};

const MINUTE: Duration = Duration::from_secs(60);

#[test]
fn a_player_that_spends_every_budget_has_time_left_even_if_it_makes_every_move() {
    for rules in every_variant() {
        for increment in [Duration::ZERO, Duration::from_secs(2), 10 * MINUTE] {
            let (mut position, mut left, mut dice) = (Position::start(rules), MINUTE, Rng::with_seed(1));
            while let Some(square) = random_move(&position, &mut dice) {
                left -= time_budget(&position, left, increment);
                assert!(left > Duration::from_millis(20), "{left:?} in {rules:?}");
                left += increment;
                position = position.after(square).unwrap();
            }
        }
    }
}

#[test]
fn a_larger_board_gets_less_for_each_move_and_an_increment_gives_more() {
    let budget = |size, increment| time_budget(&Position::start(sized(size)), MINUTE, Duration::from_secs(increment));
    assert_eq!([budget(8, 0), budget(16, 0), budget(8, 4)].map(|time| time.as_millis()), [1818, 465, 4818]);
}

#[test]
fn every_level_finds_a_legal_move_in_no_time() {
    for size in [8, 16] {
        let (mut engine, mut position) = (Engine::new(), Position::start(sized(size)));
        let options = Options::default().seed(1).book(false).within(Duration::ZERO);
        let began = Instant::now();
        for level in Level::ALL.into_iter().cycle().take(32) {
            if position.turn().is_none() {
                break;
            }
            position = position.after(engine.best_move(&position, level, &options, &Stop::default()).unwrap()).unwrap();
        }
        assert!(engine.nodes() < 1_000_000, "{} nodes in {:?}", engine.nodes(), began.elapsed());
    }
}
