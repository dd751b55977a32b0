//! Lets each level, standing in for a new player, play the Rival, and prints the Rival's score from its tenth game on.
//!
//! `cargo run --release -p turncoat-coach --example rival -- SIZE PLAYERS GAMES [LEVEL...]`

use engine::{Engine, Level, Options, Stop, Strength};
use rules::{BoardSize, Outcome, Position, Rules, Side};
use turncoat_coach::Progress;

const FIRST_COUNTED: u64 = 10;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [size, players, games, names @ ..] = &words[..] else { return Err("name SIZE PLAYERS GAMES".into()) };
    let (size, players, games): (BoardSize, u64, u64) = (size.parse()?, players.parse()?, games.parse()?);
    let is_named = |level: &Level| names.iter().any(|name| name == level.name());
    for level in Level::ALL.into_iter().filter(|level| is_named(level) || names.is_empty() && *level < Level::Champion)
    {
        let (mut points, mut counted, mut ratings) = (0.0, 0.0, 0);
        for player in 0..players {
            let mut progress = Progress::default();
            for game in 1..=games {
                let (rival, side) = (progress.rivalry(size).strength(), Side::BOTH[(player + game) as usize % 2]);
                let outcome = play(size, side, level, rival, player * games + game);
                progress.finish_rival_game(size, rival, side, outcome, storage::today());
                if game >= FIRST_COUNTED {
                    points += if outcome == Outcome::Draw { 0.5 } else { f64::from(outcome == Outcome::Win(!side)) };
                    counted += 1.0;
                }
            }
            ratings += u64::from(progress.rivalry(size).rating());
        }
        let (score, rating) = (100.0 * points / counted, ratings / players.max(1));
        println!("{level:8} {score:.0}% of {counted} games; rated {rating}, and is {}", Strength::from(level));
    }
    Ok(())
}

fn play(size: BoardSize, side: Side, level: Level, rival: Strength, seed: u64) -> Outcome {
    let (mut position, mut engine) = (Position::start(Rules { size, ..Rules::default() }), Engine::new());
    while let Some(turn) = position.turn() {
        let strength = if turn == side { level.into() } else { rival };
        let square = engine.move_at(&position, strength, &Options::default().seed(seed), &Stop::default());
        position.play(square.expect("a side on turn has a move")).expect("the engine's moves are legal");
    }
    position.outcome().expect("the game is over")
}
