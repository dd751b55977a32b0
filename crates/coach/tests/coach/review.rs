use engine::{Engine, Stop};
use records::read_board;
use rules::{Game, Goal, Position, Rules, Side, SquareSet, Stock};
use turncoat_coach::{Cause, Grade, Retry, Review, Reviewer, Verdict};

use crate::games::{minimax, random_ending, random_game, reviewed, sized, square};

/// One square loses the last move in the gap of two; the other wins.
const TWO_GAPS: &str = "OOOOOOOX OXXOXOOX OXOXOXOX OXOOXOOX OXOOXXOX XXXXOOOX XXXXXOOX XO-O--OO";

fn from_board(board: &str, moves: &str) -> Game {
    let mut game = Game::from_position(Position::set_up(Rules::default(), read_board(board).unwrap(), Side::Black));
    game.play_transcript(moves).unwrap();
    game
}

fn played_out(verdict: &Verdict, line: &[rules::Square]) -> Game {
    let mut game = Game::from_position(verdict.position);
    for &square in line {
        game.play(square).unwrap();
    }
    game
}

#[test]
fn exact_verdicts_agree_with_trying_everything_under_every_variant() {
    let fewest = Rules { goal: Goal::Fewest, ..sized(8) };
    let short_stock = Rules { stock: Stock::new(14), ..sized(6) };
    for (seed, rules) in (0..).zip([sized(4), sized(8), sized(10), sized(16), fewest, short_stock]) {
        let game = random_ending(rules, seed, 8);
        let review = reviewed(&game);
        assert!(review.is_complete() && !game.moves().is_empty());
        for (verdict, step) in review.verdicts().zip(game.steps()) {
            let value = |position: &Position| f32::from(minimax(position, step.played.side));
            assert!(verdict.exact);
            assert_eq!((verdict.before, verdict.after), (value(&step.before), value(&step.after)));
            assert_eq!(value(&step.before.after(verdict.best).unwrap()), verdict.before);
            assert_eq!(verdict.grade == Grade::Best, verdict.loss() == 0.0);
        }
    }
}

#[test]
fn the_last_20_empty_squares_are_exact() {
    let start = *random_game(Position::start(sized(8)), 2, 20).position();
    let review = reviewed(&random_game(start, 2, 19));
    assert!(review.verdict(1).unwrap().exact);
}

#[test]
fn a_small_stock_does_not_send_the_solver_across_an_open_board() {
    let start = Position::start(Rules { stock: Stock::new(8), ..sized(16) });
    let review = reviewed(&random_game(start, 1, 0));
    assert_eq!([1, 16].map(|ply| review.verdict(ply).unwrap().exact), [false, true]);
}

#[test]
fn the_graph_fills_in_from_the_end_and_a_stop_keeps_what_is_there() {
    let (game, stop) = (from_board(TWO_GAPS, "c8e8f8"), Stop::default());
    let (mut review, mut reviewer) = (Review::new(&game), Reviewer::new(&game, 1, stop.clone()));
    review.add(reviewer.next().unwrap());
    stop.stop();
    assert_eq!(reviewer.next(), None);
    assert!(!review.is_complete());
    assert_eq!(review.graph(Side::White), [None, None, None, Some(-2.0)]);
    assert_eq!(reviewed(&game).graph(Side::Black), [Some(2.0); 4]);
}

#[test]
fn a_game_without_moves_has_an_empty_review() {
    let review = reviewed(&Game::new(Rules::default()));
    assert!(review.is_complete() && review.turning_points().is_empty());
    assert_eq!((review.accuracy(Side::Black), review.verdict(0)), (None, None));
}

#[test]
fn accuracy_counts_only_moves_that_were_chosen() {
    assert_eq!(reviewed(&from_board(TWO_GAPS, "c8e8f8")).accuracy(Side::Black), Some(100.0));
    assert_eq!(reviewed(&from_board(TWO_GAPS, "e8")).accuracy(Side::Black).map(f32::round), Some(18.0));
}

#[test]
fn the_turning_points_put_a_changed_result_first() {
    let changes_result = |verdict: &&Verdict| verdict.before > 0.0 && verdict.after < 0.0;
    let mut checked = 0;
    for review in (0..10).map(|seed| reviewed(&random_ending(Rules::default(), seed, 10))) {
        let (points, changes) = (review.turning_points(), review.verdicts().filter(changes_result).count());
        assert!(points.len() <= 3 && points.is_sorted_by_key(|verdict| verdict.ply));
        assert_eq!(points.into_iter().filter(changes_result).count(), changes.min(3));
        checked += changes;
    }
    assert!(checked > 0);
}

