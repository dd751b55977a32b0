//! Every explanation, checked on the board as a player would, by code that shares nothing with the coach's.

use std::collections::BTreeSet;

use engine::{Effort, Engine, Stop};
use rules::{Board, Direction, Game, Goal, Position, Rules, Side, Square, SquareSet, Stock};
use turncoat_coach::{Explanation, Grade};

use crate::games::{judged, random_ending, random_game, reviewed, sized, square};
use crate::words::messages;

fn after(position: &Position, line: &[Square]) -> Position {
    line.iter().fold(*position, |position, &square| position.after(square).unwrap())
}

fn touches_empty(square: Square, board: &Board) -> bool {
    board.empties().iter().any(|empty| empty.distance(square) == 1)
}

fn is_on_edge(square: Square, board: &Board) -> bool {
    [square.column(), square.row()].iter().any(|&line| line == 0 || line == board.size().get() - 1)
}

fn is_gap(squares: SquareSet, board: &Board) -> bool {
    (squares - board.empties()).is_empty()
        && (board.empties() - squares).iter().all(|other| squares.iter().all(|square| square.distance(other) > 1))
}

/// Neither diagonally beside an empty corner, nor opening one.
fn is_safe(square: Square, position: &Position, side: Side) -> bool {
    let (board, next) = (position.board(), position.after(square).unwrap());
    board.size().corners().into_iter().all(|corner| {
        let is_x = corner.distance(square) == 1 && !is_on_edge(square, board) && board.get(corner).is_none();
        !is_x && (board.moves(!side).contains(corner) || !next.board().moves(!side).contains(corner))
    })
}

fn assert_stable(discs: SquareSet, position: &Position, side: Side) {
    assert_eq!(discs - position.board().discs(side), SquareSet::EMPTY);
    for seed in 0..3 {
        assert!(random_game(*position, seed, 0).steps().all(|step| (step.played.flips & discs).is_empty()));
    }
}

