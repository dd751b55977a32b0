//! The library, through its public interface alone.

mod drill;
mod explorer;
mod import;
mod published;
mod search;
mod stored;

use fastrand::Rng;
use records::{ReadOptions, Record, read};
use rules::{Game, Rules, Square};
use turncoat_library::{Collection, Library, Query};

/// Black wins 13–0.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

fn standard(transcript: &str) -> Game {
    Game::from_transcript(Rules::default(), transcript).unwrap()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn records_of(text: &str) -> Vec<Record> {
    read(text.as_bytes(), &ReadOptions::default()).unwrap().records
}

fn library_of(records: &[Record]) -> Library {
    Library::new([Collection::from_records("Games", records)])
}

/// The places in their collections of the games found.
fn found(library: &Library, query: &Query) -> Vec<usize> {
    library.search(query).iter().map(|game| game.index()).collect()
}

fn random_game(mut game: Game, moves: usize, dice: &mut Rng) -> Game {
    for _ in 0..moves {
        let Some(square) = dice.choice(Vec::from_iter(game.position().legal_moves().iter())) else { break };
        game.play(square).unwrap();
    }
    game
}
