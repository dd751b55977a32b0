//! Many rated games at once, on loopback: `cargo bench -p turncoat-server --bench load [-- SECONDS [GAMES...]]`.
//!
//! The server is a process of its own, with its database beneath `target/`. The figures of memory need Linux.

mod table;

use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use skins::Skins;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};
use turncoat_server::{Config, Server};

use table::{Played, Table};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

const TARGET: Duration = Duration::from_millis(50);
const WARM_UP: Duration = Duration::from_secs(4);
const LONGEST_SET_UP: Duration = Duration::from_mins(3);
const GAMES_FOR_A_LOBBY_FOLLOWER: usize = 100;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let [role, database] = &args[..]
        && role == "serve"
    {
        return serve(Path::new(database));
    }
    let numbers = args.iter().map(|arg| arg.parse()).collect::<std::result::Result<Vec<usize>, _>>()?;
    let length = Duration::from_secs(numbers.first().map_or(60, |&seconds| seconds as u64));
    let sizes = numbers.get(1..).filter(|sizes| !sizes.is_empty()).unwrap_or(&[500, 5000]);

    println!(
        "| Games | Moves a second | Games ended | Median | 99% | Slowest | Within 50 ms | Server's memory \
         | Server's processor | Load before |\n|---|---|---|---|---|---|---|---|---|---|"
    );
    sizes.iter().try_for_each(|&games| measure(games, length))
}

/// Until its parent closes the pipe, as it does however it ends.
fn serve(database: &Path) -> Result<()> {
    let mut config = Config::club("127.0.0.1:0".parse()?, Skins::scan(None));
    config.database = Some(database.to_owned());
    let server = Server::start(config)?;
    println!("{}", server.address());
    std::io::stdin().read_to_end(&mut Vec::new())?;
    Ok(())
}

fn measure(games: usize, length: Duration) -> Result<()> {
    let load = std::fs::read_to_string("/proc/loadavg").unwrap_or_default();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let database = folder.path().join("server.sqlite");
    let mut command = Command::new(std::env::current_exe()?);
    let mut server = command.arg("serve").arg(&database).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let address = BufReader::new(server.stdout.take().ok_or("no pipe")?).lines().next().ok_or("no server")??.parse()?;

    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let run = async { timeout(LONGEST_SET_UP + 2 * length, play(address, games, length, &server)).await };
    let outcome = runtime.block_on(run);
    let memory = peak_megabytes(&server);
    server.kill()?;
    server.wait()?;
    let (mut played, busy) = outcome.map_err(|_| "the server has fallen too far behind")??;

    let stored: u32 =
        rusqlite::Connection::open(&database)?.query_one("SELECT count(*) FROM moves", [], |it| it.get(0))?;
    if stored != played.acknowledged {
        return Err(format!("{} moves were acknowledged, and {stored} are on disk", played.acknowledged).into());
    }
    let waits = &mut played.waits;
    waits.sort_unstable();
    let share = |part: f64| waits[((waits.len() - 1) as f64 * part).ceil() as usize].as_secs_f64() * 1000.0;
    println!(
        "| {games} | {:.0} | {} | {:.1} ms | {:.1} ms | {:.0} ms | {:.2}% | {memory:.0} MB | {:.0}% of a core | {} |",
        waits.len() as f64 / length.as_secs_f64(),
        played.ended,
        share(0.5),
        share(0.99),
        share(1.0),
        100.0 * waits.partition_point(|&wait| wait <= TARGET) as f64 / waits.len() as f64,
        100.0 * busy,
        load.split(' ').next().unwrap_or_default(),
    );
    Ok(())
}

/// What all the tables have seen, and the share of a core that the server took meanwhile.
async fn play(address: SocketAddr, games: usize, length: Duration, server: &Child) -> Result<(Played, f64)> {
    let (start, started) = tokio::sync::watch::channel(None);
    let (mut seating, mut tables, mut followers) = (JoinSet::new(), JoinSet::new(), JoinSet::new());
    let mut seeds = 0..games as u64;
    loop {
        // A few at a time, or the first would be hung up on before the last had sat down.
        for seed in seeds.by_ref().take(64 - seating.len()) {
            seating.spawn(Table::sit_down(address, seed));
        }
        let Some(table) = seating.join_next().await else { break };
        tables.spawn(table??.play(started.clone()));
    }
    for _ in 0..games / GAMES_FOR_A_LOBBY_FOLLOWER {
        followers.spawn(table::follow_lobby(address));
    }

    let from = Instant::now() + WARM_UP;
    start.send(Some(from..from + length))?;
    tokio::time::sleep_until(from).await;
    let before = processor_seconds(server);
    tokio::time::sleep_until(from + length).await;
    let busy = (processor_seconds(server) - before) / length.as_secs_f64();

    let mut all = Played::default();
    let mut open = Vec::new();
    while let Some(table) = tables.join_next().await {
        let (played, table) = table??;
        all.waits.extend(played.waits);
        all.acknowledged += played.acknowledged;
        all.ended += played.ended;
        // Or ten thousand farewells would be in the way of the last moves.
        open.push(table);
    }
    followers.try_join_next().transpose()?.transpose()?;
    Ok((all, busy))
}

fn peak_megabytes(process: &Child) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap_or_default();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    kibibytes.unwrap_or(f64::NAN) * 1024.0 / 1e6
}

fn processor_seconds(process: &Child) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", process.id())).unwrap_or_default();
    let hundredths = |field| stat.split(' ').nth(field).and_then(|it| it.parse().ok()).unwrap_or(f64::NAN);
    (hundredths(13) + hundredths(14)) / 100.0
}
