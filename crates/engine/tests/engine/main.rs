//! The engine, through its public interface.

mod analysis;
mod levels;
mod openings;
mod strengths;
mod symmetry;
mod time_budget;
mod training;

use fastrand::Rng;
use rules::{BoardSize, Game, Goal, Position, Rules, Side, Square, Stock};
use turncoat_engine::{Engine, Level, Options, Stop, perft};

fn sized(side: u8) -> Rules {
    Rules { size: BoardSize::new(side).unwrap(), ..Rules::default() }
}

/// Each size under each goal, with no stock and with one that runs out a little before the board fills.
fn every_variant() -> impl Iterator<Item = Rules> {
    BoardSize::ALL.into_iter().flat_map(|size| {
        let stocks = [None, Stock::new(size.area() / 2 - 3)];
        [Goal::Most, Goal::Fewest]
            .into_iter()
            .flat_map(move |goal| stocks.map(|stock| Rules { size, goal, stock, first: Side::Black }))
    })
}

fn random_move(position: &Position, dice: &mut Rng) -> Option<Square> {
    dice.choice(Vec::from_iter(position.legal_moves().iter()))
}

/// Random play down to this many empty squares, or to the end if that comes first.
fn random_position(rules: Rules, empties: u16, seed: u64) -> Position {
    let (mut position, dice) = (Position::start(rules), &mut Rng::with_seed(seed));
    while position.board().empties().len() > empties
        && let Some(square) = random_move(&position, dice)
    {
        position.play(square).unwrap();
    }
    position
}

fn after(transcript: &str) -> Game {
    Game::from_transcript(Rules::default(), transcript).unwrap()
}

fn seeded_move(position: &Position, level: Level, seed: u64) -> Option<Square> {
    Engine::new().best_move(position, level, &Options::default().seed(seed), &Stop::default())
}

#[test]
fn perft_gives_the_known_counts() {
    let counts = (0..=10).map(|depth| perft(&Position::start(Rules::default()), depth));
    assert!(counts.eq([1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284]));
}

#[test]
fn perft_agrees_with_the_rules_on_every_variant() {
    fn leaves(position: &Position, depth: u8) -> u64 {
        let depth = depth.saturating_sub(position.passed().is_some().into());
        let below = |square| leaves(&position.after(square).unwrap(), depth - 1);
        if depth == 0 { 1 } else { position.legal_moves().iter().map(below).sum::<u64>().max(1) }
    }
    for (seed, rules) in (0..).zip(every_variant()) {
        for (empties, depth) in [(rules.size.area() / 2, 3), (7, 10)] {
            let position = random_position(rules, empties, seed);
            assert_eq!(perft(&position, depth), leaves(&position, depth), "{rules:?}");
        }
    }
}
