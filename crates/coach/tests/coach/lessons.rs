//! Every lesson plays through, and what its words claim is true.

use rules::{IllegalMove, Outcome, Position, Side, Square, SquareSet};
use turncoat_coach::{LessonRun, LessonState, WrongTry, lessons};

use crate::games::{minimax, square};

const YOU: Side = LessonRun::PLAYER;

pub(crate) fn finish_step(run: &mut LessonRun) {
    while let Some(square) = run.accepted().iter().next() {
        assert_eq!(run.play(square).unwrap().side, YOU);
    }
    while run.state() == LessonState::Replying {
        assert_eq!(run.reply().unwrap().side, !YOU);
    }
}

/// A lesson at the start of a step, counted from 0.
fn at(id: &str, step: usize) -> LessonRun {
    let mut run = LessonRun::new(lessons().iter().find(|lesson| lesson.id() == id).unwrap());
    for _ in 0..step {
        finish_step(&mut run);
        run.next_step();
    }
    run
}

fn after(id: &str, step: usize) -> Position {
    let mut run = at(id, step);
    finish_step(&mut run);
    *run.position()
}

/// The step accepts exactly the legal moves of which this is true, and there is another to get wrong.
#[track_caller]
fn assert_accepts(id: &str, step: usize, is_right: impl Fn(&Position, Square, &Position) -> bool) {
    let run = at(id, step);
    let (before, legal) = (run.position(), run.position().legal_moves());
    let right: SquareSet = legal.iter().filter(|&at| is_right(before, at, &before.after(at).unwrap())).collect();
    assert_eq!(run.accepted(), right);
    assert_ne!(right, legal);
}

fn flips(position: &Position, square: Square) -> SquareSet {
    position.check(square).unwrap().flips
}

fn corners(position: &Position) -> SquareSet {
    position.board().size().corners().into_iter().collect()
}

fn can_be_flipped(position: &Position, square: Square) -> bool {
    position.legal_moves().iter().any(|answer| flips(position, answer).contains(square))
}

#[test]
fn every_lesson_plays_through_whichever_right_move_is_chosen() {
    assert_eq!(lessons().len(), 10);
    for lesson in lessons() {
        for step in 0..lesson.step_count() {
            let start = at(lesson.id(), step);
            assert!(start.step() == step && !start.accepted().is_empty());
            for square in start.accepted().iter() {
                let mut run = start.clone();
                run.play(square).unwrap();
                while run.state() != LessonState::Finished {
                    finish_step(&mut run);
                    assert_ne!(run.state(), LessonState::YourMove, "{} is stuck", run.text_key());
                    run.next_step();
                }
            }
        }
    }
}

#[test]
fn a_wrong_try_brings_help_and_leaves_the_board_alone() {
    let mut run = at("flipping", 0);
    assert_eq!(run.reply(), None);
    assert_eq!(run.play(square("a1")), Err(WrongTry::Illegal(IllegalMove::NoFlips)));
    assert_eq!(run.help_key().unwrap(), "lesson-illegal-move");
    assert_eq!(run.play(square("d3")), Err(WrongTry::NotThatMove));
    assert_eq!(run.help_key().unwrap(), "lesson-flipping-first-wrong");
    run.next_step();
    assert_eq!((run.step(), run.game().moves()), (0, &[][..]));

    run.play(square("f5")).unwrap();
    assert_eq!((run.help_key(), run.pointers()), (None, SquareSet::EMPTY));
    assert_eq!(run.play(square("f6")), Err(WrongTry::NotYourTurn));
}

#[test]
fn one_disc_changes_sides_three_times_and_then_a_row_of_four() {
    let mut run = at("flipping", 1);
    finish_step(&mut run);
    assert!(run.game().steps().all(|step| step.played.flips == SquareSet::from_iter([square("e5")])));
    assert_accepts("flipping", 2, |before, at, _| flips(before, at).len() == 4);
}

#[test]
fn the_lines_are_as_many_as_promised() {
    assert_accepts("lines", 1, |before, at, _| before.board().anchors(YOU, at).count() == 3);
    assert_accepts("lines", 2, |before, at, _| before.board().anchors(YOU, at).count() == 4);
}

