use std::io::ErrorKind;

use turncoat_records::limits::{MAX_BYTES, MAX_GAMES, MAX_NESTING};
use turncoat_records::{ReadError, ReadOptions, read, read_path};

use crate::{only, refusal};

#[test]
fn a_file_past_the_size_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(MAX_BYTES as u64 + 1).unwrap();
    assert_eq!(read_path(file.path(), &ReadOptions::default()), Err(ReadError::TooLarge));
    assert_eq!(refusal(vec![0; MAX_BYTES + 1]), ReadError::TooLarge);
}

#[test]
fn a_missing_file_is_named_as_such() {
    assert_eq!(read_path("no/such/file", &ReadOptions::default()), Err(ReadError::Io(ErrorKind::NotFound)));
}

#[test]
fn variations_nest_up_to_the_limit_and_no_further() {
    let sgf = |depth| format!("(;GM[2];B[fe]{}{})", "(;C[]".repeat(depth), ")".repeat(depth));
    let pgn = |depth| format!("[Event \"\"]\n1. F5 {}{}", "(".repeat(depth), ")".repeat(depth));
    for file in [sgf, pgn] {
        assert_eq!(only(file(MAX_NESTING)).game.transcript(), "f5");
        assert_eq!(refusal(file(MAX_NESTING + 1)), ReadError::TooDeep);
    }
}

#[test]
fn more_games_than_the_limit_are_refused() {
    assert_eq!(refusal("(;GM[1])".repeat(MAX_GAMES + 1)), ReadError::TooManyGames);
}

/// A reader that looked ahead from every bracket would take hours over these.
#[test]
fn long_runs_of_one_thing_come_to_an_end() {
    for opening in ["", "[Event \"", "[Event \"a\"]\n", "(;GM[2]", "(;GM[2]AB", "Rules:", "black,moves\na,f5d6\n"] {
        for unit in
            ["(", "[", "{", "(;", "[a \"", "\" ", "\\", "[aa:pp]", "pa", "f5", "X", "-", "1", "é", ":", "--X-\n"]
        {
            let outcome = read(format!("{opening}{}", unit.repeat(100_000)).as_bytes(), &ReadOptions::default());
            let message =
                outcome.map_or_else(|error| error.to_string(), |reading| format!("{:?}", reading.faults.first()));
            assert!(message.len() < 300, "{opening}{unit}: {message}");
        }
    }
}
