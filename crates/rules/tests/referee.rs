//! Holds the bitboards against a plain square-by-square referee, on every size and variant.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use turncoat_rules::{Board, BoardSize, BySide, Game, Goal, Outcome, Position, Rules, Side, Square, Stock};

struct Referee {
    size: i32,
    cells: [[Option<Side>; 16]; 16],
    stock: BySide<u16>,
    due: Side,
}

impl Referee {
    fn new(rules: Rules, board: &Board) -> Self {
        let mut cells = [[None; 16]; 16];
        for square in rules.size.squares() {
            cells[usize::from(square.row())][usize::from(square.column())] = board.get(square);
        }
        let stock = BySide::from_fn(|_| rules.stock.map_or(u16::MAX, Stock::get));
        Self { size: rules.size.get().into(), cells, stock, due: rules.first }
    }

    fn at(&self, x: i32, y: i32) -> Option<Side> {
        let inside = (0..self.size).contains(&x) && (0..self.size).contains(&y);
        if inside { self.cells[y as usize][x as usize] } else { None }
    }

    fn flips(&self, side: Side, x: i32, y: i32) -> Vec<(i32, i32)> {
        let mut flips = Vec::new();
        for (dx, dy) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
            let mut length = 1;
            while self.at(x + dx * length, y + dy * length) == Some(!side) {
                length += 1;
            }
            if self.at(x + dx * length, y + dy * length) == Some(side) {
                flips.extend((1..length).map(|step| (x + dx * step, y + dy * step)));
            }
        }
        flips
    }

    fn moves(&self, side: Side) -> Vec<Square> {
        let places = (0..self.size).flat_map(|y| (0..self.size).map(move |x| (x, y)));
        places
            .filter(|&(x, y)| self.stock[side] > 0 && self.at(x, y).is_none() && !self.flips(side, x, y).is_empty())
            .map(|(x, y)| Square::new(x as u8, y as u8).unwrap())
            .collect()
    }

    fn turn(&self) -> Option<Side> {
        [self.due, !self.due].into_iter().find(|&side| !self.moves(side).is_empty())
    }

    fn play(&mut self, side: Side, square: Square) {
        let (x, y) = (square.column().into(), square.row().into());
        for (x, y) in self.flips(side, x, y).into_iter().chain([(x, y)]) {
            self.cells[y as usize][x as usize] = Some(side);
        }
        self.stock[side] -= 1;
        self.due = !side;
    }

    fn outcome(&self, goal: Goal) -> Outcome {
        let count = |side| self.cells.iter().flatten().filter(|&&cell| cell == Some(side)).count();
        let wins = |side| if goal == Goal::Most { count(side) > count(!side) } else { count(side) < count(!side) };
        Side::BOTH.into_iter().find(|&side| wins(side)).map_or(Outcome::Draw, Outcome::Win)
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (select(&BoardSize::ALL), select(&Side::BOTH), prop::option::of(1..130u16), select(&[Goal::Most, Goal::Fewest]))
        .prop_map(|(size, first, stock, goal)| Rules { size, first, stock: stock.and_then(Stock::new), goal })
}

/// Plays a game to its end, comparing at every move.
fn play_beside_the_referee(rules: Rules, board: Board, choices: &[Index]) -> Game {
    let mut game = Game::from_position(Position::set_up(rules, board, rules.first));
    let mut referee = Referee::new(rules, &board);
    for choice in choices {
        assert_eq!(game.position().turn(), referee.turn());
        let Some(side) = referee.turn() else { break };
        let moves = referee.moves(side);
        assert_eq!(game.position().legal_moves().iter().collect::<Vec<_>>(), moves);
        for square in BoardSize::LARGEST.squares() {
            assert_eq!(game.position().check(square).is_ok(), moves.contains(&square));
        }
        game.play(*choice.get(&moves)).unwrap();
        referee.play(side, *choice.get(&moves));
        assert_eq!(Referee::new(rules, game.position().board()).cells, referee.cells);
        assert_eq!(game.position().stock(side), rules.stock.map(|_| referee.stock[side]));
    }
    assert_eq!(game.position().outcome(), Some(referee.outcome(rules.goal)));
    game
}

fn choices() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 256)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn games_from_the_usual_start_agree(rules in any_rules(), choices in choices()) {
        let game = play_beside_the_referee(rules, Board::start(rules.size), &choices);
        prop_assert_eq!(Game::from_transcript(rules, &game.transcript()), Ok(game));
    }

    #[test]
    fn games_from_scattered_discs_agree(
        rules in any_rules(),
        discs in prop::collection::vec(prop::option::weighted(0.7, select(&Side::BOTH)), 256),
        choices in choices(),
    ) {
        let mut board = Board::empty(rules.size);
        BoardSize::LARGEST.squares().zip(discs).for_each(|(square, disc)| board.set(square, disc));
        play_beside_the_referee(rules, board, &choices);
    }

    #[test]
    fn undo_and_redo_retrace_every_position(rules in any_rules(), choices in choices()) {
        let mut game = play_beside_the_referee(rules, Board::start(rules.size), &choices);
        let (finished, steps) = (game.clone(), game.steps().collect::<Vec<_>>());
        for step in steps.iter().rev() {
            prop_assert_eq!(game.undo(), Some(step.played));
            prop_assert_eq!(game.position(), &step.before);
        }
        prop_assert_eq!(game.undo(), None);
        while game.redo().is_some() {}
        prop_assert_eq!(game, finished);
    }
}