#[test]
fn each_side_has_to_pass() {
    assert_accepts("passing", 0, |_, _, after| after.passed() == Some(!YOU));
    let mut run = at("passing", 2);
    finish_step(&mut run);
    assert_eq!(run.game().steps().map(|step| step.after.passed()).collect::<Vec<_>>(), [None, Some(YOU), None]);
}

#[test]
fn games_are_won_by_the_last_move_and_by_a_wipeout() {
    assert!(at("winning", 0).position().board().count(YOU) < 20);
    assert_eq!(Side::BOTH.map(|side| after("winning", 0).score()[side]), [34, 30]);
    assert_accepts("winning", 1, |_, _, after| after.board().count(!YOU) == 0);
}

#[test]
fn a_corner_is_taken_and_grows() {
    assert_accepts("corners", 0, |before, at, _| corners(before).contains(at));
    assert_accepts("corners", 1, |_, _, after| after.board().discs(YOU).rows()[0] == 0b1_1111);
}

#[test]
fn the_squares_beside_a_corner_give_it_away() {
    assert_eq!(after("beside-corners", 0).board().get(square("a1")), Some(!YOU));
    assert_accepts("beside-corners", 1, |_, _, after| (after.legal_moves() & corners(after)).is_empty());
    let run = at("beside-corners", 1);
    assert_eq!(run.position().legal_moves() - run.accepted(), run.pointers());
    assert_accepts("beside-corners", 2, |before, at, _| corners(before).contains(at));
}

#[test]
fn one_disc_beats_59_in_any_order() {
    fn scores(position: &Position) -> Vec<u16> {
        assert_ne!(position.turn(), Some(!YOU));
        let later = position.legal_moves().iter().flat_map(|square| scores(&position.after(square).unwrap()));
        later.chain(position.outcome().map(|_| position.score()[YOU])).collect()
    }
    let start = *at("few-discs", 0).position();
    assert_eq!(Side::BOTH.map(|side| start.board().count(side)), [1, 59]);
    assert!(scores(&start).iter().all(|&score| score == 40));
    assert_eq!(after("few-discs", 0).outcome(), Some(Outcome::Win(YOU)));
}

#[test]
fn the_small_move_leaves_fewer_answers_than_the_biggest() {
    assert_accepts("few-discs", 1, |before, at, _| flips(before, at).len() == 1);
    let start = *at("few-discs", 1).position();
    let grab = start.legal_moves().iter().max_by_key(|&square| flips(&start, square).len()).unwrap();
    assert_eq!([after("few-discs", 1), start.after(grab).unwrap()].map(|p| p.legal_moves().len()), [5, 11]);
}

#[test]
fn taking_moves_away_wins_a_corner() {
    assert_accepts("mobility", 0, |_, _, after| after.legal_moves().len() < 7);
    let marked = at("mobility", 0).pointers();
    assert_accepts("mobility", 0, |before, at, _| (marked - flips(before, at)).is_empty());
    assert_eq!(after("mobility", 0).legal_moves().len(), 3);
    assert_accepts("mobility", 1, |_, _, after| after.legal_moves().len() == 1);
    assert_accepts("mobility", 2, |before, at, _| corners(before).contains(at));
}

#[test]
fn the_right_edge_moves_cannot_be_flipped_back() {
    for step in 0..2 {
        assert_accepts("edges", step, |_, at, after| at.row() == 0 && !can_be_flipped(after, at));
    }
    assert!(can_be_flipped(&at("edges", 0).position().after(square("e1")).unwrap(), square("e1")));
}

#[test]
fn only_the_odd_gap_wins_and_the_defence_is_perfect() {
    for step in [0, 2] {
        assert_accepts("parity", step, |_, _, after| minimax(after, YOU) > 0);
    }
    for (first, last) in [(0, 1), (2, 4)] {
        assert_eq!(after("parity", last).margin(YOU), Some(minimax(at("parity", first).position(), YOU)));
    }
}
