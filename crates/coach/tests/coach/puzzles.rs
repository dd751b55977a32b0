use std::collections::HashSet;

use engine::{Engine, Stop};
use rules::{Outcome, Position, Rules, Side, Square};
use storage::Date;
use turncoat_coach::{Aim, Attempt, AttemptState, Grade, Puzzle, daily_puzzle, puzzles};

use crate::games::{minimax, random_ending, random_game, reviewed, sized, square};

/// Plays a move, and lets the computer do all that follows from it.
fn try_move(attempt: &mut Attempt, square: Square, engine: &mut Engine) {
    attempt.play(square).unwrap();
    while matches!(attempt.state(), AttemptState::Defending | AttemptState::Refuting) {
        attempt.advance(engine, &Stop::default());
    }
}

fn play_perfectly(attempt: &mut Attempt, engine: &mut Engine) {
    while attempt.state() == AttemptState::YourMove {
        let best = engine.solve(attempt.position(), 1, &Stop::default()).unwrap();
        try_move(attempt, best.square, engine);
    }
}

fn with_empties(most: u16) -> impl Iterator<Item = &'static Puzzle> {
    puzzles().iter().filter(move |puzzle| puzzle.empties() <= most)
}

#[test]
fn there_are_300_different_puzzles_graded_from_2_to_14_empty_squares() {
    assert_eq!(puzzles().iter().map(Puzzle::obf).collect::<HashSet<_>>().len(), puzzles().len());
    assert!(puzzles().len() >= 300);
    let mut grades: Vec<_> = puzzles().iter().map(Puzzle::empties).collect();
    grades.dedup();
    assert_eq!(grades, Vec::from_iter(2..=14));
}

#[test]
fn the_solver_proves_every_puzzle() {
    let mut engine = Engine::new();
    for puzzle in puzzles() {
        assert_eq!(Puzzle::prove(puzzle.position(), &mut engine).as_ref(), Some(puzzle));
    }
}

#[test]
fn trying_everything_finds_the_same_single_win_in_the_short_ones() {
    for puzzle in with_empties(8) {
        let position = puzzle.position();
        let values = position.legal_moves().iter().map(|at| (at, minimax(&position.after(at).unwrap(), puzzle.side())));
        let wins: Vec<_> = values.filter(|&(_, value)| value > 0).collect();
        assert_eq!(wins, [(puzzle.solution(), puzzle.score().unwrap())]);
    }
}

#[test]
fn perfect_defence_concedes_the_proved_score_and_no_more() {
    let mut engine = Engine::new();
    for puzzle in puzzles().iter().step_by(5) {
        let mut attempt = Attempt::new(puzzle);
        play_perfectly(&mut attempt, &mut engine);
        assert_eq!(attempt.state(), AttemptState::Solved);
        assert_eq!(attempt.position().margin(puzzle.side()), puzzle.score());
    }
}

#[test]
fn every_wrong_try_is_played_out_to_no_win_and_can_be_taken_back() {
    let mut engine = Engine::new();
    for puzzle in with_empties(7) {
        let mut attempt = Attempt::new(puzzle);
        for wrong in puzzle.position().legal_moves().iter().filter(|&square| square != puzzle.solution()) {
            try_move(&mut attempt, wrong, &mut engine);
            assert_eq!(attempt.state(), AttemptState::Failed);
            assert_ne!(attempt.position().outcome().unwrap(), Outcome::Win(puzzle.side()));
            attempt.take_back();
            assert_eq!(attempt.position(), puzzle.position());
        }
        play_perfectly(&mut attempt, &mut engine);
        assert_eq!(attempt.state(), AttemptState::Solved);
    }
}

#[test]
fn a_later_slip_is_taken_back_alone() {
    let mut engine = Engine::new();
    let slip = with_empties(6).find_map(|puzzle| {
        let mut attempt = Attempt::new(puzzle);
        try_move(&mut attempt, puzzle.solution(), &mut engine);
        let position = *attempt.position();
        let wrong =
            position.legal_moves().iter().find(|&at| minimax(&position.after(at).unwrap(), puzzle.side()) < 0)?;
        Some((attempt, position, wrong))
    });
    let (mut attempt, halfway, wrong) = slip.unwrap();
    try_move(&mut attempt, wrong, &mut engine);
    attempt.take_back();
    assert_eq!((attempt.position(), attempt.text_key()), (&halfway, "puzzle-go-on"));
}

#[test]
fn an_attempt_ignores_what_comes_out_of_turn_and_a_stopped_search() {
    let puzzle = puzzles().last().unwrap();
    let (mut attempt, stop) = (Attempt::new(puzzle), Stop::default());
    assert_eq!(attempt.play(square("d4")), None);
    attempt.play(puzzle.solution()).unwrap();
    let waiting = attempt.clone();
    stop.stop();
    assert_eq!(attempt.play(attempt.position().legal_moves().iter().next().unwrap()), None);
    assert_eq!(attempt.advance(&mut Engine::new(), &stop), None);
    attempt.take_back();
    assert_eq!(attempt, waiting);
}

#[test]
fn the_daily_puzzle_does_not_repeat_for_200_days() {
    let days = std::iter::successors(Some(Date::constant(2026, 12, 1)), |day| day.tomorrow().ok());
    assert_eq!(days.take(200).map(|day| daily_puzzle(day).obf()).collect::<HashSet<_>>().len(), 200);
    assert!([Date::MIN, Date::MAX].iter().all(|&day| puzzles().contains(daily_puzzle(day))));
}

#[test]
fn a_thrown_away_win_comes_back_to_be_won() {
    let reviews = (0..8).map(|seed| reviewed(&random_ending(Rules::default(), seed, 8)));
    let blunders = reviews.flat_map(|review| Side::BOTH.map(|side| review.blunders(side))).flatten();
    let wins: Vec<_> = blunders.filter(|puzzle| puzzle.aim() == Aim::Win).collect();
    assert!(!wins.is_empty());
    for puzzle in wins {
        let mut attempt = Attempt::new(&puzzle);
        play_perfectly(&mut attempt, &mut Engine::new());
        assert_eq!(attempt.state(), AttemptState::Solved);
    }
}

#[test]
fn an_earlier_blunder_comes_back_as_one_good_move_to_find() {
    let openings = (0..50).map(|seed| *random_game(Position::start(sized(8)), seed, 36).position());
    let mut reviews = openings.map(|position| reviewed(&random_game(position, 0, 34)));
    let review = reviews.find(|review| review.verdicts().any(|verdict| verdict.grade == Grade::Blunder)).unwrap();
    let blunder = review.verdicts().find(|verdict| verdict.grade == Grade::Blunder).unwrap();
    let puzzle = &review.blunders(blunder.side)[0];
    assert_eq!((puzzle.position(), puzzle.aim()), (&blunder.position, Aim::GoodMove));

    let (mut attempt, mut engine) = (Attempt::new(puzzle), Engine::new());
    try_move(&mut attempt, blunder.played, &mut engine);
    assert!(attempt.state() == AttemptState::Failed && attempt.game().moves().len() > 1);
    attempt.take_back();
    try_move(&mut attempt, blunder.best, &mut engine);
    assert_eq!(attempt.state(), AttemptState::Solved);
}
