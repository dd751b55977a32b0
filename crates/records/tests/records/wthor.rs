use std::fs;

use rules::BySide;
use turncoat_records::{ReadError, ReadOptions, RecordedResult, read_path};

use crate::{only, refusal, summary};

fn header(games: u8, names: u8) -> Vec<u8> {
    vec![20, 24, 5, 3, games, 0, 0, 0, names, 0, 0xE8, 0x07, 8, 0, 22, 0]
}

fn padded(bytes: &[u8], width: usize) -> Vec<u8> {
    [bytes, &vec![0; width - bytes.len()]].concat()
}

/// Player 1 against player 0 in tournament 0, recorded as 40–24.
fn game(moves: &[u8]) -> Vec<u8> {
    padded(&[&[0, 0, 1, 0, 0, 0, 40, 32], moves].concat(), 68)
}

#[test]
fn names_come_from_the_lists_beside_the_file_in_either_case() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name, parts: &[Vec<u8>]| fs::write(folder.path().join(name), parts.concat()).unwrap();
    save("games.dat", &[header(1, 0), game(&[56, 64])]);
    save("WTHOR.JOU", &[header(0, 2), padded(b"Mu\xf1oz", 20), padded(b"Twenty letters long!", 20)]);
    save("wthor.trn", &[header(0, 1), padded(b"Coupe d'\xe9t\xe9", 26)]);
    let record = read_path(folder.path().join("games.dat"), &ReadOptions::default()).unwrap().records.remove(0);
    assert_eq!(record.game.transcript(), "f5d6");
    assert_eq!(record.names, BySide { black: Some("Twenty letters long!".into()), white: Some("Muñoz".into()) });
    assert_eq!((record.event.as_deref(), record.date.as_deref()), (Some("Coupe d'été"), Some("2024")));
    assert_eq!(record.result, Some(RecordedResult::Score(BySide { black: 40, white: 24 })));
}

#[test]
fn without_the_lists_the_games_have_no_names() {
    assert_eq!(only([header(1, 0), game(&[56])].concat()).names, BySide::default());
}

#[test]
fn bad_and_missing_games_are_listed() {
    let (good, bad) = summary([header(4, 0), game(&[56, 0, 33]), game(&[56]), game(&[11]), vec![0; 30]].concat());
    assert_eq!(good, ["f5"]);
    assert!(bad[0].starts_with("game 1: move 2, \"0\", is not a square"), "{bad:?}");
    assert_eq!(bad[1..], ["game 3: move 1, a1, is illegal: it flips no disc", "game 4: it is cut off before its end"]);
}

#[test]
fn other_wthor_files_are_told_apart() {
    assert_eq!(refusal([header(0, 1), padded(b"Ann", 20)].concat()), ReadError::WthorNames);
    let mut ten_by_ten = header(1, 0);
    ten_by_ten[12] = 10;
    assert_eq!(refusal(ten_by_ten), ReadError::WthorKind);
}
