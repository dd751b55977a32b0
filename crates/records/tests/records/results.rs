use rules::Side::{Black, White};
use rules::{BySide, Goal};
use turncoat_records::RecordedResult::{self, LostOnTime, Margin, Resigned, Won};
use turncoat_records::{Detail, Format, Warning, write};

use crate::{WIPE_OUT, foreign, only, reading};

fn score(black: u16, white: u16) -> RecordedResult {
    RecordedResult::Score(BySide { black, white })
}

#[test]
fn a_result_in_words_reads_beside_the_moves_or_under_them() {
    for (words, result) in [
        ("resign", Some(Resigned(Black))),
        ("White resigns", Some(Resigned(White))),
        ("(Black resigned)", Some(Resigned(Black))),
        ("Black wins by resignation", Some(Resigned(White))),
        ("白投了", Some(Resigned(White))),
        ("B+R", Some(Resigned(White))),
        ("White won on time", Some(LostOnTime(Black))),
        ("White lost on time", Some(LostOnTime(White))),
        ("White wins", Some(Won(White))),
        ("1-0", Some(Won(Black))),
        ("0–1", Some(Won(White))),
        ("Result: W", Some(Won(White))),
        ("½-½", Some(Margin(0))),
        ("draw", Some(Margin(0))),
        ("White wins by 4", Some(Margin(-4))),
        ("40-24", Some(score(40, 24))),
        ("White wins 40-24", Some(score(24, 40))),
        ("40:24", Some(score(40, 24))),
        ("3-3", None),
        ("2026-03-01", None),
        ("12:30", None),
        ("Drawn from the archive", None),
    ] {
        for gap in [" ", "\n", "\n\n"] {
            let record = only(format!("f5d6{gap}{words}"));
            assert_eq!((record.result, record.warnings()), (result, vec![]), "{gap:?}{words}");
        }
    }
    assert_eq!(only("1. f5 d6 {White wins here}\n2. c3").result, None, "play went on");
}

#[test]
fn in_a_list_each_result_goes_with_its_own_game() {
    for text in ["f5d6\nBlack wins\nf5f6\nWhite wins", "Result: 1-0\nf5d6\nResult: 0-1\nf5f6", "1-0 f5d6\n0-1 f5f6"] {
        let results: Vec<_> = reading(text).records.iter().map(|record| record.result).collect();
        assert_eq!(results, [Some(Won(Black)), Some(Won(White))], "{text:?}");
    }
}

#[test]
fn a_winner_or_a_resignation_is_kept_from_every_format() {
    for (file, result) in [
        (foreign("ggf-resign.ggf"), Resigned(Black)),
        (foreign("sgf-resign-move.sgf"), Resigned(Black)),
        (foreign("pgn-one-nil-unfinished.pgn"), Won(White)),
        ("(;GM[2]RE[B+];B[fe])".into(), Won(Black)),
        ("(;GM[2]RE[W+F];B[fe])".into(), Won(White)),
        ("(;GM[Othello]B[f5]W[Resign//3];)".into(), Resigned(White)),
        ("[Result \"*\"]\n1. f5 1-0".into(), Won(Black)),
        ("[Result \"1/2-1/2\"]\n1. f5".into(), Margin(0)),
        ("[Result \"0-1\"]\n[Termination \"Bo won on time\"]\n1. f5".into(), LostOnTime(Black)),
        ("[Result \"1-0\"]\n1. f5 resigns".into(), Resigned(White)),
    ] {
        let records = [only(&file)];
        assert_eq!(
            (records[0].result_beyond_board(), records[0].warnings()),
            (Some(result), vec![]),
            "{}",
            file.escape_ascii()
        );
        for &format in Format::ALL {
            let back = only(write(&records, format).unwrap()).result;
            let is_kept = back.map(|back| back.outcome(Goal::Most)) == Some(result.outcome(Goal::Most));
            assert!(back == Some(result) || !is_kept || result == Margin(0), "{format}: {result}");
            assert_eq!(format.omits(&records).contains(&Detail::Result), !is_kept, "{format}: {result}");
            assert!(is_kept || !matches!(format, Format::Pgn | Format::Sgf));
        }
    }
}

#[test]
fn a_result_that_contradicts_the_board_is_kept_with_a_warning() {
    let on_board = BySide { black: 64, white: 0 };
    for (words, stated) in
        [("0-1", Won(White)), ("60-4", score(60, 4)), ("Black resigns", Resigned(Black)), ("draw", Margin(0))]
    {
        assert_eq!(
            only(format!("{WIPE_OUT} {words}")).warnings(),
            [Warning::ResultContradictsBoard { stated, on_board }]
        );
    }
    for words in ["1-0", "64-0", "13-0", "Black wins by 13", "Black lost on time"] {
        let record = only(format!("{WIPE_OUT} {words}"));
        assert_eq!((record.result.is_some(), record.warnings()), (true, vec![]), "{words}");
    }
    assert!(write(&[only(format!("{WIPE_OUT} 1-0"))], Format::Ggf).unwrap().contains("RE[+64.000]"));
}

#[test]
fn what_is_no_result_is_left_out() {
    for file in
        ["(;GM[Othello]RE[-127.000]B[f5];)", "(;GM[Othello]TY[4]RE[+18];)", "(;GM[2]RE[Void])", "[Result \"*\"]"]
    {
        let record = only(file);
        assert_eq!((record.result, record.warnings()), (None, vec![]), "{file}");
    }
    assert_eq!(only("[Result \"soon\"]").warnings(), [Warning::UnknownResult { text: "soon".into() }]);
    assert_eq!(
        only("[Result \"1-0\"]\nf5 0-1").warnings(),
        [Warning::TwoResults { kept: Won(Black), other: Won(White) }]
    );
}

#[test]
fn fewest_wins_is_read_from_the_rules_or_from_an_event_that_the_result_bears_out() {
    let record = only(foreign("sgf-anti.sgf"));
    assert_eq!((record.game.rules().goal, record.result, record.warnings()), (Goal::Fewest, Some(Won(Black)), vec![]));
    for (file, goal) in [
        ("(;GM[2]RU[Anti-Reversi];B[fe])", Goal::Fewest),
        ("[Variant \"AntiOthello\"]\nf5", Goal::Fewest),
        ("(;GM[2]EV[AntiOthello club]RE[W];B[fe])", Goal::Most),
    ] {
        assert_eq!(only(file).game.rules().goal, goal, "{file}");
    }
}