fn assert_true(explanation: &Explanation, position: &Position) {
    let (mover, key) = (position.turn().unwrap(), explanation.to_string());
    let (line, squares) = (explanation.line(), explanation.squares());
    let (worse, better) = (after(position, line), after(position, explanation.better_line()));
    let (board, last) = (worse.board(), *line.last().unwrap());
    let holds = |position: &Position, side| (squares - position.board().discs(side)).is_empty();
    let corners = SquareSet::from_iter(board.size().corners());

    let pictures = [(worse, squares), (better, explanation.better_squares())];
    let counted = |is_more: bool, expected: &dyn Fn(&Position, SquareSet) -> SquareSet| {
        assert_eq!(line.len(), explanation.better_line().len());
        pictures.iter().for_each(|(position, marked)| assert_eq!(*marked, expected(position, *marked), "{key}"));
        let [count, instead] = pictures.map(|(_, marked)| marked.len());
        if is_more { count > instead } else { count < instead }
    };
    let moves = |side, keep: &dyn Fn(Square, &Position) -> bool, position: &Position| {
        assert_eq!(position.due(), side);
        position.legal_moves().iter().filter(|&at| position.turn() == Some(side) && keep(at, position)).collect()
    };
    let quiet = |side, position: &Position| {
        let is_quiet = |at, position: &Position| {
            let next = position.after(at).unwrap();
            is_safe(at, position, side)
                && !position.check(at).unwrap().flips.iter().any(|disc| touches_empty(disc, next.board()))
        };
        moves(side, &is_quiet, position)
    };
    let wall = |side, position: &Position| {
        position.board().discs(side).iter().filter(|&at| touches_empty(at, position.board())).collect()
    };
    let stable = |side, position: &Position, marked| {
        assert_stable(marked, position, side);
        marked
    };

    let is_true = match key.as_str() {
        "wall" => counted(true, &|position, _| wall(mover, position)),
        "their-wall" => counted(false, &|position, _| wall(!mover, position)),
        "fewer-moves" => counted(false, &|position, _| moves(mover, &|_, _| true, position)),
        "moves-given" => counted(true, &|position, _| moves(!mover, &|_, _| true, position)),
        "fewer-safe-moves" => {
            counted(false, &|position, _| moves(mover, &|at, position| is_safe(at, position, mover), position))
        }
        "quiet-move-spent" => counted(false, &|position, _| quiet(mover, position)),
        "quiet-move-given" => counted(true, &|position, _| quiet(!mover, position)),
        "fewer-stable" => counted(false, &|position, marked| stable(mover, position, marked)),
        "stable-given" => counted(true, &|position, marked| stable(!mover, position, marked)),
        "stuck-with-discs" => counted(true, &|position, marked| stable(mover, position, marked)),
        "wipe-out" => board.count(mover) == 0 && better.board().count(mover) > 0,
        "gave-up-corner" => {
            corners.contains(last) && squares.contains(last) && holds(&worse, !mover) && !holds(&better, !mover)
        }
        "missed-corner" => squares == squares & corners && holds(&better, mover) && !holds(&worse, mover),
        "lost-last-move" => {
            let own_last = *explanation.better_line().last().unwrap();
            is_gap(squares, position.board())
                && (squares.contains(last) && board.get(last) == Some(!mover))
                && (squares.contains(own_last) && better.board().get(own_last) == Some(mover))
        }
        "wedge" => {
            let beside = squares.iter().filter(|&at| at.distance(last) == 1 && is_on_edge(at, board));
            board.get(last) == Some(!mover)
                && is_on_edge(last, board)
                && beside.filter(|&at| board.get(at) == Some(mover)).count() == 2
        }
        "diagonal" => {
            let ray =
                |corner: Square, direction| corner.ray(direction).take(usize::from(board.size().get()) - 2).collect();
            (corners & board.empties())
                .iter()
                .any(|corner| Direction::ALL[4..].iter().any(|&way| squares == ray(corner, way)))
                && holds(&worse, !mover)
                && !holds(&better, !mover)
        }
        "unbalanced-edge" => {
            let touched =
                (corners & board.empties()).iter().filter(|corner| squares.iter().any(|at| corner.distance(at) == 1));
            squares.iter().all(|at| is_on_edge(at, board))
                && squares.len() + 3 == u16::from(board.size().get())
                && touched.count() == 1
                && holds(&worse, mover)
        }
        "x-square" => {
            squares.iter().all(|corner| corner.distance(line[0]) == 1)
                && squares == squares & corners & board.empties()
                && !is_on_edge(line[0], board)
        }
        "lost-access" => {
            is_gap(squares, board)
                && (squares & board.moves(mover)).is_empty()
                && !(squares & board.moves(!mover)).is_empty()
        }
        "opened-edge" => {
            let is_open = |line: &[Square]| after(position, &line[..1]).board().moves(!mover).contains(last);
            is_on_edge(last, board) && holds(&worse, !mover) && is_open(line) && !is_open(explanation.better_line())
        }
        _ => false,
    };
    assert!(is_true, "{explanation:?} in {position:?}");
}

/// Explanations between many pairs of quickly found lines: they must be true whatever the lines are worth.
fn explanations(rules: Rules, seed: u64) -> Vec<(Position, Explanation)> {
    let (mut engine, mut found) = (Engine::new(), Vec::new());
    let game = random_game(Position::start(rules), seed, 0);
    for step in game.steps().step_by(usize::from(rules.size.area()).div_ceil(24)) {
        let (position, effort) = (step.before, Effort::depth(1).exact_from(7));
        let mut best = |position: &Position| engine.best(position, effort, &Stop::default());
        let first = best(&position).unwrap();
        let [worse, better] = [step.played.square, first.square].map(|square| {
            let mut game = Game::from_position(position);
            game.play(square).unwrap();
            while (first.exact || game.moves().len() < 6)
                && let Some(next) = best(game.position())
            {
                game.play(next.square).unwrap();
            }
            game.moves().to_vec()
        });
        found.extend(Explanation::find(&position, &worse, &better, first.exact).map(|found| (position, found)));
    }
    found
}

