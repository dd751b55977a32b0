use std::collections::HashSet;

use engine::{Engine, Stop, Style};
use rules::{Board, BoardSize, Game, Position, Rules, Side, Step};
use turncoat_coach::{Island, Talk, voyage};

use crate::games::{random_game, sized};

/// A full 6×6 board on which the player has this many discs.
pub(crate) fn ending_with(discs: usize) -> Position {
    let mut board = Board::empty(BoardSize::new(6).unwrap());
    for (index, square) in board.size().squares().enumerate() {
        board.set(square, Some(if index < discs { Island::PLAYER } else { !Island::PLAYER }));
    }
    Position::set_up(Rules::default(), board, Side::Black)
}

/// The mean of a trait over the moves that an opponent, in this style, chooses in the same few games.
fn habit(island: &Island, style: Style, measure: fn(&Step) -> f32) -> f32 {
    let (mut engine, options) = (Engine::new(), island.options().style(style).seed(1));
    let games = (0..4).map(|seed| random_game(Position::start(island.rules), seed, 24));
    let turns = games.flat_map(|game| game.steps().map(|step| step.before).collect::<Vec<_>>());
    let chosen = |before: Position| {
        let square = engine.best_move(&before, island.level, &options, &Stop::default()).unwrap();
        measure(&Step { before, played: before.check(square).unwrap(), after: before.after(square).unwrap() })
    };
    let marks: Vec<_> = turns.filter(|position| position.turn() == Some(!Island::PLAYER)).map(chosen).collect();
    marks.iter().sum::<f32>() / marks.len() as f32
}

fn flips(step: &Step) -> f32 {
    step.played.flips.len().into()
}

fn on_an_edge(step: &Step) -> f32 {
    let (square, last) = (step.played.square, step.before.board().size().get() - 1);
    [square.row(), square.column()].iter().any(|line| [0, last].contains(line)).into()
}

fn at_or_towards_a_corner(step: &Step) -> f32 {
    let corners = step.before.board().size().corners();
    corners.iter().any(|corner| matches!(corner.distance(step.played.square), 0 | 2)).into()
}

#[test]
fn each_style_shows_in_its_opponents_moves() {
    let traits: [(_, fn(&Step) -> f32); 3] =
        [(Style::Hoarder, flips), (Style::EdgeCrawler, on_an_edge), (Style::CornerHunter, at_or_towards_a_corner)];
    for (style, measure) in traits {
        let island = voyage().islands.iter().find(|island| island.style == style).unwrap();
        let own = habit(island, style, measure);
        for other in traits.map(|(other, _)| other).into_iter().chain([Style::Plain]).filter(|&other| other != style) {
            let theirs = habit(island, other, measure);
            assert!(own > 1.15 * theirs, "{} has {own}, and as {other:?} {theirs}", island.id);
        }
    }
}

#[test]
fn eight_islands_lie_on_the_chart_each_with_its_own_rules_and_no_easier_level() {
    let (islands, [width, height]) = (&voyage().islands, voyage().chart_size);
    assert_eq!(islands.iter().map(|island| island.rules).collect::<HashSet<_>>().len(), 8);
    assert_eq!(islands.iter().map(|island| island.portraits.calm).collect::<HashSet<_>>().len(), 8);
    assert!(islands.is_sorted_by_key(|island| island.level));
    for Island { centre: [x, y], approach, stars: [second, third], rules, .. } in islands {
        assert!((0.0..width).contains(x) && (0.0..height).contains(y));
        let [berth_x, berth_y] = approach.last().unwrap();
        assert!((150.0..250.0).contains(&(berth_x - x).hypot(berth_y - y)), "the ship moors just off the shore");
        assert!(1 < *second && second < third && third.cast_unsigned() < rules.size.area());
    }
}

#[test]
fn stars_reward_the_margin() {
    let island = voyage().island("bobbin").unwrap();
    assert_eq!([10, 18, 19, 21, 22, 26].map(|discs| island.stars_for(&ending_with(discs))), [0, 0, 1, 1, 2, 3]);
    assert_eq!(island.stars_for(&Position::start(island.rules)), 0);
}

#[test]
fn an_opponent_speaks_of_corners_and_of_the_result() {
    let talk = |rules, moves| Talk::after(&Game::from_transcript(rules, moves).unwrap().steps().last().unwrap());
    assert_eq!(talk(sized(4), "b1"), None);
    assert_eq!(talk(sized(4), "b1a1"), Some(Talk::Dismayed));
    assert_eq!(talk(Rules { goal: rules::Goal::Fewest, ..sized(4) }, "b1a1"), Some(Talk::Pleased));
    assert_eq!(talk(sized(8), "e6f4e3f6g5d6e7f5c5"), Some(Talk::Won));
}
