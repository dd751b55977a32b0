//! Imports, stores, searches and explores 15,000 and 150,000 made-up games, laid out as WTHOR is.

use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io};

use engine::{NamedOpening, Stop};
use fastrand::Rng;
use records::{Format, ReadOptions};
use rules::{Game, Position, Rules, Side};
use storage::Store;
use turncoat_library::{Collection, CollectionStore, Library, Query, Sort, import};

const YEARS: usize = 50;
const PLAYERS: u16 = 4400;
const EVENTS: u16 = 460;
const TRIES: usize = 3;

/// A named opening, the few first ones most often, and random moves from there.
fn made_up_game(dice: &mut Rng) -> Game {
    let openings = NamedOpening::all();
    let mut game = openings[(dice.f64().powi(3) * openings.len() as f64) as usize].game().clone();
    while let Some(square) = dice.choice(Vec::from_iter(game.position().legal_moves().iter())) {
        game.play(square).expect("it is legal");
    }
    game
}

fn wthor_header(year: u16) -> Vec<u8> {
    let [low, high] = year.to_le_bytes();
    vec![20, 24, 1, 1, 0, 0, 0, 0, 0, 0, low, high, 8, 0, 0, 0]
}

fn write_archive(folder: &Path, games: usize) -> io::Result<()> {
    let mut dice = Rng::with_seed(1883);
    for (file, names, width) in [("WTHOR.JOU", PLAYERS, 20), ("WTHOR.TRN", EVENTS, 26)] {
        let mut bytes = wthor_header(0);
        for _ in 0..names {
            bytes.extend((0..width).map(|at| {
                if at == 8 {
                    b' '
                } else if at < 16 {
                    dice.lowercase() as u8
                } else {
                    0
                }
            }));
        }
        fs::write(folder.join(file), bytes)?;
    }
    for year in (1977..).take(YEARS) {
        let mut bytes = wthor_header(year);
        for _ in 0..games / YEARS {
            let (game, end) = (made_up_game(&mut dice), bytes.len() + 68);
            bytes.extend([EVENTS, PLAYERS, PLAYERS].iter().flat_map(|&names| dice.u16(..names).to_le_bytes()));
            bytes.extend([game.position().score()[Side::Black] as u8; 2]);
            bytes.extend(game.moves().iter().map(|square| 10 * square.row() + square.column() + 11));
            bytes.resize(end, 0);
        }
        fs::write(folder.join(format!("WTH_{year}.wtb")), bytes)?;
    }
    Ok(())
}

/// The processor time used so far, which other work on the machine does not inflate. Only Linux tells it, and only
/// as of the last time that the thread gave way.
fn processor_time() -> Option<Duration> {
    std::thread::yield_now();
    Some(Duration::from_nanos(fs::read_to_string("/proc/thread-self/schedstat").ok()?.split(' ').next()?.parse().ok()?))
}

/// What the work gave, and its time by the clock and on the processor.
fn timed<T>(work: impl FnOnce() -> T) -> (T, [Duration; 2]) {
    let (used, began) = (processor_time(), Instant::now());
    let (value, clock) = (black_box(work()), began.elapsed());
    (value, [clock, used.zip(processor_time()).map_or(clock, |(before, after)| after - before)])
}

fn print(what: &str, [clock, processor]: [Duration; 2]) {
    println!("{what:44} {:9.1} {:9.1}", clock.as_secs_f64() * 1e3, processor.as_secs_f64() * 1e3);
}

fn once<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let (value, times) = timed(work);
    print(what, times);
    value
}

/// The slowest of the cases, each at the best of a few tries.
fn slowest<C, T>(what: &str, cases: impl IntoIterator<Item = C>, work: impl Fn(&C) -> T) {
    let best = |case: C| (0..TRIES).map(|_| timed(|| work(&case)).1).min().unwrap_or_default();
    print(what, cases.into_iter().map(best).max().unwrap_or_default());
}

/// The memory that the process holds, in megabytes. Only Linux tells it.
fn resident() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim().strip_suffix(" kB")?;
    Some(kilobytes.parse::<f64>().ok()? * 1.024e-3)
}

fn sorted(query: &Query) -> impl Iterator<Item = Query> {
    Sort::ALL.iter().map(|&sort| {
        let mut query = query.clone();
        query.sort = sort;
        query
    })
}

fn ask(library: &Library, collection: &Collection) {
    let name = collection.summary(0).and_then(|game| game.names.black).expect("the games have players");
    for (what, text) in [("nothing", ""), ("one letter", "e"), ("six letters", "e a i o r n"), ("a player", name)] {
        slowest(&format!("search for {what}, slowest order"), sorted(&Query::words(text)), |query| {
            library.search(query)
        });
    }
    let start = Position::start(Rules::default());
    let games = collection.records().take(5).collect::<Vec<_>>();
    let positions = Vec::from_iter(games.iter().flat_map(|record| record.game.steps().map(|step| step.after)));
    slowest("explore the start", [start], |position| library.explore(position, None));
    slowest("explore the slowest position of five games", &positions, |position| library.explore(position, None));
    let queries = [start].into_iter().chain(positions.into_iter().take(60)).map(|position| {
        let mut query = Query::reaching(position, None);
        query.text = "e".to_owned();
        query.sort = Sort::Black;
        query
    });
    slowest("a position's games, one letter, sorted", queries, |query| library.search(query));
}

fn measure(games: usize) -> Result<(), Box<dyn std::error::Error>> {
    println!("\n{:44} {:>9} {:>9}", format!("{games} games"), "clock ms", "CPU ms");
    let (archive, data) = (tempfile::tempdir()?, tempfile::tempdir()?);
    write_archive(archive.path(), games)?;
    let read = |path: &Path| import("Archive", &[path], &ReadOptions::default(), &Stop::default(), |_| {});
    let imported = once("import a folder of WTHOR files", || read(archive.path()))?.collection;
    assert_eq!(imported.len(), games);

    let store = CollectionStore::new(&Store::open(Some(data.path())));
    once("save", || store.save(&imported))?;
    once("list", || store.list())?;
    let before = resident();
    let collection = once("load", || store.load(imported.id()))?;
    let memory = resident().zip(before).map(|(after, before)| after - before);
    let library = once("make a library", || Library::new([collection.clone()]));
    once("make a library of it and a copy", || Library::new([collection.clone(), collection.renamed("Copy")]));
    ask(&library, &collection);

    let pgn = archive.path().join("all.pgn");
    fs::write(&pgn, records::write(&Vec::from_iter(collection.records()), Format::Pgn)?)?;
    assert_eq!(once("import one PGN file", || read(&pgn))?.collection.len(), games);

    let files = fs::read_dir(data.path().join("collections"))?;
    let stored = files.map(|file| Ok(file?.metadata()?.len())).sum::<io::Result<u64>>()?;
    println!("{:.1} MB on disk; loading took {:.1} MB of memory", stored as f64 / 1e6, memory.unwrap_or(f64::NAN));
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    measure(15_000)?;
    measure(150_000)
}
