use rules::{Position, Rules, Side};
use turncoat_engine::{Engine, Level, Options, Stop, Strength};

use crate::{random_position, seeded_move};

fn seeded_move_at(position: &Position, strength: Strength, seed: u64) -> Option<rules::Square> {
    Engine::new().move_at(position, strength, &Options::default().seed(seed), &Stop::default())
}

#[test]
fn between_two_levels_each_move_is_one_of_theirs() {
    let mut moves_of_each = [0; 2];
    for seed in 0..60 {
        let position = random_position(Rules::default(), 36, seed);
        let theirs = [Level::Blocker, Level::Casual].map(|level| seeded_move(&position, level, seed));
        let square = seeded_move_at(&position, Strength::nearest(700), seed);
        moves_of_each[theirs.iter().position(|&theirs| theirs == square).unwrap()] +=
            usize::from(theirs[0] != theirs[1]);
    }
    assert!(moves_of_each.iter().all(|&moves| moves > 10), "{moves_of_each:?}");
}

#[test]
fn halfway_it_beats_the_level_below_and_loses_to_the_one_above() {
    let score_against = |level: Level| {
        let wins = (0..40).filter(|&seed| {
            let (mut position, side) = (Position::start(Rules::default()), Side::BOTH[seed as usize % 2]);
            while let Some(turn) = position.turn() {
                let strength = if turn == side { Strength::nearest(1225) } else { level.into() };
                position.play(seeded_move_at(&position, strength, seed + 100 * turn as u64).unwrap()).unwrap();
            }
            position.margin(side).unwrap() > 0
        });
        wins.count()
    };
    let [below, above] = [Level::Casual, Level::Club].map(score_against);
    assert!(below >= 25 && above <= 15, "{below} and {above} of 40");
}

#[test]
fn a_strength_knows_its_level_and_its_bounds() {
    for level in Level::ALL {
        assert_eq!(Strength::from(level).level(), level);
    }
    assert_eq!(Strength::nearest(1499).level(), Level::Casual);
    assert_eq!([0, u16::MAX].map(Strength::nearest), [Strength::LEAST, Strength::MOST]);
    for text in ["199", "3101", "-1", "club", ""] {
        let fault = text.parse::<Strength>().unwrap_err();
        assert_eq!(fault.to_string(), "a strength is a whole number from 200 to 3100");
    }
}
