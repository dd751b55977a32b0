//! The coach never contradicts itself.

use engine::{Effort, Engine, Stop};
use rules::{Game, Goal, Position, Rules};
use turncoat_coach::{Grade, Verdict, review_effort};

use crate::games::{judged, random_ending, random_game, reviewed, sized, turned, turned_square};

/// A few moves of the middle game, where every value is an estimate.
fn middle_game(rules: Rules, seed: u64, moves: u16) -> Game {
    let empties = rules.size.area() * 3 / 4;
    random_game(*random_game(Position::start(rules), seed, empties).position(), seed, empties - moves)
}

fn variants() -> [Rules; 3] {
    [sized(8), sized(12), Rules { goal: Goal::Fewest, ..sized(8) }]
}

#[test]
fn only_errors_are_turning_points() {
    let reviews: Vec<_> = (0..20).map(|seed| reviewed(&random_ending(sized(8), seed, 7))).collect();
    let grades: Vec<_> = reviews.iter().flat_map(|review| review.turning_points()).map(|point| point.grade).collect();
    assert!(!grades.is_empty() && grades.iter().all(|&grade| grade >= Grade::Inaccuracy), "{grades:?}");
}

#[test]
fn a_best_move_costs_nothing_and_any_other_something() {
    let mut rounded_away = 0;
    for seed in 0..3 {
        for verdict in reviewed(&middle_game(sized(16), seed, 10)).verdicts() {
            assert_eq!(verdict.cost() == 0, verdict.grade == Grade::Best, "{verdict:?}");
            rounded_away += usize::from(verdict.grade == Grade::Best && verdict.loss() >= 0.5);
        }
    }
    assert!(rounded_away > 0);
}

#[test]
fn a_verdict_stays_when_the_game_is_cut_shorter() {
    for rules in variants() {
        let mut game = middle_game(rules, 1, 6);
        let whole = reviewed(&game);
        game.seek(3);
        assert!(reviewed(&game).verdicts().eq(whole.verdicts().take(3)), "{rules:?}");
    }
}

#[test]
fn a_verdict_stays_whatever_the_order_the_threads_and_the_searches_before() {
    let (mut engine, stop) = (Engine::new(), Stop::default());
    let ending = random_game(*random_game(Position::start(sized(8)), 3, 18).position(), 3, 14);
    for game in variants().map(|rules| middle_game(rules, 2, 4)).into_iter().chain([ending]) {
        let review = reviewed(&game);
        for (ply, step) in (1..).zip(game.steps()) {
            engine.analyse(&step.after, Effort::depth(14).nodes(200_000), &stop);
            let verdict = Verdict::reach(ply, &step.before, step.played.square, 3, &mut engine, &stop);
            assert_eq!(verdict.as_ref(), review.verdict(ply));
        }
    }
}

#[test]
fn a_turned_board_gets_the_same_verdicts() {
    for rules in variants() {
        for step in middle_game(rules, 4, 4).steps() {
            let verdict = judged(&step.before, step.played.square);
            let other = judged(&turned(&step.before), turned_square(step.played.square, rules.size));
            assert_eq!((other.before, other.after, other.grade), (verdict.before, verdict.after, verdict.grade));
            assert_eq!(other.best, turned_square(verdict.best, rules.size));
        }
    }
}

#[test]
fn the_four_first_moves_are_all_best() {
    for start in variants().map(Position::start) {
        let verdicts: Vec<_> = start.legal_moves().iter().map(|square| judged(&start, square)).collect();
        for verdict in &verdicts {
            assert_eq!(
                (verdict.best, verdict.before, verdict.after),
                (verdict.played, verdict.after, verdicts[0].after)
            );
        }
    }
}

#[test]
fn the_analysis_and_the_review_give_a_move_the_same_value() {
    for rules in variants() {
        let position = *middle_game(rules, 5, 0).position();
        let values = Engine::new().analyse(&position, review_effort(rules), &Stop::default()).unwrap();
        for value in values.iter().step_by(3) {
            let verdict = judged(&position, value.square);
            assert_eq!((verdict.before, verdict.after), (values[0].value, value.value));
        }
    }
}
