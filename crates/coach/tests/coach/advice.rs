//! Hints, and the efforts of an analysis.

use engine::{Effort, Engine, Stop};
use rules::{Goal, Position, Rules, Stock};
use turncoat_coach::{Advice, Grade, analysis_efforts, review_effort};

use crate::games::{judged, random_game, sized};

fn position(rules: Rules, seed: u64, empties: u16) -> Position {
    *random_game(Position::start(rules), seed, empties).position()
}

#[test]
fn a_hint_is_graded_best_and_says_what_the_review_would_say_of_the_other_move() {
    let (mut engine, mut explained) = (Engine::new(), 0);
    let variants = [(sized(8), 12), (sized(8), 36), (sized(12), 60), (Rules { goal: Goal::Fewest, ..sized(8) }, 12)];
    for (seed, (rules, empties)) in (0..12).zip(variants.into_iter().cycle()) {
        let position = position(rules, seed, empties);
        let advice = Advice::find(&position, &mut engine, &Stop::default()).unwrap();
        assert_eq!(judged(&position, advice.square).grade, Grade::Best);
        if let Some(explanation) = advice.explanation {
            assert_eq!(explanation.better_line()[0], advice.square);
            assert_eq!(judged(&position, explanation.line()[0]).explanation, Some(explanation));
            explained += 1;
        }
    }
    assert!(explained >= 8, "{explained}");
}

#[test]
fn there_is_no_hint_once_the_game_is_over_or_the_search_stopped() {
    let (mut engine, stop) = (Engine::new(), Stop::default());
    assert_eq!(Advice::find(&position(sized(6), 1, 0), &mut engine, &stop), None);
    stop.stop();
    assert_eq!(Advice::find(&Position::start(sized(8)), &mut engine, &stop), None);
}

#[test]
fn each_effort_looks_further_and_only_the_last_is_exact() {
    let short_stock = Rules { stock: Stock::new(14), ..sized(6) };
    let cases = [(sized(4), 12), (sized(8), 9), (sized(8), 14), (sized(14), 18), (short_stock, 16)];
    for (rules, empties) in cases {
        let position = position(rules, 3, empties);
        let best = |effort| Engine::new().best(&position, effort, &Stop::default()).unwrap();
        let found: Vec<_> = analysis_efforts(&position).into_iter().map(best).collect();
        assert!(found.is_sorted_by(|a, b| a.depth < b.depth), "{found:?}");
        assert_eq!(found.iter().position(|best| best.exact), Some(found.len() - 1), "{found:?}");
    }
}

#[test]
fn the_second_effort_is_the_reviews() {
    for rules in [sized(8), sized(16)] {
        let efforts = analysis_efforts(&Position::start(rules));
        assert_eq!((efforts[1], efforts.last()), (review_effort(rules), Some(&Effort::EXACT)));
    }
}
