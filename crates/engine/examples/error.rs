//! How far a search is from the truth, on positions whose every move has been solved.
//!
//! `cargo run --release -p turncoat-engine --example error -- FILE.obf DEPTH`

use std::time::Instant;

use records::{ReadOptions, read_path};
use turncoat_engine::{Effort, Engine, Stop};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [file, depth] = &words[..] else { return Err("usage: error FILE.obf DEPTH".into()) };
    let (records, effort) = (read_path(file, &ReadOptions::default())?.records, Effort::depth(depth.parse()?));
    let (mut engine, start) = (Engine::new(), Instant::now());
    let (mut error, mut best_moves) = (0.0, 0.0);
    for record in &records {
        let truth = record.move_scores.first().ok_or("a position has no scores")?.margin;
        let found = engine.best(record.game.position(), effort, &Stop::default()).ok_or("a game is over")?;
        error += (found.value - f32::from(truth)).abs();
        best_moves += f32::from(record.move_scores.iter().any(|it| (it.square, it.margin) == (found.square, truth)));
    }
    let count = records.len() as f32;
    println!("mean error {:.2} discs, best move {:.0}%", error / count, 100.0 * best_moves / count);
    println!("{} positions, {} nodes, {:.2?}", records.len(), engine.nodes(), start.elapsed());
    Ok(())
}