#[test]
fn every_explanation_is_true_on_every_size_and_every_message_is_given() {
    let fewest = Rules { goal: Goal::Fewest, ..sized(8) };
    let short_stock = Rules { stock: Stock::new(20), ..sized(8) };
    let games =
        [(sized(4), 30), (sized(6), 60), (sized(8), 40), (sized(10), 4), (sized(16), 2), (fewest, 6), (short_stock, 4)];
    let mut seen = BTreeSet::new();
    for (rules, count) in games {
        let found: Vec<_> = (0..count).flat_map(|seed| explanations(rules, seed)).collect();
        assert!(!found.is_empty(), "{rules:?}");
        for (position, explanation) in found {
            assert_true(&explanation, &position);
            let (_, text) = messages().find(|&(key, _)| key == explanation.key()).unwrap();
            let fill = |text: String, (name, value): (&str, String)| text.replace(&format!("{{ ${name} }}"), &value);
            let text = explanation.args().into_iter().fold(text.to_owned(), fill);
            assert!(!text.contains('{') && text.contains(&explanation.line()[0].to_string()), "{text}");
            seen.insert(explanation.key());
        }
    }
    assert_eq!(seen, messages().map(|(key, _)| key).filter(|key| key.starts_with("why-")).collect());
}

#[test]
fn where_the_fewest_discs_win_only_moves_and_discs_that_are_stuck_count() {
    let rules = Rules { goal: Goal::Fewest, ..sized(8) };
    let kinds: BTreeSet<_> = (0..6).flat_map(|seed| explanations(rules, seed)).map(|(_, found)| found.key()).collect();
    assert_eq!(Vec::from_iter(kinds), ["why-fewer-moves", "why-moves-given", "why-stuck-with-discs"]);
}

#[test]
fn most_errors_are_explained_and_few_best_moves_could_be_blamed() {
    let (mut errors, mut explained, mut blamed) = (0, 0, 0);
    let middle_games =
        (0..3).map(|seed| random_game(*random_game(Position::start(sized(8)), seed, 44).position(), seed, 28));
    for review in middle_games.chain((0..10).map(|seed| random_ending(sized(8), seed, 14))).map(|game| reviewed(&game))
    {
        for verdict in review.verdicts() {
            let is_error = verdict.grade >= Grade::Inaccuracy;
            let swapped = Explanation::find(&verdict.position, &verdict.best_line, &verdict.played_line, verdict.exact);
            errors += usize::from(is_error);
            blamed += usize::from(is_error && swapped.is_some());
            if let Some(explanation) = &verdict.explanation {
                assert!(is_error && verdict.played_line.starts_with(explanation.line()));
                assert!(verdict.best_line.starts_with(explanation.better_line()));
                assert_true(explanation, &verdict.position);
                explained += 1;
            }
        }
    }
    assert!(
        errors > 50 && 100 * explained >= 60 * errors && 100 * blamed < 20 * errors,
        "{explained} and {blamed} of {errors}"
    );
}

#[test]
fn a_corner_that_is_given_away_is_named() {
    let moves = "f5d6c7f4f3d7e3f6c6f2d3b7g6c3a8h7e7d8e6b6d2d1g2c5f1h1h3a7f7g5a6g7f8g3c2b1b2a1g4g1b4e8c8b8";
    let explanation =
        judged(Game::from_transcript(sized(8), moves).unwrap().position(), square("g8")).explanation.unwrap();
    assert_eq!(
        (explanation.key(), explanation.squares()),
        ("why-gave-up-corner", SquareSet::from_iter([square("h8")]))
    );
}

#[test]
fn lines_that_are_empty_illegal_or_the_same_explain_nothing() {
    let (start, line) = (Position::start(sized(8)), ["f5", "d6", "c3"].map(square));
    for worse in [&[][..], &[square("a1")], &line] {
        assert_eq!(Explanation::find(&start, worse, &line, false), None);
    }
}
