//! What is equal by symmetry is valued equally.

use rules::{Board, Position, Rules, Square};
use turncoat_engine::{Effort, Engine, Stop};

use crate::{every_variant, random_position};

#[test]
fn the_four_first_moves_have_one_value_and_each_its_own_line() {
    for start in every_variant().map(Position::start) {
        // The table knows more of one of the moves than of the others, as after a game that began with it.
        let (mut engine, first) = (Engine::new(), start.legal_moves().iter().next().unwrap());
        engine.analyse(&start.after(first).unwrap(), Effort::depth(7), &Stop::default());
        for depth in [3, 6] {
            let values = engine.analyse(&start, Effort::depth(depth), &Stop::default()).unwrap();
            assert_eq!(values.len(), 4);
            for value in &values {
                assert_eq!((value.value, value.line[0]), (values[0].value, value.square), "{:?}", start.rules());
                assert!(value.line.iter().try_fold(start, |position, &square| position.after(square)).is_ok());
            }
        }
    }
}

#[test]
fn a_turned_or_mirrored_position_has_the_same_values() {
    for (seed, rules) in (0..).zip(every_variant().filter(|rules| rules.size.get() > 4)) {
        let (position, last) = (random_position(rules, rules.size.area() * 2 / 3, seed), rules.size.get() - 1);
        let image = |square: Square| {
            let column = if seed % 2 == 0 { square.row() } else { last - square.row() };
            Square::new(column, square.column()).unwrap()
        };
        let mut board = Board::empty(rules.size);
        rules.size.squares().for_each(|square| board.set(image(square), position.board().get(square)));
        let turned = Position::resume(position.rules(), board, position.due(), position.placed()).unwrap();
        let analyse = |position| Engine::new().analyse(position, Effort::depth(4), &Stop::default()).unwrap();
        let expected: Vec<_> = analyse(&position).iter().map(|value| (image(value.square), value.value)).collect();
        assert_eq!(Vec::from_iter(analyse(&turned).iter().map(|value| (value.square, value.value))), expected);
    }
}

/// `best` does not turn the board upright first, so this holds only if the evaluation itself has no favourite corner.
#[test]
fn the_net_values_all_eight_images_alike() {
    for seed in 0..50 {
        let position = random_position(Rules::default(), 8 + seed as u16, seed);
        let value_of_image = |turn: u8| {
            let mut board = Board::empty(position.rules().size);
            for square in position.rules().size.squares() {
                let (column, row) = (square.column() ^ (7 * (turn & 1)), square.row() ^ (7 * (turn >> 1 & 1)));
                let image = if turn < 4 { Square::new(column, row) } else { Square::new(row, column) };
                board.set(image.unwrap(), position.board().get(square));
            }
            let turned = Position::set_up(position.rules(), board, position.due());
            Engine::new().best(&turned, Effort::depth(1), &Stop::default()).map(|best| best.value)
        };
        assert!((1..8).all(|turn| value_of_image(turn) == value_of_image(0)), "seed {seed}");
    }
}
