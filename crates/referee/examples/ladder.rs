//! Plays one level against another on every size, under both goals, with several stocks and with handicaps.
//!
//! `cargo run --release -p turncoat-referee --example ladder -- club greedy 40`

use engine::{Effort, Engine, Level, Options, Stop};
use rules::{BoardSize, Goal, Position, Rules, Side, Stock};
use turncoat_referee::Handicap;

/// A game that is no longer than this is solved, to see whether its start decides it.
const SOLVED_MOVES: u16 = 12;

/// A handicap decides a game if it leaves a level no more than this score against itself, in %.
const HOPELESS: f32 = 10.0;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [first, second, games] = &words[..] else { return Err("usage: ladder LEVEL LEVEL GAMES".into()) };
    let level = |name: &str| Level::ALL.into_iter().find(|level| level.name() == name).ok_or("no such level");
    let (levels, games) = ([level(first)?, level(second)?], games.parse()?);
    println!("{first}'s score in %, by stock; then with 1 to 4 corners for {second} (and for itself)");
    println!("* is decided by the start");
    for goal in [Goal::Most, Goal::Fewest] {
        for size in BoardSize::ALL {
            let rules = Rules { size, goal, ..Rules::default() };
            print!("{goal:?} {size}:");
            for stock in stocks(size) {
                let start = Position::start(Rules { stock, ..rules });
                let name = stock.map_or("all".to_owned(), |stock| stock.get().to_string());
                print!(" {name}: {:.0}{},", score(levels, games, |_| start), if is_decided(&start) { "*" } else { "" });
            }
            print!(" corners:");
            for corners in 1..=4 {
                let start = |side: Side| Handicap::new(!side, corners).expect("one to four").start(rules);
                let against_itself = score([levels[0]; 2], games, start);
                let mark = if against_itself <= HOPELESS { "*" } else { "" };
                print!(" {:.0}{mark} ({against_itself:.0})", score(levels, games, start));
            }
            println!();
        }
    }
    Ok(())
}

/// From the least that New game offers, a fifth of what fills the board, to no limit.
fn stocks(size: BoardSize) -> Vec<Option<Stock>> {
    let full = (size.area() - 4) / 2;
    let mut counts = vec![full.div_ceil(5), full * 2 / 5, full * 3 / 5, full * 4 / 5, full - full.div_ceil(16)];
    counts.dedup();
    counts.into_iter().map(Stock::new).chain([None]).collect()
}

fn is_decided(start: &Position) -> bool {
    let moves = start.rules().stock.map_or(u16::MAX, |stock| 2 * stock.get()).min(start.board().empties().len());
    let solve = || Engine::new().best(start, Effort::EXACT, &Stop::default());
    moves <= SOLVED_MOVES && solve().is_some_and(|best| best.value != 0.0)
}

/// The first level's, with each colour in turn. `start` is told which colour that is.
fn score(levels: [Level; 2], games: u64, start: impl Fn(Side) -> Position) -> f32 {
    let points = |seed: u64| {
        let side = Side::BOTH[seed as usize % 2];
        let (mut position, mut engine, options) = (start(side), Engine::new(), Options::default().seed(seed));
        while let Some(turn) = position.turn() {
            let square = engine.best_move(&position, levels[usize::from(turn != side)], &options, &Stop::default());
            position.play(square.expect("a side on turn has a move")).expect("the engine's moves are legal");
        }
        50.0 * f32::from(position.margin(side).expect("the game is over").signum() + 1)
    };
    (0..games).map(points).sum::<f32>() / games as f32
}
