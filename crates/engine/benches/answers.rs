//! How long each level takes over a move by default, and how soon it gives way when it is stopped.

use std::thread;
use std::time::{Duration, Instant};

use rules::{BoardSize, Game, Position, Rules};
use turncoat_engine::{Engine, Level, Options, Stop};

/// Of the positions of a game, `champion` is timed on so many, evenly spread. The other levels are timed on all.
const LONG_THINKS: usize = 8;
const LATEST_STOP_MICROS: u64 = 20_000;

fn positions_of_a_game(size: BoardSize) -> Vec<Position> {
    let (mut game, options) = (Game::new(Rules { size, ..Rules::default() }), Options::default().seed(1));
    while let Some(square) = Engine::new().best_move(game.position(), Level::Casual, &options, &Stop::default()) {
        game.play(square).expect("a level plays legal moves");
    }
    game.steps().map(|step| step.before).collect()
}

/// When the search returned.
fn think(engine: &mut Engine, position: &Position, level: Level, stop: &Stop) -> Instant {
    engine.best_move(position, level, &Options::default().book(false), stop);
    Instant::now()
}

fn time_to_answer(engine: &mut Engine, position: &Position, level: Level) -> Duration {
    let asked = Instant::now();
    think(engine, position, level, &Stop::default()) - asked
}

fn time_to_stop(engine: &mut Engine, position: &Position, level: Level, after: Duration) -> Duration {
    let stop = Stop::default();
    thread::scope(|scope| {
        let search = scope.spawn(|| think(engine, position, level, &stop));
        thread::sleep(after);
        let stopped = Instant::now();
        stop.stop();
        search.join().expect("the search ends").saturating_duration_since(stopped)
    })
}

fn main() {
    let mut dice = fastrand::Rng::with_seed(1);
    for size in [BoardSize::STANDARD, BoardSize::LARGEST] {
        let positions = positions_of_a_game(size);
        for level in Level::ALL {
            let mut engine = Engine::new();
            let step = if level == Level::Champion { positions.len() / LONG_THINKS } else { 1 };
            let answers = positions.iter().step_by(step).map(|position| time_to_answer(&mut engine, position, level));
            let answer = answers.max().unwrap_or_default();
            // A new engine, so that stopping also has to wait for its table to be made.
            let latest = LATEST_STOP_MICROS.min(answer.as_micros() as u64);
            let stops = positions.iter().map(|position| {
                time_to_stop(&mut Engine::new(), position, level, Duration::from_micros(dice.u64(..=latest)))
            });
            let stop = stops.max().unwrap_or_default();
            println!("{size} {level:<8}  slowest answer {answer:>9.2?}  slowest stop {stop:>9.2?}");
        }
    }
}
