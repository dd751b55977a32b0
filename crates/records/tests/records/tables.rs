use rules::{BySide, Side};
use turncoat_records::RecordedResult;

use crate::{only, reading, rows_after, standard, summary};

#[test]
fn a_table_gives_names_whatever_its_delimiter_and_order() {
    for text in [
        "black,white,moves\n\"Lee, Ann\",B2,f5d6",
        "Club night\n\nsep=;\nMoves;White;Black;\r\n;;;\r\nf5 d6;B2;Lee, Ann;\r\nTotal;;;",
        "\u{feff}Black Player\tWhite_Name\tMoves\tTranscript\nLee, Ann\tB2\t2\tF5D6",
        "| Black | White | Game |\n|---|---|---|\n| Lee, Ann | B2 | f5d6 |",
        "黒,白,棋譜\n\"Lee, Ann\",B2,\"1. f5\nd6\"",
        "black,white,moves\n# a remark\nblack,white,moves\n\"Lee, Ann\",B2,f5,d6",
    ] {
        let record = only(text);
        assert_eq!(record.names, BySide { black: Some("Lee, Ann".into()), white: Some("B2".into()) }, "{text}");
        assert_eq!(record.game, standard("f5d6"), "{text}");
    }
}

#[test]
fn columns_give_the_result_the_date_and_the_event() {
    let won = RecordedResult::Won(Side::White);
    for (names, values, result) in [
        ("result", "0-1", won),
        ("winner", "Bo", won),
        ("winner", "-1", won),
        ("winner,termination", "white,resignation", RecordedResult::Resigned(Side::Black)),
        ("black score,white score", "20,44", RecordedResult::Score(BySide { black: 20, white: 44 })),
    ] {
        let record = only(format!("date,event,black,white,{names},moves\n2024,Cup,Al,Bo,{values},f5d6"));
        assert_eq!(
            (record.result, record.date.as_deref(), record.event.as_deref()),
            (Some(result), Some("2024"), Some("Cup"))
        );
    }
}

#[test]
fn a_table_may_hold_boards() {
    let record = only(format!("id,board,side\n1,{},white", rows_after("f5d6").concat()));
    assert_eq!(record.game.position().turn(), Some(Side::White));
}

#[test]
fn a_bad_row_is_listed_and_the_rest_read() {
    let (good, bad) = summary("black,white,moves\nAl,Bo,f5d6z9\nLee, Ann,Bo,f5d6\nAl,f5d6\nAl,Bo,f5f6\nAl,Bo,ff");
    assert_eq!(good, ["f5f6"]);
    assert!(bad.len() == 4 && bad[0].contains("\"z9\"") && bad[1].contains("Lee,Ann"), "{bad:?}");
}

#[test]
fn a_header_alone_is_no_game_and_a_row_without_moves_is_one() {
    assert_eq!(crate::refusal("date,black,white,score,moves\n"), turncoat_records::ReadError::NoGame);
    let records = reading("black,white,moves\nAl,Bo,white wins\nAl,Bo,f5").records;
    assert_eq!((&records[0].game, records[0].result), (&standard(""), Some(RecordedResult::Won(Side::White))));
}

#[test]
fn without_a_header_nobody_is_given_a_colour() {
    let records = reading("2026-03-01,Al,Bo,40-24,f5d6\n2026-03-02,Bo,Al,0-1,f5f6").records;
    assert_eq!((records.len(), &records[1].names), (2, &BySide::default()));
    assert_eq!(records[1].result, Some(RecordedResult::Won(Side::White)));
}
