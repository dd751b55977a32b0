//! Real files from other programs. They are not ours to commit, so these tests skip where they are absent.

use std::io::Write;
use std::path::Path;

use rules::{BySide, Side};
use turncoat_records::{Format, ReadOptions, Record, RecordedResult, read_path, write};

use crate::reading;

fn published(name: &str) -> Option<Vec<Record>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    if !path.exists() {
        // Unlike `eprintln!`, this is not captured.
        writeln!(std::io::stderr().lock(), "skipped: {} is absent", path.display()).unwrap();
        return None;
    }
    let reading = read_path(path, &ReadOptions::default()).unwrap();
    assert_eq!(reading.faults, []);
    Some(reading.records)
}

#[test]
fn every_game_replays_to_its_recorded_score() {
    for (name, games, first_black) in [
        ("WTH_1980.pgn", 160, "Cerf Jonathan"),
        ("WTHOR-1980.pgn", 160, "Cerf Jonathan"),
        ("WTH_1977.wtb", 12, "Inoue Hiroshi"),
        ("test.ggf", 1, "Saio1200"),
    ] {
        let Some(records) = published(name) else { continue };
        assert_eq!((records.len(), records[0].names.black.as_deref()), (games, Some(first_black)));
        for Record { game, result, .. } in records {
            let margin = game.position().margin(Side::Black).expect("the game is over");
            let on_board = [RecordedResult::Score(game.position().score()), RecordedResult::Margin(margin)];
            assert!(on_board.contains(&result.unwrap()), "{name}: {}", game.transcript());
        }
    }
}

#[test]
fn an_archive_survives_every_format_that_has_names() {
    let Some(records) = published("WTH_1980.pgn") else { return };
    assert_eq!(records[16].result, Some(RecordedResult::Score(BySide { black: 33, white: 31 })));
    let through = |records: Vec<Record>, format| reading(write(&records, format).unwrap()).records;
    assert_eq!([Format::Ggf, Format::Sgf, Format::Pgn].into_iter().fold(records.clone(), through), records);
}

#[test]
fn each_problem_lists_exactly_its_legal_moves() {
    for (name, positions, best) in [("fforum-1-19.obf", 19, 18), ("fforum-40-59.obf", 20, 38)] {
        let Some(records) = published(name) else { continue };
        assert_eq!((records.len(), records[0].move_scores[0].margin), (positions, best));
        for Record { game, move_scores, .. } in records {
            assert_eq!(game.position().legal_moves(), move_scores.iter().map(|score| score.square).collect());
        }
    }
}
