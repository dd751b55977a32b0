//! Reads 10,000 and 100,000 whole games in each format, against the cost of only playing their moves.

use std::hint::black_box;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use rules::{BySide, Game, Rules};
use turncoat_records::{Format, ReadOptions, Record, read, write};

const GAMES: usize = 100_000;
const TRIES: usize = 3;

fn random_record(chance: &mut StdRng) -> Record {
    let mut record = Record::new(Game::new(Rules::default()));
    while let Some(square) = record.game.position().legal_moves().iter().choose(chance) {
        record.game.play(square).expect("it is legal");
    }
    record.names = BySide::from_fn(|side| Some(format!("Player of {side}")));
    record.event = Some("World Championship".to_owned());
    record.date = Some("1980".to_owned());
    record
}

fn wthor(records: &[Record]) -> Vec<u8> {
    let mut bytes = vec![20, 24, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0];
    for record in records {
        let end = bytes.len() + 68;
        bytes.extend([0; 8]);
        bytes.extend(record.game.moves().iter().map(|square| 10 * square.row() + square.column() + 11));
        bytes.resize(end, 0);
    }
    bytes
}

/// The processor time used so far, which other work on the machine does not inflate. Only Linux tells it.
fn processor_time() -> Option<Duration> {
    let statistics = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(statistics.split(' ').next()?.parse().ok()?))
}

fn fastest(mut work: impl FnMut()) -> Duration {
    let once = |_| {
        let (began, used) = (Instant::now(), processor_time());
        work();
        used.zip(processor_time()).map_or(began.elapsed(), |(before, after)| after - before)
    };
    (0..TRIES).map(once).min().unwrap_or_default()
}

fn time_to_read(file: &[u8], games: usize) -> Duration {
    fastest(|| assert_eq!(read(file, &ReadOptions::default()).expect("it was just written").records.len(), games))
}

fn main() {
    let mut chance = StdRng::seed_from_u64(1883);
    let records: Vec<_> = (0..GAMES).map(|_| random_record(&mut chance)).collect();
    let replay = fastest(|| {
        black_box(records.iter().map(|record| record.game.steps().count()).sum::<usize>());
    });
    println!("playing the moves of {GAMES} games: {:.2} s\n", replay.as_secs_f64());
    println!("format      MB  seconds  over playing  over a tenth of the games");
    for format in Format::ALL.iter().map(Some).chain([None]) {
        let file =
            |records| format.map_or_else(|| wthor(records), |&f| write(records, f).expect("it is standard").into());
        let (whole, tenth) = (file(&records), file(&records[..GAMES / 10]));
        let time = time_to_read(&whole, GAMES);
        println!(
            "{:6} {:7.1} {:8.2} {:12.1}× {:25.1}×",
            format.map_or("wtb", |format| format.extension()),
            whole.len() as f64 / 1e6,
            time.as_secs_f64(),
            time.div_duration_f64(replay),
            time.div_duration_f64(time_to_read(&tenth, GAMES / 10)),
        );
    }
}
