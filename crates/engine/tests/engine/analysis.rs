use std::cell::RefCell;
use std::thread;
use std::time::Duration;

use rules::{Position, Rules, Side, Stock};
use turncoat_engine::{Effort, Engine, MoveValue, Stop};

use crate::{after, every_variant, random_position, sized};

/// The margin of perfect play, by trying everything.
fn minimax(position: &Position, side: Side) -> i16 {
    let margins = position.legal_moves().iter().map(|square| minimax(&position.after(square).unwrap(), side));
    let best = if position.turn() == Some(side) { margins.max() } else { margins.min() };
    best.or(position.margin(side)).unwrap()
}

fn end_of_line(position: &Position, value: &MoveValue) -> Position {
    value.line.iter().fold(*position, |position, &square| position.after(square).unwrap())
}

fn assert_solved(engine: &mut Engine, position: &Position) {
    let values = engine.analyse(position, Effort::EXACT, &Stop::default()).unwrap();
    assert_eq!(values.len(), usize::from(position.legal_moves().len()));
    assert!(values.is_sorted_by(|a, b| a.value >= b.value));
    for value in &values {
        let mover = position.turn().unwrap();
        let truth = minimax(&position.after(value.square).unwrap(), mover);
        assert_eq!((value.value, value.exact), (truth.into(), true), "{} in {position:?}", value.square);
        assert_eq!(end_of_line(position, value).margin(mover), Some(truth), "{value:?} in {position:?}");
    }
}

#[test]
fn exact_values_and_lines_are_those_of_trying_everything_on_every_variant() {
    let mut engine = Engine::new();
    for rules in every_variant() {
        (0..6).for_each(|seed| assert_solved(&mut engine, &random_position(rules, 2 + seed as u16, seed)));
    }
    (0..150).for_each(|seed| assert_solved(&mut engine, &random_position(Rules::default(), 5 + seed as u16 % 5, seed)));
}

#[test]
fn a_small_stock_is_counted_on_an_open_board() {
    let mut engine = Engine::new();
    for (side, stock) in [(4, 3), (8, 1), (8, 3), (16, 3)] {
        assert_solved(&mut engine, &Position::start(Rules { stock: Stock::new(stock), ..sized(side) }));
    }
}

#[test]
fn the_second_player_wins_on_four_by_four() {
    let solved = Engine::new().solve(&Position::start(sized(4)), 1, &Stop::default()).unwrap();
    assert_eq!(solved.value, -10.0);
}

#[test]
fn the_best_move_alone_one_move_alone_and_many_threads_all_agree_with_the_full_list() {
    let stop = &Stop::default();
    for (seed, rules) in (0..).zip([Rules::default(); 8].into_iter().chain(every_variant().step_by(3))) {
        let position = random_position(rules, if rules == Rules::default() { 18 } else { 13 }, seed);
        let all = Engine::new().analyse(&position, Effort::EXACT, stop).unwrap();
        let (Some(best), Some(worst)) = (all.first(), all.last()) else { continue };
        assert_eq!(Engine::new().solve(&position, 1, stop).unwrap().value, best.value);
        assert_eq!(Engine::new().solve(&position, 4, stop).unwrap().value, best.value);
        assert_eq!(Engine::new().value_of(&position, worst.square, Effort::EXACT, stop).unwrap().value, worst.value);
    }
}

#[test]
fn estimates_repeat_and_their_lines_are_legal() {
    for rules in every_variant().filter(|rules| rules.size.get() > 4) {
        let position = random_position(rules, rules.size.area() * 2 / 3, 5);
        let analyse = || Engine::new().analyse(&position, Effort::depth(30).nodes(30_000), &Stop::default()).unwrap();
        let values = analyse();
        assert_eq!(values, analyse());
        for value in values {
            assert!(!value.exact && value.line[0] == value.square);
            assert_ne!(end_of_line(&position, &value), position);
        }
    }
}

