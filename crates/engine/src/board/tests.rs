//! Each set of instructions against the rules crate, and so against each other, on boards strewn at random.

use fastrand::Rng;
use rules::{Board, BoardSize, Goal, Position, Rules, Side, Square, SquareSet};

use super::cpu::Portable;
use super::geometry::Geometry;
use super::variant::dispatch_on;
use super::*;

fn strewn(size: BoardSize, dice: &mut Rng) -> Position {
    let (filled, black) = (dice.f32().sqrt(), dice.f32());
    let mut board = Board::empty(size);
    for square in size.squares() {
        let side = if dice.f32() < black { Side::Black } else { Side::White };
        board.set(square, (dice.f32() < filled).then_some(side));
    }
    let goal = if dice.bool() { Goal::Most } else { Goal::Fewest };
    Position::set_up(Rules { goal, ..Rules::default() }, board, Side::Black)
}

fn squares<B: Bits>(bits: B) -> SquareSet {
    bits.cells().map(B::square).collect()
}

#[derive(Debug, PartialEq)]
struct Facts {
    flips: Vec<(Square, SquareSet)>,
    frontier: SquareSet,
    anchored: SquareSet,
}

struct Observe;

impl Task for Observe {
    type Output = Facts;

    fn run<V: Variant>(self, node: Node<V>) -> Facts {
        let cpu = node.variant.cpu();
        Facts {
            flips: node.moves().cells().map(|cell| (V::Bits::square(cell), squares(node.flips(cell)))).collect(),
            frontier: squares(node.own.neighbours(cpu) & node.empties()),
            anchored: squares(node.own.anchored(cpu, node.variant.geometry().area)),
        }
    }
}

#[test]
fn the_vector_routines_and_their_portable_twins_agree_with_the_rules() {
    let dice = &mut Rng::with_seed(1);
    for size in BoardSize::ALL.repeat(600) {
        let position = strewn(size, dice);
        let (board, Some(mover)) = (position.board(), position.turn()) else { continue };
        let facts = dispatch(&position, Observe);
        assert_eq!(facts, dispatch_on(Portable, &position, Observe));
        // Where AVX-512 takes the standard game, nothing else would try AVX2 on it.
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            assert_eq!(facts, dispatch_on(avx2, &position, Observe));
        }

        let flips: Vec<_> = position.legal_moves().iter().map(|square| (square, board.flips(mover, square))).collect();
        let touches = |empty: &Square| board.discs(mover).iter().any(|disc| disc.distance(*empty) == 1);
        assert_eq!(facts.flips, flips);
        assert_eq!(facts.frontier, board.empties().iter().filter(touches).collect());
    }
}

#[test]
fn discs_called_stable_never_turn() {
    let (dice, mut claimed) = (&mut Rng::with_seed(2), 0);
    for size in BoardSize::ALL.repeat(300) {
        let mut position = strewn(size, dice);
        let Some(owner) = position.turn() else { continue };
        let mut stable = dispatch(&position, Observe).anchored;
        if size == BoardSize::STANDARD {
            let [own, empties] =
                [position.board().discs(owner), position.board().empties()].map(|set| u64::from_squares(set.iter()));
            assert_eq!(stable - squares(stable_discs(own, empties)), SquareSet::EMPTY);
            stable = squares(stable_discs(own, empties));
        }
        claimed += u32::from(stable.len());
        while let Some(square) = dice.choice(Vec::from_iter(position.legal_moves().iter())) {
            assert_eq!(position.play(square).unwrap().flips & stable, SquareSet::EMPTY);
        }
    }
    assert!(claimed > 1000, "{claimed}");
}

#[test]
fn the_last_move_is_counted_as_it_would_be_played() {
    let dice = &mut Rng::with_seed(3);
    for cell in (0..64).map(Cell).cycle().take(20_000) {
        let own = dice.u64(..) & dice.u64(..) & !u64::single(cell);
        let other = !(own | u64::single(cell));
        assert_eq!(last_flip_count(own, cell), narrow::flips(own, other, cell).count());
    }
}

#[test]
fn the_standard_geometry_is_spelt_right() {
    assert_eq!(u64::geometry(BoardSize::STANDARD), &Geometry::STANDARD);
}
