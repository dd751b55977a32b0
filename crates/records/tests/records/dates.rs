use turncoat_records::{Format, Record, write};

use crate::{only, standard};

fn dated(date: &str) -> Record {
    let mut record = Record::new(standard("f5"));
    record.date = Some(date.to_owned());
    record
}

/// As PGN, SGF and GGF spell it.
fn written(date: &str) -> [String; 3] {
    [Format::Pgn, Format::Sgf, Format::Ggf].map(|format| only(write(&[dated(date)], format).unwrap()).date.unwrap())
}

#[test]
fn a_date_is_written_as_each_format_spells_it() {
    for date in [
        "2026-03-14",
        "2026.3.14",
        "2026/03/14",
        "20260314",
        "14.03.2026",
        "14/3/2026",
        "3/14/2026",
        "14 March 2026",
        "Sat, Mar 14th, 2026",
        "2026年3月14日",
        "2026-03-14T10:00:00.563Z",
        "1773482400",
    ] {
        assert_eq!(written(date), ["2026.03.14", "2026-03-14", "2026.03.14"], "{date}");
        assert!(!dated(date).has_unclear_date());
    }
    assert_eq!(written("March 2026"), ["2026.03.??", "2026-03", "2026.03"]);
    assert_eq!(written("2026.??.??"), ["2026.??.??", "2026", "2026"]);
    assert_eq!(written("2026.03.14_10:00:00.CET"), ["2026.03.14", "2026-03-14", "2026.03.14_10:00:00.CET"]);
    assert_eq!(written("2026-03-14,15"), ["2026.03.14", "2026-03-14,15", "2026.03.14"]);
    assert!(write(&[Record::new(standard("f5"))], Format::Pgn).unwrap().contains("[Date \"????.??.??\"]"));
}

#[test]
fn an_unclear_date_is_never_guessed_at() {
    for date in ["01/02/2024", "14/03/26", "2026-02-30", "Spring 1980"] {
        assert_eq!(written(date), [date; 3]);
        assert!(dated(date).has_unclear_date());
    }
}
