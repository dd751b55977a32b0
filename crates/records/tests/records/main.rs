//! Reading and writing, through the public interface alone.

mod boards;
mod dates;
mod diagrams;
mod encodings;
mod ggf_and_sgf;
mod limits;
mod links;
mod pgn;
mod properties;
mod published;
mod quest;
mod results;
mod samples;
mod sides;
mod tables;
mod transcripts;
mod variations;
mod words;
mod wthor;

use rules::{Game, Rules};
use turncoat_records::{Problem, ReadError, ReadOptions, Reading, Record, read};

/// Black wins 13–0.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
/// Black must pass after these moves, and White may play e3.
const BEFORE_A_PASS: &str = "d3c3b3b2f5a3a1c1";

fn standard(transcript: &str) -> Game {
    Game::from_transcript(Rules::default(), transcript).unwrap()
}

#[track_caller]
fn reading(file: impl AsRef<[u8]>) -> Reading {
    read(file.as_ref(), &ReadOptions::default()).unwrap()
}

#[track_caller]
fn refusal(file: impl AsRef<[u8]>) -> ReadError {
    read(file.as_ref(), &ReadOptions::default()).unwrap_err()
}

/// The only game in a file.
#[track_caller]
fn only(file: impl AsRef<[u8]>) -> Record {
    let Reading { mut records, faults, .. } = reading(file);
    assert_eq!((records.len(), faults), (1, vec![]));
    records.remove(0)
}

/// What is wrong with the only game in a file.
#[track_caller]
fn problem(file: impl AsRef<[u8]>) -> Problem {
    match refusal(file) {
        ReadError::Faulty(mut faults) if faults.len() == 1 => faults.remove(0).problem,
        other => panic!("expected one fault, found: {other}"),
    }
}

/// The good games' transcripts, and the faults in words.
#[track_caller]
fn summary(file: impl AsRef<[u8]>) -> (Vec<String>, Vec<String>) {
    let Reading { records, faults, .. } = reading(file);
    (records.iter().map(|record| record.game.transcript()).collect(), faults.iter().map(ToString::to_string).collect())
}

/// A file under `samples/foreign`.
fn foreign(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/samples/foreign/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The rows of the board after these moves.
fn rows_after(transcript: &str) -> Vec<String> {
    let squares = turncoat_records::board_string(standard(transcript).position().board());
    (0..8).map(|row| squares[row * 8..][..8].to_owned()).collect()
}