#[test]
fn a_finished_game_and_an_illegal_move_have_no_value() {
    let (over, mut engine, stop) = (after("e6f4e3f6g5d6e7f5c5"), Engine::new(), &Stop::default());
    assert_eq!(engine.analyse(over.position(), Effort::depth(3), stop), Some(Vec::new()));
    assert_eq!(engine.solve(over.position(), 1, stop), None);
    assert_eq!(engine.value_of(after("").position(), "p16".parse().unwrap(), Effort::depth(3), stop), None);
}

#[test]
fn a_search_that_would_never_end_can_be_stopped() {
    for (side, threads) in [(8, 1), (8, 3), (16, 2)] {
        let stop = Stop::default();
        thread::scope(|scope| {
            let search = scope.spawn(|| Engine::new().solve(&Position::start(sized(side)), threads, &stop));
            thread::sleep(std::time::Duration::from_millis(100));
            stop.stop();
            assert_eq!(search.join().unwrap(), None);
        });
    }
}

#[test]
fn a_solve_reports_each_pass_after_the_first() {
    let (position, reports) = (random_position(Rules::default(), 16, 1), RefCell::new(Vec::new()));
    let stop = Stop::default();
    let solved = Engine::new().solve_with_progress(&position, 1, &stop, |report| reports.borrow_mut().push(report));
    assert_eq!(solved, Engine::new().solve(&position, 1, &stop));
    let reports = reports.into_inner();
    assert!(reports.iter().map(|report| report.pass).eq(2..=reports[0].passes));
    assert!(reports.iter().all(|report| position.check(report.square).is_ok()));
}

#[test]
fn an_effort_that_is_out_of_time_gives_the_answer_so_far() {
    let (start, effort) = (Position::start(Rules::default()), Effort::EXACT.movetime(Duration::ZERO));
    let best = Engine::new().best(&start, effort, &Stop::default()).unwrap();
    assert!(!best.exact && start.check(best.square).is_ok());
}

#[test]
fn a_repeatable_value_is_the_same_from_every_method_after_any_search() {
    let (mut engine, stop, effort) = (Engine::new(), &Stop::default(), Effort::depth(5).repeatable());
    for (seed, rules) in (0..).zip(every_variant().filter(|rules| (6..=10).contains(&rules.size.get()))) {
        let position = random_position(rules, rules.size.area() * 2 / 3, seed);
        let all = Engine::new().analyse(&position, effort, stop).unwrap();
        assert!(all.is_sorted_by(|a, b| a.value >= b.value) && all.len() == usize::from(position.legal_moves().len()));
        engine.analyse(&position, Effort::depth(6), stop);
        assert_eq!(engine.analyse(&position, effort.threads(3), stop).unwrap(), all);
        assert_eq!(engine.best(&position, effort, stop).as_ref(), all.first());
        assert_eq!(engine.value_of(&position, all.last().unwrap().square, effort, stop).as_ref(), all.last());
    }
}

#[test]
fn a_repeatable_effort_has_no_value_for_a_finished_game_or_an_illegal_move_or_once_stopped() {
    let (mut engine, stop, effort) = (Engine::new(), &Stop::default(), Effort::depth(3).repeatable());
    let start = Position::start(Rules::default());
    assert_eq!(engine.analyse(after("e6f4e3f6g5d6e7f5c5").position(), effort, stop), Some(Vec::new()));
    assert_eq!(engine.best_and(&start, &["a1".parse().unwrap()], effort, stop), None);
    stop.stop();
    assert_eq!(engine.analyse(&start, Effort::EXACT.repeatable().threads(2), stop), None);
}

#[test]
fn once_a_move_wins_the_whole_board_the_others_need_no_search() {
    let game = after("e6f4e3f6g5d6e7f5");
    let best = Engine::new().best(game.position(), Effort::EXACT.nodes(1_000_000), &Stop::default()).unwrap();
    assert_eq!((best.value, best.exact), (64.0, true));
}