#[test]
fn a_second_try_is_compared_with_the_first() {
    let judge = |played: &str, tried: &str| {
        let review = reviewed(&from_board(TWO_GAPS, played));
        review.verdict(1).unwrap().retry(square(tried), &mut Engine::new(), &Stop::default())
    };
    let expected = [Some(Retry::Best), Some(Retry::SameMove), Some(Retry::NoBetter), None];
    assert_eq!(["c8", "e8", "f8", "a1"].map(|tried| judge("e8", tried)), expected);
}

#[test]
fn a_second_try_that_loses_less_is_better() {
    let mut engine = Engine::new();
    let better = (0..10).find_map(|seed| {
        let verdict = reviewed(&random_ending(Rules::default(), seed, 8)).verdict(1)?.clone();
        let mut moves = verdict.position.legal_moves().iter();
        let tried = moves.find(|&at| verdict.retry(at, &mut engine, &Stop::default()) == Some(Retry::Better))?;
        Some((verdict, tried))
    });
    let (verdict, tried) = better.unwrap();
    let value = f32::from(minimax(&verdict.position.after(tried).unwrap(), verdict.side));
    assert!(verdict.after < value && value < verdict.before);
}

#[test]
fn playing_beside_a_corner_gives_it_up() {
    let board = "OOXXOXX- XXOXXXXO XOXOXXOO XOXXOOXO XOXOOOXO XOOXXOOO XXXXOO-O XXXOO---";
    let reason = reviewed(&from_board(board, "g7")).verdict(1).unwrap().reason.clone().unwrap();
    assert_eq!((reason.cause, reason.squares), (Cause::GaveUpCorner, SquareSet::from_iter([square("h8")])));
}

#[test]
fn opening_an_even_gap_loses_its_last_move() {
    let reason = reviewed(&from_board(TWO_GAPS, "e8")).verdict(1).unwrap().reason.clone().unwrap();
    assert_eq!((reason.cause, reason.squares), (Cause::LostLastMove, ["e8", "f8"].map(square).into_iter().collect()));
}

#[test]
fn every_reason_can_be_seen_on_the_board_and_not_in_the_best_line() {
    let games = (0..40).map(|seed| random_ending(sized(8), seed, if seed % 2 == 0 { 12 } else { 28 }));
    let mut seen = Vec::new();
    for verdict in games.flat_map(|game| reviewed(&game).verdicts().cloned().collect::<Vec<_>>()) {
        let Some(reason) = &verdict.reason else { continue };
        assert!(verdict.grade >= Grade::Inaccuracy && verdict.played_line.starts_with(&reason.line));
        let shown = played_out(&verdict, &reason.line).steps().last().unwrap();
        let best = played_out(&verdict, &verdict.best_line);
        assert_eq!(shown.played.side, !verdict.side);
        match reason.cause {
            Cause::GaveUpCorner => {
                assert!(sized(8).size.corners().contains(&shown.played.square));
                let mut same_span = best.steps().take(reason.line.len()).map(|step| step.played);
                assert!(!same_span.any(|played| (played.side, played.square) == (!verdict.side, shown.played.square)));
            }
            Cause::OpenedEdge => {
                assert!(reason.squares.contains(shown.played.square));
                assert!(!best.steps().next().unwrap().after.board().moves(!verdict.side).contains(shown.played.square));
            }
            Cause::TooFewMoves => {
                assert_eq!(reason.squares, shown.after.board().moves(verdict.side));
                assert!(best.steps().nth(1).unwrap().after.legal_moves().len() > reason.squares.len());
            }
            _ => {
                let last = best.steps().filter(|step| reason.squares.contains(step.played.square)).last().unwrap();
                assert!(reason.squares.contains(shown.played.square) && last.played.side == verdict.side);
            }
        }
        seen.push(reason.cause);
        if seen.len() >= 20 && Cause::ALL.iter().all(|cause| seen.contains(cause)) {
            return;
        }
    }
    panic!("some reason is never given: {seen:?}");
}

#[test]
fn where_the_fewest_discs_win_a_corner_is_no_reason() {
    let rules = Rules { goal: Goal::Fewest, ..sized(8) };
    for review in (0..6).map(|seed| reviewed(&random_ending(rules, seed, 10))) {
        assert!(review.verdicts().filter_map(|verdict| verdict.reason.as_ref()).all(|r| r.cause == Cause::TooFewMoves));
    }
}
