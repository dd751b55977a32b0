//! The time that the game's own systems take in a frame, during the largest flip of a crowded 16×16 board.
//!
//! It is played in the first skin, with all its effects, until the last of them is over.

use std::time::{Duration, Instant};

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use rules::{Board, BoardSize, Direction, Side, Square};
use turncoat::probe;

#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../tests/game/harness/mod.rs"]
mod harness;

const ROUNDS: usize = 60;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Stopwatch {
    Start,
    Stop,
}

#[derive(Resource)]
struct Lap(Instant, Duration);

/// h8 flips in all eight directions as far as can be, and a2 keeps the game going.
fn crowded_board() -> String {
    let [centre, spare] = ["h8", "a2"].map(|name| name.parse::<Square>().ok());
    let mut board = Board::empty(BoardSize::LARGEST);
    let disc = |square| (![centre, spare].contains(&Some(square))).then_some(Side::White);
    board.size().squares().for_each(|square| board.set(square, disc(square)));
    let ends = Direction::ALL.into_iter().filter_map(|direction| centre?.ray(direction).last());
    ends.for_each(|end| board.set(end, Some(Side::Black)));
    format!("{} X", records::board_string(&board))
}

fn main() {
    let mut game = harness::TestGame::start("");
    let mut order = game.world().resource_mut::<MainScheduleOrder>();
    order.insert_before(Update, Stopwatch::Start);
    order.insert_after(Update, Stopwatch::Stop);
    game.app.insert_resource(Lap(Instant::now(), Duration::ZERO));
    game.app.add_systems(Stopwatch::Start, |mut lap: ResMut<Lap>| lap.0 = Instant::now());
    game.app.add_systems(Stopwatch::Stop, |mut lap: ResMut<Lap>| lap.1 = lap.0.elapsed());
    // Or each lap would include the waking of another thread to read the stopwatch.
    for label in [Stopwatch::Start, Stopwatch::Stop] {
        game.app.edit_schedule(label, |schedule| _ = schedule.set_executor(SingleThreadedExecutor::new()));
    }
    game.paste(&crowded_board());
    game.choose("Play on");
    game.choose("A friend");
    game.settle();

    let (mut ours, mut clicks, mut whole) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let h8 = game.centre_of("h8");
        game.send_click(h8);
        let (click, mut effects) = (ours.len(), 0);
        loop {
            let start = Instant::now();
            game.frame(harness::FRAME);
            whole.push(start.elapsed());
            ours.push(game.world().resource::<Lap>().1);
            effects = effects.max(probe::effects(game.world()).len());
            if probe::is_settled(game.world()) && probe::effects(game.world()).is_empty() {
                break;
            }
        }
        assert!(effects >= 5, "the effects were left out");
        clicks.push(ours[click]);
        game.press("u");
        game.settle();
    }
    for (what, mut times) in [
        ("the game's systems", ours),
        ("of those, the frames of the click", clicks),
        ("with Bevy's layout and text", whole),
    ] {
        times.sort();
        let (median, worst) = (times[times.len() / 2], times[times.len() * 99 / 100]);
        println!("{what}: median {median:.2?}, 99th percentile {worst:.2?}, over {} frames", times.len());
    }
}
